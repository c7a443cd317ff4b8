#pragma once

#include "views/common/item_list.h"
#include "views/common/widgets.h"

namespace views {

/// What a row of the overview has besides its words.
struct Ornament {
    int number = 0; ///< in a circle at the left
    QString pill;
    Tone tone = Tone::Accent; ///< of those two
    QColor series;            ///< of a swatch at the left, and of the row's bar

    bool operator==(const Ornament&) const = default;
};

/// An `ItemList` whose figures stand out, each row of which leads somewhere.
class GlanceList : public ItemList {
    Q_OBJECT

public:
    /// With a `narrowestColumn`, the rows stand in as many columns as fit.
    GlanceList(const char* name, const QString& accessibleName, int padding, int narrowestColumn = 0);

    /// Names what a click does, for the context menu.
    void offer(const QString& verb);

    /// Goes under the card's title, with its words in line with that.
    void fill(Card& card);

    void setRows(std::vector<ListItem> items, std::vector<Ornament> ornaments = {});
    Ornament ornament(int row) const { return row < std::ssize(m_ornaments) ? m_ornaments[row] : Ornament(); }
    QSize rowSize() const;

    /// How many rows show without scrolling; at least one.
    size_t capacity() const;

    QSize sizeHint() const override;

signals:
    void resized();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int columns() const;
    int room() const;

    std::vector<Ornament> m_ornaments;
    int m_padding;
    int m_narrowestColumn;
};

} // namespace views
