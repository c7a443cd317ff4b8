#include "views/search/search_page.h"

#include "models/sessions/explain.h"
#include "views/common/painting.h"
#include "views/common/privacy.h"
#include "views/common/row_table.h"
#include "views/search/user_panel.h"

#include <QStyledItemDelegate>

namespace views {

namespace {

class HitDelegate : public QStyledItemDelegate {
public:
    HitDelegate(const models::Searcher& searcher, QObject* parent) : QStyledItemDelegate(parent), m_searcher(searcher)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const models::SearchHit& hit = m_searcher.hit(index.row());
        const Theme& colors = theme();
        const std::array matches{Tr::tr("session id"),     Tr::tr("key"), Tr::tr("part of an id"), Tr::tr("user"),
                                 Tr::tr("part of a user"), Tr::tr("said")};
        drawRowBackground(*painter, option);
        QRect line = RowTable::lineOf(option, 0);
        takeRightPill(*painter, line, matches[size_t(hit.match)], Tone::Muted);
        takeRightText(*painter, line, hit.session.layout->title, smallFont(), colors.muted);
        drawLine(*painter, line, masked(hit.session.displayName()), monoFont(), colors.accent, Qt::ElideMiddle);

        line = RowTable::lineOf(option, 1);
        const QFontMetrics& metrics = option.fontMetrics;
        const QString before = metrics.elidedText(hit.snippet.left(hit.matchStart), Qt::ElideLeft, line.width() / 2);
        const QRect match(line.left() + metrics.horizontalAdvance(before) - 1, line.top() + 1,
                          metrics.horizontalAdvance(hit.snippet.mid(hit.matchStart, hit.matchLength)) + 2,
                          line.height() - 2);
        if (hit.matchLength > 0)
            fillRounded(*painter, match.intersected(line.adjusted(-1, 0, 0, 0)), colors.highlight, 3);
        drawLine(*painter, line, before + hit.snippet.mid(hit.matchStart), option.font, colors.text);
    }

private:
    const models::Searcher& m_searcher;
};

} // namespace

SearchPage::SearchPage(models::Workspace& workspace)
    : m_workspace(workspace), m_searcher(new models::Searcher(workspace, this)), m_status(new ElidedLabel(Tone::Muted)),
      m_stop(makeButton(Tr::tr("Stop"), "stopSearch", ButtonLook::Link)), m_notice(new Notice("searchNotice")),
      m_results(new RowTable("results", Tr::tr("Results"), 2)), m_placeholder(new Placeholder("noResults"))
{
    m_status->setObjectName(u"searchStatus"_s);
    m_results->setModel(m_searcher);
    m_results->setItemDelegate(new HitDelegate(*m_searcher, this));
    auto* card = new Card(Tr::tr("Search"));
    card->titleRow()->addWidget(m_status);
    card->titleRow()->addWidget(m_stop);
    card->body()->addWidget(m_notice);
    card->body()->addWidget(m_results, 1);
    card->body()->addWidget(m_placeholder, 1);
    auto* user = new UserPanel(*m_searcher, !workspace.profile().supportOnly);
    setHandleWidth(12);
    setChildrenCollapsible(false);
    addWidget(card);
    addWidget(user);
    setSizes({5000, 5000});

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(300ms);
    connect(&m_typingPause, &QTimer::timeout, this, [this] { m_searcher->search(m_typed); });
    connect(m_searcher, &models::Searcher::statusChanged, this, &SearchPage::showStatus);
    connect(&workspace, &models::Workspace::keyspaceChanged, this, [this] {
        if (isVisible())
            m_searcher->catchUp();
    });
    connect(m_stop, &QPushButton::clicked, m_searcher, &models::Searcher::stop);
    for (const auto chosen : {&QTableView::clicked, &QTableView::activated})
        connect(m_results, chosen, this,
                [this](const QModelIndex& index) { emit hitChosen(m_searcher->hit(index.row()), m_searcher->text()); });
    connect(user, &UserPanel::actionChosen, this, &SearchPage::actionChosen);
    connect(user, &UserPanel::sessionChosen, this,
            [this](const models::SessionRef& session, const std::string& dialogueKey) {
                emit hitChosen({.session = session, .dialogueKey = dialogueKey}, {});
            });
    showStatus();
}

void SearchPage::showEvent(QShowEvent* event)
{
    QSplitter::showEvent(event);
    m_searcher->catchUp();
}

void SearchPage::type(const QString& text)
{
    m_typed = text;
    m_typingPause.start();
    showStatus();
}

void SearchPage::submit(const QString& text)
{
    m_typed = text;
    m_typingPause.stop();
    if (m_notice->isVisible() && !m_workspace.mayReadContent() && !text.trimmed().isEmpty())
        m_workspace.allowReadingContent();
    m_searcher->search(text);
}

void SearchPage::showStatus()
{
    const bool isBlank = m_searcher->text().isEmpty();
    m_status->setText(isBlank ? QString() : m_searcher->status());
    m_stop->setVisible(m_searcher->isWorking());
    if (m_searcher->failure())
        m_notice->say(m_searcher->failure()->text(), Tone::Danger);
    else if (!m_workspace.mayReadContent())
        m_notice->say(Tr::tr("Only ids were searched. To find users and what was said, every session has to be read, "
                             "and on %1 that resets their idle clocks, which eviction goes by.")
                          .arg(m_workspace.server().product()),
                      Tone::Warning, Tr::tr("Search everything"), [this] { m_workspace.allowReadingContent(); });
    else
        m_notice->clear();

    m_results->setVisible(m_searcher->rowCount() > 0);
    m_placeholder->setVisible(m_searcher->rowCount() == 0);
    if (isBlank)
        m_placeholder->say(Tr::tr("Type in the box above"),
                           Tr::tr("A session id or part of one, a user id, a key, or words that were said."));
    else if (m_searcher->isWorking())
        m_placeholder->say(Tr::tr("Searching…"));
    else if (m_searcher->awaitsConsent())
        m_placeholder->say(Tr::tr("No session id matches"));
    else
        m_placeholder->say(Tr::tr("No session matches"),
                           models::explainMissing(m_workspace.source(), unescaped(m_searcher->text())));
}

} // namespace views
