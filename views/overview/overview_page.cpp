#include "views/overview/overview_page.h"

#include "views/common/file_dialogs.h"
#include "views/common/privacy.h"
#include "views/common/severity.h"
#include "views/overview/biggest_keys_card.h"
#include "views/overview/composition_card.h"
#include "views/overview/figure_tile.h"
#include "views/overview/frameworks_card.h"
#include "views/overview/priorities_card.h"

#include <QDate>
#include <QDesktopServices>
#include <QDir>
#include <QLineEdit>
#include <QUrl>

namespace views {

namespace {

constexpr int overviewGap = 12;

} // namespace

OverviewPage::OverviewPage(const PageContext& context)
    : m_context(context), m_feed(context.workspace, context.auditor, context.monitor), m_verdict(makeHeading({}, 1.4)),
      m_server(new ElidedLabel(Tone::Muted)), m_export(makeButton(Tr::tr("Export a report…"), "exportReport")),
      m_exported(new Notice("exported")), m_surge(new Notice("surge")),
      m_priorities(new PrioritiesCard(context, m_feed)), m_frameworks(new FrameworksCard(context, m_feed)),
      m_biggest(new BiggestKeysCard(context, m_feed)), m_composition(new CompositionCard(context, m_feed))
{
    setObjectName(u"overview"_s);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(overviewGap);
    column->addLayout(buildHeader());
    column->addWidget(m_exported);
    column->addWidget(m_surge);
    if (context.workspace.profile().supportOnly)
        column->addWidget(buildFinder());
    column->addLayout(buildTiles());
    column->addLayout(buildCards(), 1);

    connect(&m_feed, &models::OverviewFeed::changed, this, &OverviewPage::refresh);
    connect(&context.workspace, &models::Workspace::maskingChanged, this, &OverviewPage::refresh, Qt::QueuedConnection);
    connect(&context.workspace, &models::Workspace::serverChanged, this, &OverviewPage::showLiveFigures);
    connect(&context.monitor, &models::Monitor::sampled, this, &OverviewPage::showLiveFigures);
    connect(m_export, &QPushButton::clicked, this, &OverviewPage::askWhereToExport);
}

QLayout* OverviewPage::buildHeader()
{
    m_verdict->setObjectName(u"verdict"_s);
    m_server->setObjectName(u"serverFacts"_s);
    m_export->setToolTip(
        Tr::tr("One HTML file with these figures, charts and all findings. It holds no conversation."));
    QPushButton* timeouts = makeButton(Tr::tr("Commands timing out?"), "whyTimeouts");
    connect(timeouts, &QPushButton::clicked, &m_context.navigator, &Navigator::timeoutGuideChosen);
    auto* words = new QVBoxLayout;
    words->setContentsMargins(4, 0, 0, 0);
    words->setSpacing(2);
    words->addWidget(m_verdict);
    words->addWidget(m_server);
    QHBoxLayout* row = makeRow({timeouts, m_export});
    row->insertLayout(0, words, 1);
    return row;
}

QWidget* OverviewPage::buildFinder()
{
    auto* field = new QLineEdit;
    field->setObjectName(u"findUser"_s);
    field->setAccessibleName(Tr::tr("Find a conversation"));
    field->setPlaceholderText(Tr::tr("A user id, a session id, or words that were said"));
    QPushButton* find = makeButton(Tr::tr("Find"), "find", ButtonLook::Primary);
    const auto submit = [this, field] {
        if (const QString text = field->text().trimmed(); text.isEmpty()) {
            field->setFocus();
        } else {
            field->clear();
            emit m_context.navigator.searchChosen(text);
        }
    };
    connect(field, &QLineEdit::returnPressed, this, submit);
    connect(find, &QPushButton::clicked, this, submit);
    setFocusProxy(field);
    auto* card = new Card;
    card->body()->addLayout(makeRow({makeHeading(Tr::tr("Find a conversation"), 1.15), field, find}, overviewGap));
    return card;
}

QLayout* OverviewPage::buildTiles()
{
    QHBoxLayout* row = makeRow({}, overviewGap);
    const auto add = [&](const char* name, Page page, const QString& explanation) {
        row->addWidget(m_tiles.emplace_back(new FigureTile(name, explanation)), 1);
        connect(m_tiles.back(), &FigureTile::clicked, this,
                [this, page] { emit m_context.navigator.pageChosen(page); });
    };
    add("memoryTile", Page::Memory,
        Tr::tr("What the whole server uses: all its databases, and its own buffers. Opens the Memory page."));
    add("sessionsTile", Page::Sessions,
        Tr::tr("A session is one conversation, with what the agent remembers of it. Opens the Sessions page."));
    add("keysTile", Page::Keys, Tr::tr("A family is the keys whose names follow one pattern. Opens the Keys page."));
    add("expiryTile", Page::Memory,
        Tr::tr("These keys stay until something deletes them, as some are meant to. Opens the Memory page."));
    add("hitRateTile", Page::Health,
        Tr::tr("How often applications find the key that they ask for. Agent Lens's own lookups are left out. Opens "
               "the Health page."));
    return row;
}

QLayout* OverviewPage::buildCards()
{
    auto* left = new QVBoxLayout;
    left->setSpacing(overviewGap);
    left->addWidget(m_priorities);
    left->addWidget(m_frameworks);
    left->addWidget(m_biggest, 1);
    m_biggest->hide();
    m_priorities->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (QWidget* card : std::initializer_list<QWidget*>{m_frameworks, m_biggest, m_composition})
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_composition->installEventFilter(this);
    m_frameworks->installEventFilter(this);
    QHBoxLayout* row = makeRow({}, overviewGap);
    row->addLayout(left, 11);
    row->addWidget(m_composition, 9);
    return row;
}

void OverviewPage::fitBiggestKeys()
{
    const int frameworks = m_frameworks->hasHeightForWidth() ? m_frameworks->heightForWidth(m_frameworks->width())
                                                             : m_frameworks->sizeHint().height();
    const int room = m_composition->height() - m_priorities->height() - frameworks - overviewGap * 2;
    m_biggest->setVisible(!m_feed.overview().biggestKeys.empty() && room >= m_biggest->minimumSizeHint().height());
}

bool OverviewPage::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        QMetaObject::invokeMethod(this, &OverviewPage::fitBiggestKeys, Qt::QueuedConnection);
    return false;
}

