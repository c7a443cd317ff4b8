#include "views/actions/actions_page.h"

#include "models/caches/cache_requests.h"
#include "redis/phrases.h"
#include "views/actions/choose_panel.h"
#include "views/actions/end_question.h"
#include "views/actions/key_table.h"
#include "views/actions/marks_dialog.h"
#include "views/actions/result_panel.h"
#include "views/actions/review_panel.h"
#include "views/actions/undo_panel.h"
#include "views/common/item_list.h"
#include "views/common/privacy.h"
#include "views/common/severity.h"

#include <QMenu>
#include <QStackedLayout>

namespace views {

using DeskStep = models::ActionDesk::Step;
using models::ActionRequest;

ActionsPage::ActionsPage(models::ActionDesk& desk, models::Auditor& auditor)
    : m_desk(desk), m_auditor(auditor), m_auditState(new ElidedLabel(Tone::Muted)),
      m_findings(new ItemList("findings", Tr::tr("Findings"))), m_noFindings(new Placeholder("noFindings")),
      m_partial(new Notice("partial")), m_history(new ItemList("history", Tr::tr("History"))),
      m_noHistory(makeParagraph({}, Tone::Muted)), m_title(new ElidedLabel), m_stack(new QStackedLayout),
      m_idle(new Placeholder("noAction")), m_choose(new ChoosePanel(desk, auditor)), m_review(new ReviewPanel(desk)),
      m_undo(new UndoPanel(desk)), m_result(new ResultPanel(desk))
{
    setObjectName(u"actionPanes"_s);
    setHandleWidth(12);
    setChildrenCollapsible(false);
    addWidget(buildLists());
    addWidget(buildFlow());
    setStretchFactor(1, 1);
    setSizes({390, 600});

    connect(&auditor, &models::Auditor::changed, this, &ActionsPage::showFindings);
    connect(&desk, &models::ActionDesk::historyChanged, this, &ActionsPage::showHistory);
    connect(&desk, &models::ActionDesk::stepChanged, this, &ActionsPage::showStep);
    connect(m_findings, &ItemList::chosen, this, [this](int row) { start(m_auditor.findings()->all[row]); });
    connect(m_history, &ItemList::chosen, this, [this](int row) {
        m_findings->clearSelection();
        m_origin = Page::Actions;
        m_openFinding = {};
        const models::ActionRecord& action = m_desk.history()[row];
        if (m_desk.step() != DeskStep::Review || !m_desk.undoing() || m_desk.undoing()->id != action.id)
            m_desk.reviewUndo(action);
    });
    for (const KeyTable* table : findChildren<KeyTable*>())
        connect(table, &KeyTable::keyChosen, this, &ActionsPage::keyChosen);
    for (const auto& [list, verb] : {std::pair(m_findings, Tr::tr("Details")), {m_history, Tr::tr("Undo…")}}) {
        list->addAction(verb, this, [chosen = list] {
            if (chosen->currentRow() >= 0)
                emit chosen->chosen(chosen->currentRow());
        });
    }
    connect(m_choose, &ChoosePanel::keyChosen, this, &ActionsPage::keyChosen);
    connect(m_choose, &ChoosePanel::sessionChosen, this, &ActionsPage::sessionChosen);
    connect(&m_review->endQuestion(), &EndQuestion::answered, m_choose, &ChoosePanel::reviewKeeping);
    connect(m_choose, &ChoosePanel::healthChosen, this, [this] { emit pageChosen(Page::Health); });
    connect(m_choose, &ChoosePanel::editRevised, this,
            [this](const models::Edit& edit) { start(models::editRequest(edit), m_origin); });
    showFindings();
    showHistory();
    showStep();
}

QWidget* ActionsPage::buildLists()
{
    QPushButton* marks = makeButton(Tr::tr("Marks…"), "marks", ButtonLook::Link);
    connect(marks, &QPushButton::clicked, this, [this] {
        if (m_auditor.hasMarks())
            (new MarksDialog(m_auditor, this))->open();
    });
    QPushButton* other = makeButton(Tr::tr("Other action"), "otherAction", ButtonLook::Link);
    QMenu* menu = addMenu(other);
    for (const auto kind : {ActionRequest::Kind::SetExpiry, ActionRequest::Kind::Unlink, ActionRequest::Kind::Trim,
                            ActionRequest::Kind::WarmUp}) {
        menu->addAction(models::kindTitle(kind) + u'…', this, [this, kind] {
            start(kind == ActionRequest::Kind::WarmUp ? models::warmUpRequest() : ActionRequest{.kind = kind});
        });
    }
    other->setHidden(m_desk.profile().supportOnly);

    auto* suggested = new Card;
    suggested->body()->addLayout(makeRow({makeHeading(Tr::tr("Suggested")), m_auditState, nullptr, marks, other}, 6));
    suggested->body()->addWidget(m_findings, 1);
    suggested->body()->addWidget(m_noFindings, 1);
    suggested->body()->addWidget(m_partial);
    m_findings->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    auto* history = new Card(Tr::tr("History"));
    history->body()->addWidget(m_history);
    history->body()->addWidget(m_noHistory);
    m_history->setMaximumHeight(4 * (2 * fontMetrics().height() + 16));

    auto* lists = new QWidget;
    lists->setMinimumWidth(320);
    auto* column = new QVBoxLayout(lists);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addWidget(suggested, 1);
    column->addWidget(history);
    return lists;
}

QWidget* ActionsPage::buildFlow()
{
    m_title->setFont(boldFont(1.15));
    m_title->setObjectName(u"actionTitle"_s);
    QHBoxLayout* heading = makeRow({m_title, nullptr}, 4);
    const std::array names{Tr::tr("1 Choose ›"), Tr::tr("2 Review ›"), Tr::tr("3 Apply ›"), Tr::tr("4 Verify")};
    for (size_t step = 0; step < names.size(); ++step)
        heading->addWidget(m_steps[step] = makeLabel(names[step]));
    auto* card = new Card;
    card->body()->setContentsMargins(20, 16, 20, 16);
    card->body()->setSpacing(12);
    card->body()->addLayout(heading);
    card->body()->addLayout(m_stack, 1);
    // Before its first plan it shows all its parts at once, which would make the window too tall.
    m_review->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    // Only now, or the first would flash up as a window of its own.
    for (QWidget* panel : std::initializer_list<QWidget*>{m_idle, m_choose, m_review, m_undo, m_result})
        m_stack->addWidget(panel);
    return card;
}

void ActionsPage::start(const ActionRequest& request, Page from)
{
    if (m_desk.step() == DeskStep::Apply)
        return;
    m_findings->clearSelection();
    m_history->clearSelection();
    const bool isPrepared = request.kind == ActionRequest::Kind::Prepared;
    const bool warms = request.kind == ActionRequest::Kind::WarmUp;
    m_origin = isPrepared || warms ? from : Page::Actions;
    m_openFinding = {};
    m_shownStep = DeskStep::None;
    m_result->setAdvice({}, {});
    if (request.subject.isEmpty())
        m_chooseTitle = isPrepared || warms ? models::requestTitle(request) : Tr::tr("A new action");
    else
        m_chooseTitle = captioned(models::requestTitle(request), masked(request.subject));
    m_choose->start(nullptr, nullptr, request);
    m_desk.choose(request);
    if (isPrepared && !m_desk.profile().supportOnly)
        m_desk.review(request);
}

void ActionsPage::start(const models::Finding& finding, Page from)
{
    if (m_desk.step() == DeskStep::Apply)
        return;
    m_history->clearSelection();
    m_origin = from == Page::Health ? from : Page::Actions;
    m_shownStep = DeskStep::None;
    m_openFinding = {finding.rule, finding.subject};
    selectOpenFinding();
    m_result->setAdvice(finding.fix(), masked(finding.advice.code));
    m_chooseTitle = captioned(finding.rule->title, masked(finding.subject));
    m_choose->start(m_auditor.findings(), &finding, finding.action);
    m_desk.choose(finding.action.value_or(ActionRequest()));
}

void ActionsPage::selectOpenFinding()
{
    const std::vector<models::Finding>& all = m_auditor.findings()->all;
    const auto open = std::ranges::find(
        all, m_openFinding, [](const models::Finding& finding) { return std::pair(finding.rule, finding.subject); });
    const QSignalBlocker quiet(m_findings);
    if (open == all.end())
        m_findings->clearSelection();
    else
        m_findings->setCurrentRow(int(open - all.begin()), QItemSelectionModel::ClearAndSelect);
}

void ActionsPage::leave()
{
    m_title->clear();
    m_openFinding = {};
    m_findings->clearSelection();
    m_history->clearSelection();
    const bool hadFocus = m_stack->parentWidget()->isAncestorOf(window()->focusWidget());
    m_stack->setCurrentWidget(m_idle);
    if (hadFocus && m_findings->isVisible())
        m_findings->setFocus();
    if (const Page origin = std::exchange(m_origin, Page::Actions); origin != Page::Actions)
        emit pageChosen(origin);
}

void ActionsPage::showFindings()
{
    const models::Findings& findings = *m_auditor.findings();
    std::vector<ListItem> items;
    for (const models::Finding& finding : findings.all) {
        const bool canAct = finding.action && !m_desk.profile().supportOnly;
        items.push_back({.title = u"%1 · %2"_s.arg(finding.rule->title, masked(finding.subject)),
                         .trailing = (!canAct ? Tr::tr("Advice")
                                      : finding.action->kind == ActionRequest::Kind::Unlink
                                          ? Tr::tr("Delete")
                                          : models::requestTitle(*finding.action)) +
                                     u" ›"_s,
                         .detail = masked(finding.seen),
                         .detailTrailing = severityTitle(finding.severity),
                         .titleTone = toneOf(finding.severity),
                         .trailingTone = Tone::Accent,
                         .isBold = true,
                         .tip = masked(finding.subject) + u'\n' + masked(finding.seen)});
    }
    const bool differs = items != m_findings->listed();
    m_findings->setItems(std::move(items));
    if (differs)
        selectOpenFinding();
    m_findings->setVisible(!findings.all.empty());
    m_noFindings->setVisible(findings.all.empty());
    m_auditState->setText(m_auditor.isWorking()  ? Tr::tr("checking…")
                          : findings.all.empty() ? QString()
                                                 : Tr::tr("worst first"));

    const bool sawAll = findings.keyspace && findings.keyspace->coverage().isWhole();
    if (m_auditor.isWorking())
        m_noFindings->say(Tr::tr("Checking…"), Tr::tr("Findings come when the scan has ended."));
    else if (m_auditor.failure())
        m_noFindings->say(Tr::tr("The checks could not be run"));
    else
        m_noFindings->say(sawAll && !findings.isPartial ? Tr::tr("Nothing to mend")
                                                        : Tr::tr("Nothing found in what was checked"));

    if (m_auditor.failure())
        m_partial->say(m_auditor.failure()->text(), Tone::Danger);
    else if (findings.isPartial && !m_auditor.isWorking())
        m_partial->say(
            Tr::tr("Not every key's content was checked: on this server, reading a key resets its idle clock."),
            Tone::Accent, Tr::tr("Check all"), [this] { m_auditor.checkAll(); });
    else
        m_partial->say(findings.unchecked.mid(0, 3).join(u' '));
    showIdle();
}

void ActionsPage::showHistory()
{
    constexpr size_t mostListed = 500;
    std::vector<ListItem> items;
    const redis::Endpoint& here = m_desk.profile().endpoint;
    for (const models::ActionRecord& action :
         std::span(m_desk.history()).first(std::min(m_desk.history().size(), mostListed))) {
        const bool isHere = action.target.address() == here.address() && action.target.database == here.database;
        const bool needsCare =
            action.state == models::ActionState::Interrupted || action.state == models::ActionState::PartlyUndone;
        items.push_back(
            {.title = masked(action.title),
             .trailing = action.canUndo() && !m_desk.profile().supportOnly ? Tr::tr("Undo ›") : QString(),
             .detail = u"%1 · %2"_s.arg(models::format::dateTime(action.started),
                                        isHere ? models::format::keys(action.counts.changed) : action.target.url()),
             .detailTrailing = models::stateText(action.state),
             .trailingTone = Tone::Accent,
             .detailTrailingTone = needsCare ? Tone::Warning : Tone::Muted,
             .tip = masked(action.title)});
    }
    m_history->setVisible(!items.empty());
    m_noHistory->setVisible(items.empty() || !m_desk.historyFailure().isEmpty());
    m_noHistory->setText(m_desk.historyFailure().isEmpty() ? Tr::tr("Each action is listed here, with its undo.")
                                                           : m_desk.historyFailure());
    m_history->clearSelection();
    m_history->setItems(std::move(items));
}

void ActionsPage::showIdle()
{
    if (m_auditor.findings()->all.empty())
        m_idle->say(Tr::tr("No action in hand"),
                    m_desk.profile().supportOnly
                        ? Tr::tr("This connection is for support only, so nothing can be changed.")
                        : Tr::tr("Start one under \"Other action\", from a session, or from the Memory page."));
    else
        m_idle->say(Tr::tr("Pick a finding"),
                    Tr::tr("Each says what is wrong and how to mend it. Nothing changes until you have seen every key, "
                           "and all of it can be undone."),
                    Tr::tr("Start with the worst"), [this] { start(m_auditor.findings()->all.front()); });
}

void ActionsPage::showStep()
{
    const DeskStep step = m_desk.step();
    for (size_t i = 0; i < m_steps.size(); ++i) {
        const bool isCurrent = i + 1 == size_t(step);
        m_steps[i]->setVisible(step != DeskStep::None);
        m_steps[i]->setFont(isCurrent ? boldFont() : font());
        setTone(m_steps[i], isCurrent ? Tone::Accent : Tone::Muted);
    }
    const DeskStep before = std::exchange(m_shownStep, step);
    const bool cameBack = before == DeskStep::Review && step == DeskStep::Choose;
    if (step == DeskStep::None)
        return leave();
    if (step == DeskStep::Choose) {
        m_title->setText(m_chooseTitle);
        showPanel(m_choose, step != before);
        const models::Edit* edit = m_desk.request().edit.get();
        if (cameBack && edit && edit->kind != models::Edit::Kind::Remove)
            m_choose->reviseEdit();
        else if (cameBack && m_origin != Page::Actions && m_desk.request().kind == ActionRequest::Kind::Prepared)
            m_desk.close();
        return;
    }
    m_result->setDoneCaption(m_origin == Page::Actions ? Tr::tr("Done") : Tr::tr("Done, go back"));
    m_title->setText(
        masked(m_desk.undoing() ? Tr::tr("Undo · %1").arg(m_desk.undoing()->title) : m_desk.proposal()->plan.title));
    if (step != DeskStep::Review) {
        m_result->refresh();
        showPanel(m_result, step != before);
    } else if (m_desk.undoing()) {
        m_undo->refresh();
        showPanel(m_undo, step != before);
    } else {
        m_review->refresh();
        showPanel(m_review, step != before);
    }
}

void ActionsPage::showPanel(QWidget* panel, bool isNewStep)
{
    m_stack->setCurrentWidget(panel);
    // Later, since the page may be only about to show.
    if (isNewStep)
        QTimer::singleShot(0, panel, [panel] {
            if (panel->isVisible())
                panel->setFocus();
        });
}

} // namespace views
