#pragma once

#include "views/common/theme.h"

#include <QListWidget>

#include <optional>

namespace views {

/// A row of two lines, each with something at its left and its right.
struct ListItem {
    QString title;
    QString trailing;
    QString detail;
    QString detailTrailing;
    std::optional<double> bar; ///< in place of the detail
    Tone titleTone = Tone::Plain;
    Tone trailingTone = Tone::Muted;
    Tone detailTrailingTone = Tone::Muted;
    bool isCode = false; ///< the title is a name, and shortened in its middle
    bool isBold = false;
    QString tip;
    QString copied; ///< if not the title

    bool operator==(const ListItem&) const = default;
};

/// A short list of such rows, which asks for just the height that they take.
class ItemList : public QListWidget {
    Q_OBJECT

public:
    explicit ItemList(const char* name, const QString& accessibleName);

    /// Keeps the scroll position and the current row.
    void setItems(std::vector<ListItem> items);
    const std::vector<ListItem>& listed() const { return m_items; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// By a click or by Enter.
    void chosen(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::vector<ListItem> m_items;
};

} // namespace views
