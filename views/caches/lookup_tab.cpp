#include "views/caches/lookup_tab.h"

#include "models/actions/quantities.h"
#include "models/caches/cache_key.h"
#include "models/caches/cache_requests.h"
#include "redis/phrases.h"
#include "views/caches/entry_text.h"
#include "views/common/fields.h"
#include "views/common/privacy.h"

#include <QPlainTextEdit>
#include <QShortcut>

namespace views {

namespace {

QLineEdit* makeLookupField(const char* name, const QString& accessibleName, const QString& hint = {})
{
    auto* field = new QLineEdit;
    field->setObjectName(toText(name));
    field->setAccessibleName(accessibleName);
    field->setPlaceholderText(hint);
    field->setMaxLength(1 << 24); // tool schemas count as parameters
    return field;
}

QPlainTextEdit* makeLookupBox(const char* name, const QString& accessibleName, const QString& hint)
{
    auto* box = new QPlainTextEdit;
    box->setObjectName(toText(name));
    box->setAccessibleName(accessibleName);
    box->setPlaceholderText(hint);
    box->setProperty("field", true);
    box->setTabChangesFocus(true);
    box->setMinimumHeight(56);
    return box;
}

/// `toPlainText` would turn no-break spaces into spaces, and so give another key.
QString exactText(const QPlainTextEdit& box)
{
    return box.document()->toRawText().replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n');
}

} // namespace

LookupTab::LookupTab(const PageContext& context, models::CacheWatch& watch)
    : CacheTab(context, watch), m_worker(context.workspace.endpoint()),
      m_prompt(makeLookupBox("prompt", Tr::tr("Prompt"),
                             Tr::tr("Exactly as the application sends it, such as: What is your returns policy?"))),
      m_model(makeLookupField("model", Tr::tr("Model"), Tr::tr("such as gpt-4o"))),
      m_parameters(makeLookupField("parameters", Tr::tr("Parameters"), Tr::tr("JSON, such as {\"temperature\": 0.2}"))),
      m_prefix(makeComboBox("cachePrefix")), m_problem(new Notice("lookupProblem")),
      m_waiting(new Placeholder("noQuestion")), m_result(new QWidget), m_verdict(makeHeading({}, 1.5)),
      m_facts(makeParagraph({}, Tone::Muted)), m_key(makeLookupField("lookupKey", Tr::tr("Key"))),
      m_lock(new Notice("lookupLock")), m_elsewhere(new Notice("lookupElsewhere")), m_text(new EntryText("lookupText")),
      m_open(makeButton(Tr::tr("Open key"), "openLookedUp")),
      m_remove(makeActionButton(Tr::tr("Remove…"), "removeLookedUp")),
      m_newAnswer(makeLookupBox("newAnswer", Tr::tr("Answer to store"), Tr::tr("The answer to store"))),
      m_ttl(makeLookupField("warmTtl", Tr::tr("Expires after"), u"30m"_s)), m_warmProblem(new Notice("warmProblem"))
{
    Card* question = buildQuestion();
    QHBoxLayout* row = makeWideAndNarrow(question, buildAnswer());
    row->setStretch(0, 2);
    row->setStretch(1, 3);
    auto* content = new QWidget;
    content->setLayout(row);
    setContent(content);
    showContentIf(true, {}, {});
    forget();

    connect(m_prompt, &QPlainTextEdit::textChanged, this, &LookupTab::forget);
    for (QLineEdit* field : {m_model, m_parameters, m_prefix->lineEdit()}) {
        connect(field, &QLineEdit::textChanged, this, &LookupTab::forget);
        connect(field, &QLineEdit::returnPressed, this, &LookupTab::lookUp);
    }
    connect(m_prefix->lineEdit(), &QLineEdit::textEdited, this, [this] { m_isPrefixChosen = true; });
    connect(m_prefix, &QComboBox::activated, this, [this] { m_isPrefixChosen = true; });
    new QShortcut(
        Qt::CTRL | Qt::Key_Return, m_prompt, this, [this] { lookUp(); }, Qt::WidgetShortcut);
    connect(m_open, &QPushButton::clicked, this, [this] { emit this->context().navigator.keyChosen(m_answer->key); });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        emit this->context().navigator.actionChosen(models::removeEntriesRequest(
            models::format::name(m_answer->key), models::listOf(std::vector{m_answer->key})));
    });
    connect(&context.workspace, &models::Workspace::maskingChanged, this, [this] {
        if (m_answer)
            lookUp();
    });
}

