#pragma once

#include "models/actions/plan.h"
#include "views/common/widgets.h"

namespace views {

/// A few headline figures, each over its caption.
class FigureRow : public QWidget {
public:
    explicit FigureRow(const char* name)
    {
        setObjectName(toText(name));
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setHorizontalSpacing(32);
        grid->setVerticalSpacing(0);
        for (int column = 0; column < std::ssize(m_cells); ++column) {
            m_cells[column] = {makeHeading({}, 1.7), makeLabel({}, Tone::Muted)};
            m_cells[column].second->setMinimumWidth(30);
            grid->addWidget(m_cells[column].first, 0, column);
            grid->addWidget(m_cells[column].second, 1, column);
        }
        grid->setColumnStretch(int(m_cells.size()), 1);
    }

    void setFigures(const std::vector<models::Figure>& figures)
    {
        for (size_t i = 0; i < m_cells.size(); ++i) {
            const models::Figure figure = i < figures.size() ? figures[i] : models::Figure();
            for (const auto& [label, text] :
                 {std::pair(m_cells[i].first, figure.value), {m_cells[i].second, figure.caption}}) {
                label->setText(text);
                label->setVisible(!text.isEmpty());
            }
        }
    }

private:
    std::array<std::pair<QLabel*, QLabel*>, 5> m_cells{};
};

} // namespace views
