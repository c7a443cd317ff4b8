#pragma once

#include "models/keys/value_reader.h"
#include "views/common/widgets.h"

#include <QTimer>

class QLineEdit;
class QPlainTextEdit;
class QTabBar;

namespace views {

class BarStrip;
class BitGrid;
class SignInCalendar;
class ValueTree;

/// One value, in whichever of its views the user picks. All of them are read-only.
class ValuePanel : public QWidget {
    Q_OBJECT

public:
    explicit ValuePanel(const redis::Endpoint& endpoint);

    void open(const models::OpenKey& key, const std::optional<models::Element>& element = {});

    /// Shows this in place of a value.
    void say(const QString& title, const QString& text = {});

    const models::ValueReader& reader() const { return *m_reader; }

signals:
    void changed();

private:
    QLayout* buildFooter();
    void showValue();
    void showTabs(const models::Presentation& value);
    void showFigure(const models::Presentation& value);
    void showText();
    void showFooter();

    models::ValueReader* m_reader;
    QWidget* m_content;
    Placeholder* m_placeholder;
    QTabBar* m_tabs;
    QLabel* m_chain;
    QPushButton* m_protobuf;
    QPushButton* m_copy;
    Notice* m_notice;
    QLabel* m_headline;
    QLabel* m_remark;
    BarStrip* m_vector;
    BitGrid* m_bits;
    SignInCalendar* m_calendar;
    ValueTree* m_tree;
    QPlainTextEdit* m_text;
    QLineEdit* m_find;
    QLabel* m_status;
    QPushButton* m_stop;
    std::array<QPushButton*, 4> m_pagers{};
    QTimer m_slow;
};

} // namespace views
