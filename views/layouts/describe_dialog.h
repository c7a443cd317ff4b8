#pragma once

#include "models/sessions/describer.h"
#include "views/common/widgets.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace views {

class FormGrid;
class ChatView;

/// "Describe this family": a few fields, a live preview, and a layout file to share.
class DescribeDialog : public QDialog {
public:
    DescribeDialog(models::Workspace& workspace, const models::FamilyName& family, QWidget* parent);

private:
    QWidget* buildFields();
    void fill(const models::Description& description, const std::string& example);
    void markId();
    redis::Result<models::Description> description() const;
    void preview();
    void showTrial(const models::Describer::Trial& trial);
    void showFailure(const redis::Failure& failure);

    models::Describer* m_describer;
    redis::Term m_type;
    FormGrid* m_form = nullptr;
    QLineEdit* m_title;
    QLineEdit* m_example;
    QLineEdit* m_pattern;
    QComboBox* m_role;
    QComboBox* m_shape;
    QComboBox* m_order;
    QLineEdit* m_window;
    QLineEdit* m_ttl;
    QLabel* m_matches;
    ChatView* m_chat;
    Notice* m_notice;
    QPushButton* m_save;
    QPushButton* m_close;
    QTimer m_typingPause;
};

} // namespace views
