#pragma once

#include "models/growth/history.h"
#include "models/growth/timeline.h"
#include "models/workspace.h"

namespace models {

class ActionDesk;

/// Adds each complete scan of a workspace to its history, and while somebody looks, compares two of them.
class Growth : public QObject {
    Q_OBJECT

public:
    explicit Growth(Workspace& workspace, QObject* parent = nullptr);

    /// The history is read afresh on becoming active, since a scheduled report may have added to it.
    void setActive(bool active);

    /// By their places in the timeline, in either order. Until this is called, the latest scan is compared with the one
    /// nearest to a day before it.
    void compare(size_t first, size_t second);

    void forget();

    /// From now on, takes what this desk erases out of the history too.
    void followErasures(const ActionDesk& desk);

    struct View {
        std::shared_ptr<const Timeline> timeline; ///< null until it has been read
        std::vector<redis::Failure> unreadable;
        size_t before = 0;
        size_t after = 0;
        std::optional<Comparison> comparison; ///< nothing without two scans
    };
    const View& view() const { return m_view; }

    /// Why the last scan could not be kept, or the history not forgotten.
    const std::optional<redis::Failure>& storageFailure() const { return m_storageFailure; }

signals:
    void changed();

private:
    /// The times of the chosen scans; 0 leaves the choice to the default.
    using Choice = std::pair<redis::Instant, redis::Instant>;

    static View compared(View view, Choice choice);
    void record();
    void write(Worker& worker, std::function<void(const ScanHistory&)> change);
    void refresh(bool rereads);

    Workspace& m_workspace;
    redis::Instant m_recorded = 0;
    Choice m_choice;
    View m_view;
    std::optional<redis::Failure> m_storageFailure;
    bool m_isActive = false;
    bool m_isStale = true;
    Worker m_writer;
    Worker m_eraser; // apart, so that the scan after an erasure does not supersede it
    Worker m_reader;
};

} // namespace models
