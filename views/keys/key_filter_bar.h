#pragma once

#include "models/keys/key_list_model.h"

#include <QWidget>

class QMenu;
class QPushButton;

namespace views {

/// A menu for each way to narrow the keys, other than by name. Each says what it is set to.
class KeyFilterBar : public QWidget {
public:
    explicit KeyFilterBar(models::KeyListModel& model);

private:
    using Change = std::function<void(models::KeyFilter&)>;

    QPushButton* addButton(const char* name, void (KeyFilterBar::*fill)(QMenu&));
    void offer(QMenu& menu, const QString& title, const Change& change);
    void fillTypes(QMenu& menu);
    void fillEncodings(QMenu& menu);
    void fillSizes(QMenu& menu);
    void fillExpiries(QMenu& menu);
    void fillFamilies(QMenu& menu);
    void showFilter();

    models::KeyListModel& m_model;
    QPushButton* m_type;
    QPushButton* m_encoding;
    QPushButton* m_size;
    QPushButton* m_expiry;
    QPushButton* m_family;
    QPushButton* m_clear;
};

} // namespace views
