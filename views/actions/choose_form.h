#pragma once

#include "models/actions/request.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace views {

class FormGrid;

/// The first step of every action: what to do, to which keys, with which figures.
class ChooseForm : public QWidget {
    Q_OBJECT

public:
    ChooseForm();

    void setRequest(const models::ActionRequest& request);
    void setNewestEnd(redis::ListEnd newest);

    /// For a warm-up that names no cache.
    void setUsualPrefix(const std::string& prefix) { m_usualPrefix = prefix; }

    /// The first that needs filling in, or null.
    QWidget* firstEmptyField() const;

    /// What is filled in, or what is wrong with it.
    redis::Result<models::ActionRequest> request() const;

signals:
    void submitted();

private:
    QLineEdit* addField(const char* name, const QString& caption, const QString& hint, QWidget* beside = nullptr);
    models::ActionRequest::Kind kind() const;
    void showFields();

    models::ActionRequest m_request;
    std::string m_usualPrefix;
    FormGrid* m_form;
    QComboBox* m_kind;
    QLabel* m_subject;
    QLineEdit* m_pattern;
    QLineEdit* m_file;
    QLineEdit* m_prefix;

    QLineEdit* m_ttl;
    QLineEdit* m_spare;
    QLineEdit* m_over;
    QLineEdit* m_idle;
    QLineEdit* m_keep;
    QComboBox* m_newest;
    QCheckBox* m_replace;
    QLabel* m_help;
};

} // namespace views
