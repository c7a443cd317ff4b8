#pragma once

#include "models/layouts/description.h"
#include "models/sessions/session.h"
#include "models/workspace.h"

namespace models {

/// Tries a description of a family on the live server, and saves it as a layout.
class Describer : public QObject {
    Q_OBJECT

public:
    struct Trial {
        LayoutPtr layout;
        DescribedKeys keys;
        std::optional<Session> sample;
    };

    Describer(Workspace& workspace, QObject* parent);

    void suggest(const FamilyName& family);
    void tryOut(const Description& description);

    /// Into the user's folder of layouts, and then scans again with it.
    void save(const Description& description);

signals:
    /// `example` is the name of one of the family's keys.
    void suggested(const models::Description& description, const std::string& example);
    void tried(const models::Describer::Trial& trial);
    void saved(const QString& path);
    void failed(const redis::Failure& failure);

private:
    template <class Job, class Done>
    void work(Job job, Done done);

    Workspace& m_workspace;
    Worker m_worker;
};

} // namespace models
