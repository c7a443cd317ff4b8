#pragma once

#include "app/main_window.h"
#include "app/workspace_view.h"
#include "views/common/item_list.h"
#include "views/common/widgets.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QTest>
#include <QTextBrowser>

namespace tests {

/// The real window, with what a person would do to it. Widgets go by their object names.
class Window : public app::MainWindow {
public:
    explicit Window(const app::WindowRequest& request = {}) : app::MainWindow(themed(request))
    {
        resize(1280, 720);
        show();
    }

    /// Waits for the widget to be on the screen. Without it a test cannot go on, so that ends the test program.
    template <class Widget = QWidget>
    Widget& the(const char* name)
    {
        Widget* found = nullptr;
        if (!QTest::qWaitFor([&] { return (found = shown<Widget>(name)) != nullptr; }, 90'000))
            qFatal("No widget named %s is showing. The window says: %s", name, qPrintable(wordsOf(this)));
        return *found;
    }

    template <class Widget = QWidget>
    Widget* shown(const char* name) const
    {
        const QList<Widget*> named = findChildren<Widget*>(toText(name));
        const auto visible = std::ranges::find_if(named, &QWidget::isVisible);
        return visible == named.end() ? nullptr : *visible;
    }

    /// All that a widget and those in it say; nothing if it is not showing.
    QString text(const char* name) const { return wordsOf(shown(name)); }

    void click(const char* name)
    {
        QWidget& widget = the(name);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QWidget* button = widget.inherits("QAbstractButton") ? &widget : widget.findChild<QPushButton*>(u"act"_s);
        if (QTest::qWaitFor([&] { return button->isEnabled() && button->width() > 16 && button->height() > 8; },
                            90'000))
            QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
    }

    void clickRow(const char* name, const QModelIndex& index)
    {
        auto& view = the<QAbstractItemView>(name);
        view.scrollTo(index);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
    }

    /// Clicks the first row whose text holds `part`, once there is one.
    void clickRow(const char* name, const QString& part)
    {
        const QAbstractItemModel* model = the<QAbstractItemView>(name).model();
        QModelIndexList rows;
        const auto isListed = [&] {
            rows = model->match(model->index(0, 0), Qt::DisplayRole, part, 1, Qt::MatchContains | Qt::MatchRecursive);
            return !rows.isEmpty();
        };
        if (!QTest::qWaitFor(isListed, 90'000))
            qFatal("No row of %s holds %s. It says: %s", name, qPrintable(part), qPrintable(text(name)));
        clickRow(name, rows.front());
    }

    void type(const char* name, const QString& words)
    {
        auto& field = the<QLineEdit>(name);
        field.selectAll();
        QKeyEvent typed(QEvent::KeyPress, words.isEmpty() ? Qt::Key_Delete : 0, {}, words);
        QCoreApplication::sendEvent(&field, &typed);
    }

    void enter(const char* name, const QString& words)
    {
        type(name, words);
        QTest::keyClick(&the(name), Qt::Key_Return);
    }

    /// Chooses the entry of a button's menu that starts with `start`.
    void choose(const char* name, const QString& start)
    {
        QMenu* menu = the<QPushButton>(name).menu();
        emit menu->aboutToShow();
        for (QAction* action : menu->findChildren<QAction*>()) {
            if (!action->text().isEmpty() && action->text().startsWith(start))
                return action->trigger();
        }
        qFatal("The menu of %s has no %s", name, qPrintable(start));
    }

    /// From the review to the verification, allowing changes where they are locked.
    void applyChange()
    {
        the("apply");
        if (shown("locked"))
            click("locked");
        click("apply");
        the("done");
    }

    /// Presses keys wherever the focus is.
    void press(const QKeySequence& keys)
    {
        QWidget* active = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : this;
        active->activateWindow();
        if (QTest::qWaitForWindowActive(active))
            QTest::keySequence(active->focusWidget() ? active->focusWidget() : active, keys);
    }

    app::WorkspaceView& view() { return *static_cast<app::WorkspaceView*>(the("topBar").parentWidget()); }
    bool hasScanned() { return !view().workspace().isScanning(); }

private:
    static const app::WindowRequest& themed(const app::WindowRequest& request)
    {
        views::applyTheme(views::Appearance::Light);
        return request;
    }

    static QString wordsOf(const QWidget* widget)
    {
        QStringList words;
        if (!widget || !widget->isVisible())
            return {};
        if (const auto* browser = qobject_cast<const QTextEdit*>(widget))
            return browser->toPlainText();
        if (const auto* view = qobject_cast<const QAbstractItemView*>(widget))
            return rowsOf(*view->model(), {}).join(u'\n');
        words += widget->property("text").toString();
        for (const QWidget* child : widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            words += wordsOf(child);
        words.removeAll(QString());
        return words.join(u'\n');
    }

    static QStringList rowsOf(const QAbstractItemModel& model, const QModelIndex& parent)
    {
        QStringList rows;
        for (int row = 0; row < std::min(model.rowCount(parent), 500); ++row) {
            QStringList cells;
            for (int column = 0; model.hasIndex(row, column, parent); ++column)
                cells += model.index(row, column, parent).data().toString();
            rows << cells.join(u' ').simplified() << rowsOf(model, model.index(row, 0, parent));
        }
        return rows;
    }
};

} // namespace tests

/// Waits until a named widget says this.
#define AWAIT_TEXT(window, name, part)                                                                                 \
    QTRY_VERIFY2_WITH_TIMEOUT((window).text(name).contains(part), qPrintable((window).text(name)), 90'000)
