#include "views/actions/choose_panel.h"

#include "models/caches/cache_lookup.h"
#include "redis/phrases.h"
#include "views/actions/choose_form.h"
#include "views/common/privacy.h"
#include "views/edit/edit_dialog.h"

#include <QMenu>
#include <QScrollArea>

namespace views {

ChoosePanel::ChoosePanel(models::ActionDesk& desk, models::Auditor& auditor)
    : m_desk(desk), m_auditor(auditor), m_finding(new QWidget), m_seen(makeParagraph()),
      m_examples(makeParagraph({}, Tone::Muted)),
      m_openSession(makeButton(Tr::tr("Open the session"), "findingSession", ButtonLook::Link)),
      m_openKey(makeButton(Tr::tr("Open the key"), "findingKey", ButtonLook::Link)), m_why(makeParagraph()),
      m_fixTitle(makeHeading()), m_fix(makeParagraph()), m_setting(makeParagraph({}, Tone::Accent)),
      m_remedy(makeParagraph()), m_form(new ChooseForm), m_problem(new Notice("chooseProblem")),
      m_dismiss(makeButton(Tr::tr("Dismiss for"), "dismiss")),
      m_health(makeButton(Tr::tr("Open the Health page"), "openHealth")),
      m_revise(makeButton(Tr::tr("Edit…"), "reviseEdit")), m_progress(makeLabel({}, Tone::Muted)),
      m_cancel(makeButton(Tr::tr("Cancel"), "cancel")),
      m_review(makeButton(Tr::tr("Review"), "review", ButtonLook::Primary))
{
    m_finding->setObjectName(u"finding"_s);
    m_examples->setFont(monoFont());
    auto* explanation = new QVBoxLayout(m_finding);
    explanation->setContentsMargins({});
    explanation->setSpacing(4);
    m_setting->setObjectName(u"setting"_s);
    m_setting->setFont(monoFont());
    m_setting->setTextInteractionFlags(Qt::TextSelectableByMouse);
    const auto addPart = [&](std::initializer_list<QLabel*> labels) {
        explanation->addSpacing(9);
        for (QLabel* label : labels)
            explanation->addWidget(label);
    };
    explanation->addLayout(makeRow({makeHeading(Tr::tr("What was seen")), nullptr, m_openSession, m_openKey}));
    explanation->addWidget(m_seen);
    explanation->addWidget(m_examples);
    addPart({makeHeading(Tr::tr("Why it matters")), m_why});
    addPart({m_fixTitle, m_fix, m_setting});
    addPart({makeHeading(Tr::tr("What can be done here")), m_remedy});

    auto* content = new QWidget;
    auto* stack = new QVBoxLayout(content);
    stack->setContentsMargins(0, 4, 8, 0);
    stack->setSpacing(12);
    stack->addWidget(m_finding);
    stack->addWidget(m_form);
    stack->addStretch(1);
    addMenu(m_dismiss);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(makeScroller(content), 1);
    column->addWidget(m_problem);
    column->addLayout(makeRow({m_dismiss, m_health, nullptr, m_progress, m_cancel, m_revise, m_review}));

    connect(&auditor, &models::Auditor::changed, this, [this] {
        // It is remembered, since a cache is warmed just when a restart has left nothing of it.
        const models::KeyspacePtr& keyspace = m_auditor.findings()->keyspace;
        if (const std::string prefix = keyspace ? models::prefixToWarm(*keyspace) : ""; !prefix.empty())
            m_form->setUsualPrefix(prefix);
    });
    connect(m_form, &ChooseForm::submitted, this, &ChoosePanel::submit);
    connect(m_health, &QPushButton::clicked, this, &ChoosePanel::healthChosen);
    connect(m_openKey, &QPushButton::clicked, this, [this] { emit keyChosen(*m_key); });
    connect(m_openSession, &QPushButton::clicked, this, [this] { emit sessionChosen(*m_session); });
    connect(m_revise, &QPushButton::clicked, this, &ChoosePanel::reviseEdit);
    connect(m_review, &QPushButton::clicked, this, &ChoosePanel::submit);
    connect(m_cancel, &QPushButton::clicked, this, [this] { m_desk.isWorking() ? m_desk.stop() : m_desk.close(); });
    connect(&desk, &models::ActionDesk::stepChanged, this, &ChoosePanel::showStep);
    connect(&desk, &models::ActionDesk::progressed, this, &ChoosePanel::showStep);
}

void ChoosePanel::start(const models::FindingsPtr& findings, const models::Finding* finding,
                        const std::optional<models::ActionRequest>& request)
{
    const bool canAct = request && !m_desk.profile().supportOnly;
    m_finding->setVisible(finding != nullptr);
    m_dismiss->setVisible(finding != nullptr);
    m_health->setVisible(finding && finding->rule->isAboutServer);
    m_revise->setVisible(canAct && request->edit && request->edit->kind != models::Edit::Kind::Remove);
    m_form->setVisible(canAct);
    m_review->setVisible(canAct);
    if (finding)
        explain(findings, *finding);
    if (request)
        m_form->setRequest(*request);
    QWidget* field = m_form->firstEmptyField();
    setFocusProxy(!canAct ? m_cancel : field ? field : m_review);
}

void ChoosePanel::reviewKeeping(redis::ListEnd newest)
{
    m_form->setNewestEnd(newest);
    m_desk.back();
    submit();
}

void ChoosePanel::reviseEdit()
{
    auto* dialog = new EditDialog(*m_desk.request().edit, m_desk.masking(), this);
    connect(dialog, &EditDialog::chosen, this, &ChoosePanel::editRevised);
    dialog->open();
}

void ChoosePanel::explain(const models::FindingsPtr& findings, const models::Finding& finding)
{
    constexpr size_t mostExamples = 3;
    const models::Keyspace& keyspace = *findings->keyspace;
    m_seen->setText(
        withFullStop(captioned(masked(finding.subject), masked(finding.seen))) +
        (finding.isPartial ? u' ' + Tr::tr("Not every key was checked, so there may be more.") : QString()));
    const std::vector<std::string> names = finding.keyNames(keyspace, mostExamples);
    const bool isInSession = !finding.keys.empty() && keyspace.sessionOf(finding.keys.front()) != models::noSession;
    m_key = names.empty() ? std::nullopt : std::optional(names.front());
    m_session = isInSession ? std::optional(keyspace.session(keyspace.sessionOf(finding.keys.front()))) : std::nullopt;
    m_openKey->setVisible(m_key.has_value());
    m_openSession->setVisible(isInSession);
    QStringList examples;
    for (const std::string& key : names)
        examples += models::format::oneLine(masked(models::format::name(key)), 90);
    m_examples->setText(examples.join(u'\n') + (finding.keyCount() > examples.size() ? u" …"_s : QString()));
    m_examples->setVisible(!examples.isEmpty() && m_examples->text() != masked(finding.subject));
    m_why->setText(finding.rule->why);
    m_fixTitle->setText(finding.rule->isAboutServer ? Tr::tr("What to change")
                                                    : Tr::tr("What to change in the application"));
    m_fix->setText(finding.fix());
    m_setting->setText(finding.setting.isEmpty() ? masked(finding.advice.code) : finding.setting);
    m_setting->setVisible(!m_setting->text().isEmpty());
    const QString frees =
        finding.bytesFreed > 0
            ? Tr::tr("The action frees about %1.").arg(models::format::bytes(finding.bytesFreed)) + u' '
            : QString();
    if (!finding.action && finding.rule->isAboutServer)
        m_remedy->setText(Tr::tr("No change to the keys mends this. The Health page has the figures behind it."));
    else if (!finding.action)
        m_remedy->setText(Tr::tr("Nothing: only the application can mend this. Once it is noted, dismiss it below."));
    else if (m_desk.profile().supportOnly)
        m_remedy->setText(frees + Tr::tr("It takes another connection: this one is for support only."));
    else
        m_remedy->setText(frees + Tr::tr("You see every key before anything changes, and it can be undone."));
    offerDismissal(keyspace, finding);
}

void ChoosePanel::offerDismissal(const models::Keyspace& keyspace, const models::Finding& finding)
{
    constexpr size_t mostFamilies = 30;
    QMenu* menu = m_dismiss->menu();
    menu->clear();
    const auto offer = [&](const QString& caption, const std::vector<std::string>& patterns) {
        menu->addAction(literalCaption(caption), this, [this, rule = finding.rule, patterns] {
            m_auditor.dismiss(*rule, patterns);
            m_desk.close();
        });
    };
    std::vector<std::string> patterns;
    for (const uint32_t family : finding.families)
        patterns.push_back(keyspace.families()[family].pattern);
    if (patterns.empty())
        offer(Tr::tr("This server"), {std::string()});
    if (patterns.size() > 1)
        offer(Tr::tr("All %1 families").arg(patterns.size()), patterns);
    for (const std::string& pattern : std::span(patterns).first(std::min(patterns.size(), mostFamilies)))
        offer(masked(models::format::name(pattern)), {pattern});
}

void ChoosePanel::submit()
{
    if (const redis::Result<models::ActionRequest> request = m_form->request())
        m_desk.review(*request);
    else
        m_problem->say(request.failure().text(), Tone::Danger);
}

void ChoosePanel::showStep()
{
    if (m_desk.step() == models::ActionDesk::Step::Verify)
        m_form->setRequest({});
    const bool isPlanning = m_desk.isWorking();
    const models::ActionProgress& progress = m_desk.progress();
    m_problem->say(m_desk.failure() ? m_desk.failure()->text() : QString(), Tone::Danger);
    m_progress->setText(!isPlanning          ? QString()
                        : progress.done == 0 ? Tr::tr("Looking…")
                                             : Tr::tr("Looking… %1").arg(models::format::keys(progress.done)));
    m_cancel->setText(isPlanning ? Tr::tr("Stop") : Tr::tr("Close"));
    m_review->setEnabled(!isPlanning);
}

} // namespace views
