#pragma once

#include "models/encodings/family_study.h"
#include "views/common/widgets.h"

namespace views {

/// What compacting, or each higher limit, would save a family, and how that was measured.
class RemedyList : public QWidget {
    Q_OBJECT

public:
    explicit RemedyList(bool mayChange);

    /// Hides itself for a study that has read nothing.
    void present(const models::FamilyStudy& study);

signals:
    void wantsCompaction();

private:
    void addRow(const models::Remedy& remedy, const models::FamilyStudy& study);

    bool m_mayChange;
    QGridLayout* m_grid;
    QLabel* m_method;
    Notice* m_unmeasured;
};

} // namespace views
