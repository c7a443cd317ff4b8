#include "views/actions/undo_panel.h"

#include "models/actions/quantities.h"
#include "views/actions/apply_bar.h"
#include "views/actions/figure_row.h"
#include "views/actions/key_table.h"
#include "views/common/fields.h"

#include <QCheckBox>

namespace views {

namespace format = models::format;

void askToPurge(QWidget* parent, models::ActionDesk& desk, models::ActionId action)
{
    confirm(parent, Tr::tr("Wipe this action's backup from the disk? It can then never be undone."),
            Tr::tr("Purge the backup"), [&desk, action] { desk.purge(action); });
}

UndoPanel::UndoPanel(models::ActionDesk& desk)
    : m_desk(desk), m_model(new models::OutcomeModel(this)), m_record(makeParagraph()),
      m_purge(makeButton(Tr::tr("Purge the backup now"), "purge")), m_figures(new FigureRow("undoFigures")),
      m_force(new QCheckBox(Tr::tr("The server has restarted since. It holds the same data: undo anyway"))),
      m_beside(new QCheckBox(Tr::tr("Where the application has made a key again, restore the old one beside it"))),
      m_fresh(new QCheckBox(Tr::tr("Restore keys whose own expiry has passed, and let them live for"))),
      m_freshTtl(new QLineEdit(u"1 h"_s)), m_problem(new Notice("undoProblem")), m_bar(new ApplyBar(desk))
{
    m_record->setObjectName(u"record"_s);
    m_force->setObjectName(u"force"_s);
    m_beside->setObjectName(u"beside"_s);
    m_fresh->setObjectName(u"fresh"_s);
    m_freshTtl->setAccessibleName(Tr::tr("Fresh expiry"));
    m_freshTtl->setFixedWidth(90);
    auto* record = new Card;
    QHBoxLayout* recordRow = makeRow({m_record, m_purge});
    recordRow->setStretch(0, 1);
    record->body()->addLayout(recordRow);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(9);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_figures, record, m_force, m_beside})
        column->addWidget(widget);
    column->addLayout(makeRow({m_fresh, m_freshTtl, nullptr}));
    column->addWidget(m_problem);
    column->addWidget(new KeyTable("undoPlan", m_model, {0, 14, 0}), 1);
    column->addWidget(m_bar);
    setFocusProxy(m_bar);

    for (QCheckBox* option : {m_force, m_beside, m_fresh})
        connect(option, &QCheckBox::clicked, this, &UndoPanel::reviewAgain);
    connect(m_freshTtl, &QLineEdit::textEdited, this, &UndoPanel::reviewAgain);
    connect(m_purge, &QPushButton::clicked, this, [this] { askToPurge(this, m_desk, m_shown); });
    connect(&desk, &models::ActionDesk::stepChanged, this,
            [this] { m_shown = m_desk.step() == models::ActionDesk::Step::Review ? m_shown : 0; });
}

void UndoPanel::reviewAgain()
{
    const auto ttl = redis::attempt(
        [this] { return m_fresh->isChecked() ? readField(*m_freshTtl, models::parseDuration) : std::nullopt; });
    m_problem->say(ttl ? QString() : ttl.failure().text(), Tone::Danger);
    m_desk.reviewUndo(*m_desk.undoing(), {m_force->isChecked(), m_beside->isChecked(), ttl ? *ttl : std::nullopt});
}

void UndoPanel::refresh()
{
    const models::ActionRecord& action = *m_desk.undoing();
    const std::shared_ptr<const models::UndoReport>& preview = m_desk.report();
    if (std::exchange(m_shown, action.id) != action.id) {
        for (QCheckBox* option : {m_force, m_beside, m_fresh})
            option->setChecked(false);
        m_problem->clear();
    }
    m_record->setText(Tr::tr("%1 · %2 · %3\n%4 changed, %5 skipped, %6 failed · %7")
                          .arg(models::stateText(action.state), format::dateTime(action.started), action.target.url(),
                               format::count(action.counts.changed), format::count(action.counts.skipped),
                               format::count(action.counts.failed),
                               action.hasBackup
                                   ? Tr::tr("the backup is kept until %1").arg(format::dateTime(action.keptUntil))
                                   : Tr::tr("the backup was purged")));
    m_purge->setVisible(action.hasBackup && !action.isBusy() && !m_desk.profile().supportOnly);
    m_model->setReport(preview, models::OutcomeModel::Tense::Future);

    const models::ActionCounts counts = preview ? preview->counts() : models::ActionCounts();
    std::vector<models::Figure> figures;
    if (preview)
        figures.push_back({format::count(counts.changed),
                           counts.changed == 1 ? Tr::tr("key is put back") : Tr::tr("keys are put back")});
    if (const int64_t left = counts.skipped + counts.failed; left > 0)
        figures.push_back({format::count(left), Tr::tr("left as they are")});
    m_figures->setFigures(figures);
    m_force->setVisible(m_force->isChecked() || (preview && preview->serverRestarted));
    m_beside->setVisible(m_beside->isChecked() || (preview && preview->madeAgain > 0));
    m_fresh->setVisible(m_fresh->isChecked() || (preview && preview->pastDeadline > 0));
    m_freshTtl->setVisible(!m_fresh->isHidden());
    m_bar->offer(Tr::tr("Undo · %1").arg(format::keys(counts.changed)),
                 preview ? std::max<int64_t>(counts.planned, 1) : 0);
}

} // namespace views
