#pragma once

#include "models/actions/request.h"
#include "models/encodings/key_encoding.h"
#include "models/workspace.h"
#include "views/common/widgets.h"

namespace views {

/// A key's encoding in plain words, the limits that decided it, and how close it is to them. Two or three lines high.
class KeyEncodingPanel : public QWidget {
    Q_OBJECT

public:
    explicit KeyEncodingPanel(models::Workspace& workspace);

    /// Reads on its own worker, as soon as the panel is on the screen. Call it again after the key has changed.
    void setKey(const std::string& key);

signals:
    /// The user wants the key compacted.
    void actionChosen(const models::ActionRequest& request);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void read();
    void present();
    void presentGauges();

    models::Workspace& m_workspace;
    std::string m_key;
    bool m_isUnread = false;
    models::KeyEncoding m_shown;
    QLabel* m_title;
    QLabel* m_term;
    QLabel* m_assumed;
    QPushButton* m_compact;
    QLabel* m_reason;
    QWidget* m_gauges;
    models::Worker m_worker;
};

} // namespace views