Card* LookupTab::buildQuestion()
{

    m_prefix->setEditable(true);
    m_prefix->setInsertPolicy(QComboBox::NoInsert);
    m_prefix->setCompleter(nullptr);
    m_prefix->setAccessibleName(Tr::tr("Cache"));
    m_prefix->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_prefix->setEditText(toText(models::usualCachePrefix()));
    auto* form = new FormGrid;
    form->addRow(Tr::tr("Model"), m_model);
    form->addRow(Tr::tr("Parameters"), m_parameters);
    form->addRow(Tr::tr("Cache"), m_prefix);
    QPushButton* ask = makeButton(Tr::tr("Look it up"), "lookUp", ButtonLook::Primary);
    connect(ask, &QPushButton::clicked, this, &LookupTab::lookUp);

    auto* card = new Card(Tr::tr("Prompt"));
    m_prompt->setMaximumHeight(260);
    card->body()->addWidget(m_prompt, 10);
    card->body()->addLayout(form);
    card->body()->addWidget(m_problem);
    card->body()->addLayout(makeRow({nullptr, ask}));
    card->body()->addStretch(1);
    return card;
}

Card* LookupTab::buildAnswer()
{
    m_verdict->setObjectName(u"verdict"_s);
    m_facts->setObjectName(u"lookupFacts"_s);
    m_key->setReadOnly(true);
    m_key->setFont(monoFont());
    auto* column = new QVBoxLayout(m_result);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(makeRow({m_verdict, nullptr, m_open, m_remove}));
    for (QWidget* part : std::initializer_list<QWidget*>{m_facts, m_key, m_lock, m_elsewhere})
        column->addWidget(part);
    column->addSpacing(4);
    column->addWidget(m_text, 1);
    QWidget* warming = buildWarming();
    column->addWidget(warming);
    warming->setVisible(mayAct());

    auto* card = new Card;
    card->body()->addWidget(m_waiting, 1);
    card->body()->addWidget(m_result, 1);
    return card;
}

QWidget* LookupTab::buildWarming()
{
    m_newAnswer->setMaximumHeight(84);
    m_ttl->setFixedWidth(90);
    QPushButton* button = makeButton(Tr::tr("Warm…"), "warmEntry");
    connect(button, &QPushButton::clicked, this, &LookupTab::warm);
    auto* warming = new QWidget;
    auto* column = new QVBoxLayout(warming);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(makeRule());
    column->addWidget(makeHeading(Tr::tr("Warm this entry")));
    column->addWidget(m_newAnswer);
    column->addWidget(m_warmProblem);
    column->addLayout(makeRow({makeLabel(Tr::tr("Expires after")), m_ttl, nullptr, button}));
    return warming;
}

void LookupTab::present()
{
    if (!inventory())
        return;
    m_prefixes = models::cachePrefixes(*inventory());
    // What has been asked about stays as it is.
    const bool isInUse = m_isPrefixChosen || m_answer || m_worker.isBusy() || m_prefixes.empty();
    const QString shown = isInUse ? m_prefix->currentText() : escaped(m_prefixes.front().text);
    const QSignalBlocker quiet(m_prefix->lineEdit());
    m_prefix->clear();
    for (const models::CachePrefix& prefix : m_prefixes)
        m_prefix->addItem(escaped(prefix.text));
    m_prefix->setCurrentIndex(m_prefix->findText(shown));
    m_prefix->setEditText(shown);
}

void LookupTab::refresh()
{
    if (m_answer)
        lookUp();
}

void LookupTab::forget()
{
    m_worker.cancel();
    m_answer.reset();
    m_problem->clear();
    m_result->hide();
    m_waiting->show();
    m_waiting->say(Tr::tr("Is this cached?"),
                   Tr::tr("Type a prompt with its model and parameters. The key is worked out as the application does "
                          "it, as the SHA-256 of prompt|model|parameters, so every character counts."));
}

