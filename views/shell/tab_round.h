#pragma once

#include <QWidget>

#include <functional>

namespace views {

/// Takes the Tab key round every control in it. Left to Qt, Tab stops at a panel that has a focus proxy and jumps to
/// that, past the controls that come before it.
class TabRound : public QWidget {
protected:
    bool focusNextPrevChild(bool isForward) override
    {
        QWidget* from = window()->focusWidget();
        if (!from)
            return QWidget::focusNextPrevChild(isForward);
        const auto step = isForward ? &QWidget::nextInFocusChain : &QWidget::previousInFocusChain;
        for (QWidget* next = std::invoke(step, from); next != from; next = std::invoke(step, next)) {
            if ((next->focusPolicy() & Qt::TabFocus) && !next->focusProxy() && next->isVisible() && next->isEnabled() &&
                next->window() == window()) {
                window()->setAttribute(Qt::WA_KeyboardFocusChange);
                next->setFocus(isForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
                return true;
            }
        }
        return false;
    }
};

} // namespace views
