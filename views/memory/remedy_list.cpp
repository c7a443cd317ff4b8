#include "views/memory/remedy_list.h"

#include <QApplication>
#include <QClipboard>

namespace views {

namespace {

QString methodText(const models::FamilyStudy& study)
{
    if (study.remedies.empty())
        return Tr::tr("Neither compacting nor any reasonable limit would save memory on these keys.");
    QStringList sentences;
    const auto measured = std::ranges::find_if(
        study.remedies, [](const models::Remedy& remedy) { return !remedy.saving.measuredBy.isEmpty(); });
    if (measured != study.remedies.end())
        sentences += Tr::tr("Measured on a sample of %1, rebuilt in a private local %2. Nothing was changed on your "
                            "server.")
                         .arg(models::format::keys(study.sampled), measured->saving.measuredBy);
    if (!study.remedies.back().changes.empty())
        sentences += Tr::tr("A limit holds for all keys of this type on the server, and makes the compact ones slower "
                            "to search. Keys that exist stay large until they are compacted or written afresh.");
    return sentences.join(u' ');
}

} // namespace

RemedyList::RemedyList(bool mayChange)
    : m_mayChange(mayChange), m_grid(new QGridLayout), m_method(makeParagraph({}, Tone::Muted)),
      m_unmeasured(new Notice("notMeasured"))
{
    setObjectName(u"remedies"_s);
    m_method->setFont(smallFont());
    m_grid->setContentsMargins(7, 0, 0, 0);
    m_grid->setHorizontalSpacing(20);
    m_grid->setVerticalSpacing(6);
    m_grid->setColumnStretch(0, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 10, 0, 0);
    column->setSpacing(8);
    column->addWidget(makeHeading(Tr::tr("What would save memory")));
    column->addLayout(m_grid);
    column->addWidget(m_unmeasured);
    column->addWidget(m_method);
}

void RemedyList::present(const models::FamilyStudy& study)
{
    while (const std::unique_ptr<QLayoutItem> item{m_grid->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const models::Remedy& remedy : study.remedies)
        addRow(remedy, study);
    m_method->setText(methodText(study));
    m_unmeasured->say(study.whyNotMeasured.isEmpty() || study.remedies.empty()
                          ? QString()
                          : Tr::tr("Savings are computed, not measured. %1").arg(study.whyNotMeasured),
                      Tone::Warning);
    setHidden(study.sampled == 0);
}

void RemedyList::addRow(const models::Remedy& remedy, const models::FamilyStudy& study)
{
    constexpr int columns = 4;
    QStringList lines;
    for (const models::EncodingLimit& change : remedy.changes)
        lines += change.line();
    const QString config = lines.join(u'\n');
    QLabel* what = makeParagraph(lines.empty() ? Tr::tr("Compact the keys that have shrunk") : config);
    QPushButton* act =
        lines.empty() ? makeButton(Tr::tr("Compact…"), "compactFamily") : makeButton(Tr::tr("Copy line"), "copyLimit");
    if (lines.empty()) {
        connect(act, &QPushButton::clicked, this, &RemedyList::wantsCompaction);
        act->setEnabled(m_mayChange);
    } else {
        what->setFont(monoFont());
        act->setAccessibleName(Tr::tr("Copy %1").arg(config));
        act->setToolTip(Tr::tr("For redis.conf or CONFIG SET. Agent Lens never sets it."));
        connect(act, &QPushButton::clicked, this, [config] { QApplication::clipboard()->setText(config); });
    }
    const bool isMeasured = !remedy.saving.measuredBy.isEmpty();
    const QString figure =
        models::format::marked(models::format::bytes(remedy.saving.bytes), study.isProjected || !isMeasured);
    QLabel* saving = makeLabel(Tr::tr("saves %1").arg(figure), Tone::Good);
    saving->setFont(boldFont());
    const QString keys = models::format::marked(models::format::keys(remedy.keys), study.isProjected);

    const int row = m_grid->count() / columns;
    m_grid->addWidget(what, row, 0);
    m_grid->addWidget(makeLabel(Tr::tr("%1 made compact").arg(keys), Tone::Muted), row, 1, Qt::AlignRight);
    m_grid->addWidget(saving, row, 2, Qt::AlignRight);
    m_grid->addWidget(act, row, 3);
}

} // namespace views
