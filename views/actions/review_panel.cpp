#include "views/actions/review_panel.h"

#include "models/actions/layout_trim.h"
#include "redis/phrases.h"
#include "views/actions/apply_bar.h"
#include "views/actions/end_question.h"
#include "views/actions/figure_row.h"
#include "views/actions/key_table.h"
#include "views/common/privacy.h"
#include "views/edit/edit_masking.h"
#include "views/edit/edit_preview.h"

#include <QPlainTextEdit>

namespace views {

namespace format = models::format;

namespace {

/// Each different note once, with how many rows have it.
QStringList notesOf(const models::Plan& plan)
{
    constexpr size_t mostNotes = 3;
    std::map<QString, int64_t> counts;
    for (const models::PlanRow& row : plan.rows) {
        if (!row.note.isEmpty() && (counts.size() < mostNotes || counts.contains(row.note)))
            ++counts[row.note];
    }
    QStringList lines;
    for (const auto& [note, count] : counts)
        lines += u"⚠ "_s + captioned(format::keys(count), masked(note));
    return lines;
}

QString badRowsText(std::span<const models::BadWarmRow> rows, size_t most)
{
    QStringList lines;
    for (const models::BadWarmRow& row : rows.first(std::min(rows.size(), most)))
        lines += Tr::tr("Line %1: %2").arg(QString::number(row.line), row.cause);
    if (rows.size() > most)
        lines += Tr::tr("… and %1 more").arg(format::count(int64_t(rows.size() - most)));
    return lines.join(u'\n');
}

} // namespace

ReviewPanel::ReviewPanel(models::ActionDesk& desk)
    : m_desk(desk), m_model(new models::PlanModel(this)), m_question(new EndQuestion(desk.profile().endpoint)),
      m_figures(new FigureRow("planFigures")), m_gravest(makeParagraph()), m_consequence(makeParagraph()),
      m_warnings(new Notice("planWarnings")), m_edge(makeParagraph({}, Tone::Muted)),
      m_ticked(makeLabel({}, Tone::Muted)), m_ticking(new QWidget),
      m_showBadRows(makeButton(Tr::tr("Show bad rows"), "showBadRows", ButtonLook::Link)),
      m_showCommands(makeButton(Tr::tr("Show commands"), "showCommands", ButtonLook::Link)),
      m_table(new KeyTable("plan", m_model, {0, 11, 8, 24})), m_detail(new QPlainTextEdit), m_preview(new EditPreview),
      m_bar(new ApplyBar(desk))
{
    m_gravest->setFont(boldFont());
    auto* meaning = new Card;
    meaning->setObjectName(u"consequence"_s);
    meaning->body()->setSpacing(2);
    for (QLabel* label : {m_gravest, m_consequence, m_edge})
        meaning->body()->addWidget(label);
    m_edge->setContentsMargins(0, 5, 0, 0);
    m_detail->setObjectName(u"planDetail"_s);
    m_detail->setAccessibleName(Tr::tr("Commands or bad rows"));
    m_detail->setReadOnly(true);
    m_detail->setTabChangesFocus(true);
    m_detail->setFont(monoFont());
    m_detail->setLineWrapMode(QPlainTextEdit::NoWrap);
    QPushButton* all = makeButton(Tr::tr("Tick all"), "tickAll", ButtonLook::Link);
    QPushButton* none = makeButton(Tr::tr("None"), "tickNone", ButtonLook::Link);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(9);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_question, m_figures, meaning, m_warnings})
        column->addWidget(widget);
    m_ticking->setLayout(makeRow({m_ticked, all, none}));
    column->addLayout(makeRow({m_ticking, nullptr, m_showBadRows, m_showCommands}));
    column->addWidget(m_table, 1);
    column->addWidget(m_detail, 1);
    column->addWidget(m_preview, 1);
    column->addStretch(0);
    column->addWidget(m_bar);

    connect(all, &QPushButton::clicked, this, [this] { m_model->tickAll(true); });
    connect(none, &QPushButton::clicked, this, [this] { m_model->tickAll(false); });
    connect(m_model, &models::PlanModel::ticksChanged, this, &ReviewPanel::refresh);
    for (QPushButton* toggle : {m_showBadRows, m_showCommands}) {
        toggle->setCheckable(true);
        connect(toggle, &QPushButton::clicked, this, [this, toggle] {
            (toggle == m_showCommands ? m_showBadRows : m_showCommands)->setChecked(false);
            showDetail();
        });
    }
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] {
        m_showBadRows->setChecked(false);
        m_showCommands->setChecked(false);
    });
}