void LookupTab::lookUp()
{
    models::CacheQuestion question{exactText(*m_prompt),
                                   m_model->text(),
                                   m_parameters->text(),
                                   {unescaped(m_prefix->currentText().trimmed())},
                                   m_prefixes};
    if (const auto known = std::ranges::find(m_prefixes, question.prefix.text, &models::CachePrefix::text);
        known != m_prefixes.end())
        question.prefix = *known;
    if (question.prompt.isEmpty()) {
        m_prompt->setFocus();
        return m_problem->say(Tr::tr("Type the prompt first."), Tone::Warning);
    }
    m_waiting->say(Tr::tr("Looking…"));
    const models::Workspace& workspace = context().workspace;
    m_worker.run(
        [question, source = workspace.source(), masking = workspace.masking()](const models::Worker::Context& job) {
            return models::lookUpEntry(job.connection(), source, question, masking);
        },
        [this](redis::Result<models::CacheAnswer> answer) {
            if (!answer) {
                forget();
                return m_problem->say(masked(answer.failure().text()), Tone::Danger);
            }
            m_answer = std::move(*answer);
            showAnswer();
        });
}

void LookupTab::showAnswer()
{
    const models::CacheEntry& entry = m_answer->entry;
    m_problem->clear();
    m_waiting->hide();
    m_result->show();
    m_verdict->setText(!entry.facts   ? Tr::tr("Not cached")
                       : entry.isNull ? Tr::tr("Cached, as \"nothing\"")
                                      : Tr::tr("Cached"));
    setTone(m_verdict, !entry.facts ? Tone::Plain : entry.isNull ? Tone::Warning : Tone::Good);
    m_key->setText(nameCell(m_answer->key).text);
    m_key->setCursorPosition(0);
    m_open->setEnabled(entry.facts.has_value());
    m_remove->setEnabled(entry.facts.has_value());
    if (entry.facts)
        m_text->present(entry);
    else
        m_text->say(Tr::tr("The next request for this goes to the model. If you expected an answer, compare the white "
                           "space in the prompt, the model's exact name and every parameter."));
    showLock();

    QStringList elsewhere{m_answer->nearMiss};
    if (!m_answer->alsoUnder.isEmpty())
        elsewhere += Tr::tr("There is an entry for it under %1.").arg(commaList(m_answer->alsoUnder));
    m_elsewhere->say(masked(elsewhere.join(u' ').trimmed()));
    if (m_ttl->text().isEmpty())
        m_ttl->setText(models::typedDuration(m_answer->usualTtl.value_or(30min)));
}

void LookupTab::showLock()
{
    const models::LockState& lock = m_answer->lock;
    QStringList facts{entryFactsText(m_answer->entry)};
    if (!lock.facts)
        facts += m_answer->lockKey.empty() ? Tr::tr("no layout names a lock for this cache") : Tr::tr("no lock on it");
    facts.removeAll(QString());
    m_facts->setText(facts.join(u" · "_s));
    if (!lock.facts)
        return m_lock->clear();
    if (!lock.facts->type.isKnown())
        return m_lock->say(Tr::tr("This user may not look at its lock."));
    const QString owner = masked(models::format::oneLine(lock.owner));
    m_lock->say(
        lock.isStuck()
            ? Tr::tr("Locked by %1, with no expiry. Until that lock goes, nobody else rebuilds this entry.").arg(owner)
            : Tr::tr("Locked by %1, which is rebuilding it: %2.")
                  .arg(owner, models::format::lifeLeft(lock.facts->deadline)),
        lock.isStuck() ? Tone::Danger : Tone::Accent, mayAct() && lock.token ? Tr::tr("Release…") : QString(), [this] {
            emit context().navigator.actionChosen(models::releaseLockRequest(m_answer->lockKey, *m_answer->lock.token));
        });
}

void LookupTab::warm()
{
    const auto ttl = redis::attempt([this] { return readField(*m_ttl, models::parseDuration); });
    if (!ttl)
        return m_warmProblem->say(ttl.failure().text(), Tone::Danger);
    if (!*ttl || m_newAnswer->document()->isEmpty())
        return m_warmProblem->say(
            *ttl ? Tr::tr("Type the answer to store.") : Tr::tr("Say how long the entry should live."), Tone::Warning);
    m_warmProblem->clear();
    emit context().navigator.actionChosen(
        models::warmEntryRequest(m_answer->key, exactText(*m_newAnswer).toStdString(), **ttl));
}

} // namespace views
