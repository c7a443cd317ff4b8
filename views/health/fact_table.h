#pragma once

#include "models/health/key_places.h"
#include "views/common/navigator.h"
#include "views/common/widgets.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace views {

/// Where a row leads.
struct Lead {
    std::optional<std::string> key;
    std::optional<models::SessionRef> session;
    std::optional<models::Scope> family;

    static Lead to(const models::KeyPlace& place);
    bool operator==(const Lead&) const = default;
};

/// Links to a key, its session and its family. Those that lead nowhere are hidden.
class LeadLinks : public QWidget {
public:
    explicit LeadLinks(Navigator& navigator);

    void setLead(const Lead& lead);

    void offerIn(QAbstractItemView& view) const;

    /// To the key, or else to the family.
    void follow() const;

private:
    Lead m_lead;
    QPushButton* m_key;
    QPushButton* m_session;
    QPushButton* m_family;
};

struct FactRow {
    QString id; ///< by which it stays selected and unfolded when the rows change
    QStringList cells;
    Tone tone = Tone::Plain;
    Lead lead;
    std::vector<FactRow> children;

    bool operator==(const FactRow&) const = default;
};

struct FactColumn {
    enum class Kind : uint8_t { Words, Name, Figure };

    QString title;
    Kind kind = Kind::Words;
    int width = 0; ///< in digits; 0 shares what is left
};

/// A few hundred rows at the most, masked, with links for the current one, or a placeholder where there are none.
class FactTable : public QWidget {
public:
    FactTable(const char* name, const QString& accessibleName, std::vector<FactColumn> columns, Navigator& navigator);

    void setRows(std::vector<FactRow> rows);
    Placeholder& placeholder() const { return *m_placeholder; }

private:
    void addRow(QTreeWidgetItem* parent, const FactRow& row);
    const FactRow* rowOf(const QTreeWidgetItem* item) const;

    std::vector<FactColumn> m_columns;
    std::vector<FactRow> m_rows;
    QTreeWidget* m_tree;
    Placeholder* m_placeholder;
    LeadLinks* m_links;
};

} // namespace views
