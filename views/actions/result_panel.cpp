#include "views/actions/result_panel.h"

#include "views/actions/figure_row.h"
#include "views/actions/key_table.h"
#include "views/actions/undo_panel.h"

namespace views {

namespace format = models::format;

ResultPanel::ResultPanel(models::ActionDesk& desk)
    : m_desk(desk), m_model(new models::OutcomeModel(this)), m_figures(new FigureRow("resultFigures")),
      m_meter(new Meter), m_notice(new Notice("result")),
      m_afterwards(new Card(Tr::tr("So that it does not come back"))), m_advice(makeParagraph()),
      m_code(makeParagraph({}, Tone::Accent)), m_table(new KeyTable("outcomes", m_model, {0, 12, 0})),
      m_stop(makeButton(Tr::tr("Stop"), "stopAction")), m_purge(makeButton(Tr::tr("Purge the backup now"), "purgeNow")),
      m_undo(makeButton(Tr::tr("Undo…"), "undoNow")), m_done(makeButton(Tr::tr("Done"), "done", ButtonLook::Primary))
{
    m_afterwards->setObjectName(u"afterwards"_s);
    m_afterwards->body()->setSpacing(4);
    m_afterwards->body()->addWidget(m_advice);
    m_afterwards->body()->addWidget(m_code);
    m_code->setFont(monoFont());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_figures, m_meter, m_notice, m_afterwards})
        column->addWidget(widget);
    column->addWidget(m_table, 100);
    column->addStretch(1);
    column->addLayout(makeRow({m_purge, nullptr, m_stop, m_undo, m_done}));

    connect(&desk, &models::ActionDesk::progressed, this, [this] {
        if (m_desk.step() == models::ActionDesk::Step::Apply)
            showProgress();
    });
    connect(m_stop, &QPushButton::clicked, &desk, &models::ActionDesk::stop);
    connect(m_done, &QPushButton::clicked, &desk, &models::ActionDesk::close);
    connect(m_purge, &QPushButton::clicked, this, [this] { askToPurge(this, m_desk, *m_desk.report()->action); });
    connect(m_undo, &QPushButton::clicked, this, [this] {
        const auto done = std::ranges::find(m_desk.history(), *m_desk.report()->action, &models::ActionRecord::id);
        if (done != m_desk.history().end())
            m_desk.reviewUndo(*done);
    });
}

void ResultPanel::setAdvice(const QString& words, const QString& code)
{
    m_advice->setText(words);
    m_code->setText(code);
    m_code->setVisible(!code.isEmpty());
}

void ResultPanel::refresh()
{
    const bool isRunning = m_desk.step() == models::ActionDesk::Step::Apply;
    const bool hasBackup = !isRunning && !m_desk.undoing() && m_desk.report()->action;
    m_meter->setVisible(isRunning);
    m_stop->setVisible(isRunning);
    m_table->setVisible(!isRunning);
    m_done->setVisible(!isRunning);
    setFocusProxy(isRunning ? nullptr : m_done);
    m_afterwards->setVisible(hasBackup && !m_advice->text().isEmpty());
    m_undo->setVisible(hasBackup);
    m_purge->setVisible(hasBackup);
    using Tense = models::OutcomeModel::Tense;
    m_model->setReport(isRunning ? nullptr : m_desk.report(), m_desk.undoing() ? Tense::Undone : Tense::Past);
    if (isRunning)
        showProgress();
    else
        showReport(*m_desk.report());
}

void ResultPanel::showProgress()
{
    const models::ActionProgress& progress = m_desk.progress();
    const bool isVerifying = progress.stage == models::ActionProgress::Stage::Verifying;
    m_figures->setFigures(
        {{progress.total == 0 ? u"…"_s
                              : Tr::tr("%1 of %2").arg(format::count(progress.done), format::count(progress.total)),
          isVerifying ? Tr::tr("keys read again") : Tr::tr("keys done")}});
    m_meter->setShare(double(progress.done) / double(std::max<int64_t>(progress.total, 1)));
    if (progress.easingOff)
        m_notice->say(Tr::tr("The server has become slow to answer, so this has eased off."), Tone::Warning);
    else
        m_notice->say(Tr::tr("It is safe to stop: what has been done so far is in the history."));
}

void ResultPanel::showReport(const models::ActionReport& report)
{
    const models::ActionCounts counts = report.counts();
    std::vector<models::Figure> figures{
        {format::count(counts.changed), m_desk.undoing() ? Tr::tr("put back") : Tr::tr("changed")},
        {format::count(counts.skipped), Tr::tr("skipped")},
        {format::count(counts.failed), Tr::tr("failed")}};
    if (report.bytesFreed != 0)
        figures.push_back({format::bytes(std::abs(report.bytesFreed)),
                           report.bytesFreed > 0 ? Tr::tr("freed", "already") : Tr::tr("more in use")});
    if (report.bytesDue > 0)
        figures.push_back({format::bytes(report.bytesDue), Tr::tr("freed as the keys expire")});
    m_figures->setFigures(figures);

    QStringList said;
    if (report.endedBy)
        said += report.endedBy->text();
    // An undo goes by the server's answer to each write, and reads nothing again.
    const bool isSure = report.verified || m_desk.undoing();
    if (!m_desk.undoing())
        said += report.verified ? Tr::tr("Verified: the changed keys were read again from the server.")
                                : Tr::tr("Not every change could be verified.");
    else if (counts.changed > 0 && !report.endedBy)
        said += Tr::tr("The server has confirmed each key that was put back.");
    if (!m_desk.undoing() && counts.changed > 0)
        said += Tr::tr("A backup of the old data stays on this computer for at least 7 days, unless you purge it.");
    if (m_desk.failure())
        said += m_desk.failure()->text();
    m_notice->say(said.join(u' '), counts.failed > 0 || m_desk.failure() ? Tone::Danger
                                   : report.endedBy || !isSure           ? Tone::Warning
                                                                         : Tone::Accent);
}

} // namespace views