void ReviewPanel::refresh()
{
    const models::Proposal& proposal = *m_desk.proposal();
    const models::Plan& plan = proposal.plan;
    m_model->setProposal(m_desk.proposal());
    m_model->setEditable(!m_desk.isWorking());
    m_table->resizeColumnToContents(models::PlanModel::ChangeColumn);

    if (std::exchange(m_asked, m_desk.proposal()).lock() != m_desk.proposal())
        m_question->ask(plan);
    // Until it is answered, "nothing will change" and its warnings would only look like a dead end.
    const bool onlyAsks = isOnlyAsking();
    m_figures->setHidden(onlyAsks);
    m_gravest->parentWidget()->setHidden(onlyAsks);
    setFocusProxy(onlyAsks ? static_cast<QWidget*>(m_question) : m_bar);

    std::vector<models::Figure> figures = plan.figures();
    QStringList warnings = proposal.warnings;
    if (const auto bad = std::ssize(proposal.badRows); bad > 0) {
        figures.insert(figures.begin() + 1,
                       {format::count(bad), bad == 1 ? Tr::tr("bad row, left out") : Tr::tr("bad rows, left out")});
        warnings.prepend(badRowsText(proposal.badRows, 2));
    }
    warnings += notesOf(plan);
    m_figures->setFigures(figures);
    m_warnings->say(onlyAsks ? QString() : warnings.mid(0, 5).join(u'\n'), Tone::Warning);
    m_showBadRows->setVisible(!proposal.badRows.empty());

    QStringList consequence = plan.consequence();
    m_gravest->setText(consequence.takeFirst());
    if (plan.leftOut > 0)
        consequence += format::counted(plan.leftOut, Tr::tr("%1 other key is gone or needs no change."),
                                       Tr::tr("%1 other keys are gone or need no change."));
    m_consequence->setText(consequence.join(u' '));
    m_consequence->setVisible(!consequence.isEmpty());
    m_edge->setVisible(proposal.edge.has_value());
    if (proposal.edge)
        m_edge->setText(Tr::tr("In the first key, the last to stay: %1\nThe first to go: %2")
                            .arg(elementText(proposal.edge->lastKept), elementText(proposal.edge->firstRemoved)));

    const int64_t chosen = plan.chosenCount();
    m_ticked->setText(Tr::tr("%1 of %2 ticked").arg(format::count(chosen), format::count(std::ssize(plan.rows))));
    const QString title = models::requestTitle(m_desk.request());
    m_bar->offer(literalCaption(m_desk.request().edit ? title : u"%1 · %2"_s.arg(title, format::keys(chosen))), chosen);
    showDetail();
}

bool ReviewPanel::isOnlyAsking() const
{
    const std::vector<models::PlanRow>& rows = m_desk.proposal()->plan.rows;
    return !rows.empty() && std::ranges::all_of(rows, models::lacksOrder);
}

void ReviewPanel::showDetail()
{
    constexpr size_t mostLines = 1000;
    const bool showsText = m_showCommands->isChecked() || m_showBadRows->isChecked();
    if (showsText)
        m_detail->setPlainText(m_showCommands->isChecked() ? masked(m_model->commands(mostLines))
                                                           : badRowsText(m_desk.proposal()->badRows, mostLines));
    m_detail->setVisible(showsText);
    const models::Edit* edit = m_desk.request().edit.get();
    const bool comparesSides = edit && edit->kind != models::Edit::Kind::Expiry;
    if (comparesSides)
        m_preview->setEdit(*edit, m_desk.masking());
    m_preview->setVisible(!showsText && comparesSides);
    const bool onlyAsks = isOnlyAsking();
    m_table->setVisible(!showsText && !comparesSides && !onlyAsks);
    m_ticking->setVisible(!edit && !onlyAsks);
    // A command would spell out what only its field's or key's name marks as a secret.
    const auto isSecretByName = [&](const std::string& text) {
        return maskedValue(m_desk.masking(), *edit, text) != masked(toText(text));
    };
    const bool hasMembers = edit && edit->hasName() && edit->type != redis::types::hash;
    m_showCommands->setHidden(onlyAsks || (comparesSides && edit && edit->kind != models::Edit::Kind::Rename &&
                                           (hasMembers ? isSecretByName(edit->newName.value_or(edit->name.start))
                                                       : isSecretByName(edit->newValue.value_or("")))));
}

} // namespace views
