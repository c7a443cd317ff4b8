#include "views/keys/key_panel.h"

#include "models/actions/action_desk.h"
#include "models/values/names.h"
#include "views/common/privacy.h"
#include "views/edit/edit_dialog.h"
#include "views/keys/element_panel.h"
#include "views/keys/value_panel.h"
#include "views/memory/key_encoding_panel.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QSplitter>

namespace views {

using OpenKeyState = models::KeyReader::State;

KeyPanel::KeyPanel(const PageContext& context)
    : m_workspace(context.workspace), m_navigator(context.navigator),
      m_reader(new models::KeyReader(m_workspace, this)), m_placeholder(new Placeholder("noKey")),
      m_content(new QWidget), m_name(new ElidedLabel(Tone::Plain, Qt::ElideMiddle)), m_summary(new ElidedLabel),
      m_times(new ElidedLabel(Tone::Muted)), m_family(makeButton({}, "keyFamily", ButtonLook::Link)),
      m_session(makeButton({}, "keySession", ButtonLook::Link)),
      m_reveal(makeButton({}, "revealKey", ButtonLook::Link)),
      m_change(makeButton(Tr::tr("Change value…"), "changeValue")), m_encoding(new KeyEncodingPanel(m_workspace)),
      m_value(new ValuePanel(m_workspace.endpoint())),
      m_elements(new ElementPanel(m_workspace.endpoint(), *m_value, !m_workspace.profile().supportOnly)),
      m_valueRule(makeRule())
{
    auto* lower = new QWidget;
    auto* lowerColumn = new QVBoxLayout(lower);
    lowerColumn->setContentsMargins({});
    lowerColumn->setSpacing(6);
    lowerColumn->addWidget(m_valueRule);
    lowerColumn->addWidget(m_value, 1);
    QSplitter* splitter = makePanes("elementsAndValue", Qt::Vertical, {m_elements, lower});
    splitter->setHandleWidth(6);
    splitter->setSizes({6500, 3500});
    auto* column = new QVBoxLayout(m_content);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(buildFacts());
    column->addWidget(m_encoding);
    column->addWidget(makeRule());
    column->addWidget(splitter, 1);
    body()->addWidget(m_content, 1);
    body()->addWidget(m_placeholder, 1);

    m_slow.setSingleShot(true);
    m_slow.setInterval(150ms);
    connect(&m_slow, &QTimer::timeout, this, &KeyPanel::showState);
    connect(m_reader, &models::KeyReader::changed, this, [this] {
        // The last key stays for a moment, so that going through the list does not flicker.
        if (m_reader->state() == OpenKeyState::Reading && isVisible())
            m_slow.start();
        else
            showState();
    });
    connect(&context.desk, &models::ActionDesk::keyRenamed, this,
            [this](const std::string& from, const std::string& to) {
                if (from == m_reader->name())
                    open(to);
            });
    connect(&context.desk, &models::ActionDesk::serverChanged, m_reader, &models::KeyReader::reload);
    connect(m_encoding, &KeyEncodingPanel::actionChosen, &m_navigator, &Navigator::actionChosen);
    connect(m_elements, &ElementPanel::editChosen, this, &KeyPanel::edit);
    connect(m_value, &ValuePanel::changed, this,
            [this] { m_change->setVisible(!m_workspace.profile().supportOnly && m_value->reader().textEdit()); });
    showState();
}

QLayout* KeyPanel::buildFacts()
{
    m_name->setObjectName(u"keyName"_s);
    m_summary->setObjectName(u"keySummary"_s);
    m_times->setObjectName(u"keyTimes"_s);
    QFont font = monoFont();
    font.setBold(true);
    m_name->setFont(font);
    m_family->setMinimumWidth(40);
    m_session->setMinimumWidth(40);
    m_family->setToolTip(Tr::tr("Lists the keys of this family"));
    QPushButton* refresh = makeButton(Tr::tr("Refresh"), "refreshKey");
    QPushButton* more = makeButton(Tr::tr("Key"), "keyMenu");
    QMenu* menu = addMenu(more);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
    connect(refresh, &QPushButton::clicked, m_reader, &models::KeyReader::reload);
    connect(m_change, &QPushButton::clicked, this, [this] {
        if (const std::optional<models::Edit> change = m_value->reader().textEdit())
            edit(*change);
    });
    connect(m_reveal, &QPushButton::clicked, this, [this] { m_reader->setRevealed(!m_reader->isRevealed()); });
    connect(m_family, &QPushButton::clicked, this,
            [this] { emit m_navigator.keysChosen(models::Scope::of(*m_reader->details().family)); });
    connect(m_session, &QPushButton::clicked, this,
            [this] { emit m_navigator.sessionChosen(*m_reader->details().session); });
    connect(m_value, &ValuePanel::changed, this, [this] {
        const bool isMasked =
            m_value->reader().page().isMasked || (m_value->reader().value() && m_value->reader().value()->isMasked);
        m_reveal->setText(m_reader->isRevealed() ? Tr::tr("Mask credentials") : Tr::tr("Reveal credentials"));
        m_reveal->setVisible(m_reader->isRevealed() || (isMasked && !m_workspace.masksPersonalData()));
    });

    auto* facts = new QVBoxLayout;
    facts->setSpacing(3);
    QHBoxLayout* heading = makeRow({m_name, m_change, refresh, more}, 6);
    heading->setStretch(0, 1);
    facts->addLayout(heading);

    QPushButton* fold = makeButton(Tr::tr("Hide encoding"), "foldEncoding", ButtonLook::Link);
    setTone(fold, Tone::Muted);
    connect(fold, &QPushButton::clicked, this, [this, fold] {
        m_encoding->setVisible(m_encoding->isHidden());
        fold->setText(m_encoding->isHidden() ? Tr::tr("Show encoding") : Tr::tr("Hide encoding"));
    });
    QHBoxLayout* summary = makeRow({m_summary, m_reveal});
    summary->setStretch(0, 1);
    facts->addLayout(summary);
    facts->addWidget(m_times);
    facts->addLayout(makeRow({m_family, m_session, nullptr, fold}));
    return facts;
}

void KeyPanel::fillMenu(QMenu& menu)
{
    menu.clear();
    const models::KeyDetails& details = m_reader->details();
    const models::OpenKey key = details.key;
    menu.addAction(Tr::tr("Copy the name"), this, [this, key] {
        QApplication::clipboard()->setText(m_reader->isRevealed() ? escaped(key.name) : masked(escaped(key.name)));
    });
    if (details.family)
        menu.addAction(Tr::tr("Show on the Memory page"), this, [this, key] {
            emit m_navigator.memoryChosen({models::Scope::Kind::Key, key.name});
        });
    if (m_workspace.profile().supportOnly)
        return;
    menu.addSeparator();
    for (const auto kind : {models::Edit::Kind::Rename, models::Edit::Kind::Expiry}) {
        const models::Edit change{
            .kind = kind, .key = key.name, .type = key.facts.type, .deadline = key.facts.deadline};
        menu.addAction(change.title() + u'…', this, [this, change] { edit(change); });
    }
    using Kind = models::ActionRequest::Kind;
    const redis::Term type = key.facts.type;
    for (const Kind kind : {Kind::Trim, Kind::Unlink}) {
        if (kind == Kind::Trim && type != redis::types::list && type != redis::types::zset &&
            type != redis::types::stream)
            continue;
        models::ActionRequest request{
            .kind = kind, .subject = models::format::name(key.name), .keys = models::listOf(std::vector{key.name})};
        request.withDefaultsOf(details.rule);
        menu.addAction(models::kindTitle(kind) + u'…', this,
                       [this, request] { emit m_navigator.actionChosen(request); });
    }
}

void KeyPanel::edit(models::Edit edit)
{
    edit.holder = m_reader->details().key.holder;
    if (m_reader->state() == OpenKeyState::Open)
        askForEdit(this, m_navigator, edit, m_workspace.masking());
}

void KeyPanel::showState()
{
    m_slow.stop();
    const OpenKeyState state = m_reader->state();
    m_content->setVisible(state == OpenKeyState::Open);
    m_placeholder->setVisible(state != OpenKeyState::Open);
    if (state == OpenKeyState::Open) {
        showFacts();
        return showContent();
    }
    m_elements->close();
    m_value->say({});
    const QString name = masked(models::format::name(m_reader->name()));
    const auto reload = [this] { m_reader->reload(); };
    if (state == OpenKeyState::Closed)
        m_placeholder->say(Tr::tr("Choose a key"),
                           Tr::tr("Or type its exact name and press Enter, even before the scan has met it."));
    else if (state == OpenKeyState::Reading)
        m_placeholder->say(Tr::tr("Reading…"), name);
    else if (state == OpenKeyState::Missing)
        m_placeholder->say(Tr::tr("There is no such key"),
                           Tr::tr("%1 has expired, was removed, or never existed.").arg(name), Tr::tr("Look again"),
                           reload);
    else
        m_placeholder->say(Tr::tr("The key cannot be read"), m_reader->failure().text(), Tr::tr("Try again"), reload);
}

void KeyPanel::showFacts()
{
    const models::KeyDetails& details = m_reader->details();
    const models::OpenKey& key = details.key;
    m_name->setText(key.maskedName(key.name));
    m_summary->setText(details.summary() +
                       (models::isJavaName(key.name) ? u" · "_s + Tr::tr("name serialized by Java") : QString()));
    QString times = models::format::expiry(key.facts.deadline);
    times[0] = times[0].toUpper();
    if (details.lastUse)
        times += u" · "_s +
                 Tr::tr("last used %1 ago")
                     .arg(models::format::roughDuration(std::chrono::milliseconds(redis::now() - *details.lastUse)));
    m_times->setText(times);
    const auto link = [](QPushButton* button, const QString& form, const std::optional<QString>& name) {
        button->setVisible(name.has_value());
        button->setText(literalCaption(form.arg(models::format::oneLine(masked(name.value_or(QString())), 32))));
    };
    const std::optional<models::FamilyName>& family = details.family;
    link(m_family, Tr::tr("Family: %1"),
         !family ? std::nullopt
                 : std::optional(family->title.isEmpty() ? models::format::name(family->pattern) : family->title));
    link(m_session, Tr::tr("Session: %1"),
         details.session ? std::optional(details.session->displayName()) : std::nullopt);
    m_encoding->setKey(key.name);
}

void KeyPanel::showContent()
{
    const models::OpenKey& key = m_reader->details().key;
    m_elements->setVisible(key.hasElements());
    m_valueRule->setVisible(key.hasElements());
    if (key.hasElements())
        return m_elements->open(key);
    m_elements->close();
    if (key.isOneValue())
        m_value->open(key);
    else
        m_value->say(Tr::tr("No viewer for the type %1").arg(models::typeWord(key.facts.type)),
                     m_workspace.profile().supportOnly
                         ? QString()
                         : Tr::tr("It comes from a module or a newer server. From the Key menu, it can "
                                  "still be renamed, given an expiry or deleted."));
}

void KeyPanel::showEvent(QShowEvent* /*event*/)
{
    m_reader->setActive(true);
}

void KeyPanel::hideEvent(QHideEvent* /*event*/)
{
    m_reader->setActive(false);
}

} // namespace views