void OverviewPage::askWhereToExport()
{
    askWhereToSave(this, Tr::tr("Export a report"),
                   u"redis-report-%1.html"_s.arg(QDate::currentDate().toString(Qt::ISODate)),
                   [this](const QString& path) { exportTo(path); });
}

void OverviewPage::exportTo(const QString& path)
{
    const bool isChecked = m_context.auditor.findingsOf(*m_context.workspace.keyspace()) != nullptr;
    m_export->setEnabled(false);
    m_feed.exportReport(path, [this, path, isChecked](const std::optional<redis::Failure>& failure) {
        m_export->setEnabled(true);
        if (failure)
            return m_exported->say(failure->text(), Tone::Danger, Tr::tr("Choose another place"),
                                   [this] { askWhereToExport(); });
        const QString saved = isChecked ? Tr::tr("The report was saved as %1.")
                                        : Tr::tr("The report was saved as %1, without findings: the checks have not "
                                                 "finished.");
        m_exported->say(saved.arg(QDir::toNativeSeparators(path)), isChecked ? Tone::Accent : Tone::Warning,
                        Tr::tr("Open it"), [this, path] {
                            m_exported->clear();
                            QDesktopServices::openUrl(QUrl::fromLocalFile(path));
                        });
    });
}

void OverviewPage::showEvent(QShowEvent* /*event*/)
{
    m_feed.setActive(true);
    // Only at first: later, someone who is walking down the sidebar keeps the keyboard.
    if (!std::exchange(m_wasShown, true) && focusProxy())
        setFocus();
}

void OverviewPage::hideEvent(QHideEvent* /*event*/)
{
    m_feed.setActive(false);
    m_exported->clear();
}

void OverviewPage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        refresh();
}

void OverviewPage::refresh()
{
    if (!isVisible())
        return;
    showLiveFigures();
    // Support staff cannot act on it, and need the room for their search.
    m_surge->say(m_context.workspace.profile().supportOnly ? QString() : masked(m_feed.overview().surge), Tone::Warning,
                 Tr::tr("See what grew"), [this] { emit m_context.navigator.growthChosen(); });
    m_priorities->refresh();
    m_frameworks->refresh();
    m_biggest->refresh();
    m_composition->refresh();
    fitBiggestKeys();
}

void OverviewPage::showLiveFigures()
{
    if (!isVisible())
        return;
    const std::array figures = m_feed.figures();
    for (size_t tile = 0; tile < figures.size(); ++tile)
        m_tiles[tile]->setFigure(figures[tile]);
    m_server->setText(m_context.workspace.linkFailure() ? Tr::tr("These are the last figures that were read.")
                                                        : models::describeServer(m_context.workspace.server()));
    showVerdict();
}

void OverviewPage::showVerdict()
{
    const models::Workspace& workspace = m_context.workspace;
    const models::Findings& findings = *m_feed.overview().findings;
    const auto say = [this](const QString& text, Tone tone) {
        m_verdict->setText(text);
        setTone(m_verdict, tone);
    };
    if (workspace.linkFailure())
        return say(Tr::tr("The server is not answering"), Tone::Danger);
    if (workspace.isScanning())
        return say(Tr::tr("Counting keys…"), Tone::Plain);
    if (workspace.keyspace()->coverage().state == models::Coverage::State::Failed)
        return say(Tr::tr("The scan failed"), Tone::Danger);
    if (findings.keyspace != workspace.keyspace()) {
        const bool isWorking = m_context.auditor.isWorking() || !m_feed.isCurrent();
        return isWorking ? say(Tr::tr("Checking for problems…"), Tone::Plain)
                         : say(Tr::tr("Not checked for problems"), Tone::Warning);
    }
    const models::OverallVerdict verdict = models::overallVerdict(findings);
    say(verdict.text, verdict.worst ? toneOf(*verdict.worst) : Tone::Good);
}

} // namespace views
