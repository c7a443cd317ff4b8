#pragma once

#include "models/caches/cache_watch.h"
#include "views/caches/cell_table.h"
#include "views/common/navigator.h"
#include "views/common/widgets.h"

class QStackedLayout;

namespace views {

/// A tab of the Caches page. It follows the inventory while it shows, and lets go of an old one while it does not.
class CacheTab : public QWidget {
protected:
    CacheTab(const PageContext& context, models::CacheWatch& watch);

    /// `inventory()` is another, or null.
    virtual void present() = 0;

    /// What was read from the server may be out of date.
    virtual void refresh() = 0;

    const PageContext& context() const { return m_context; }
    models::CacheWatch& watch() const { return m_watch; }
    const models::InventoryPtr& inventory() const { return m_inventory; }
    const models::Keyspace& keyspace() const { return *m_inventory->keyspace; }

    void setContent(QWidget* content);

    /// Shows the content if it `hasAny`, and otherwise why there is nothing. Returns `hasAny`.
    bool showContentIf(bool hasAny, const QString& title, const QString& text);

    /// A button that starts an action, which a support-only connection does not show.
    QPushButton* makeActionButton(const QString& text, const char* name, ButtonLook look = ButtonLook::Plain);
    bool mayAct() const;

    /// " so far", or the like, where the census has not seen every key.
    QString withCoverage(const QString& figures) const;

    /// Offers to try again, or clears the notice.
    void showFailure(Notice& notice, const std::optional<redis::Failure>& failure);

    void showEvent(QShowEvent* event) override;

private:
    void follow();

    PageContext m_context;
    models::CacheWatch& m_watch;
    models::InventoryPtr m_inventory;
    QStackedLayout* m_stack;
    Placeholder* m_placeholder;
};

/// Two cards side by side, whose widths do not depend on what they hold.
QHBoxLayout* makeWideAndNarrow(QWidget* wide, QWidget* narrow);

/// A key's name, masked.
TableCell nameCell(std::string_view name);

/// The time left, with the date as its tip.
TableCell deadlineCell(redis::Instant deadline);
TableCell deadlineCell(const redis::KeyFacts& facts);

/// For what has not been read yet.
TableCell pendingCell();

} // namespace views
