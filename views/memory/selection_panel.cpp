#include "views/memory/selection_panel.h"

#include "models/common/format.h"
#include "models/findings/advice.h"
#include "views/charts/histogram.h"
#include "views/charts/share_bar.h"
#include "views/common/item_list.h"
#include "views/common/privacy.h"
#include "views/common/severity.h"

#include <QMenu>

namespace views {

namespace {

std::vector<Share> sharesOf(std::vector<models::Bucket> buckets, bool hasSizes, size_t most = SIZE_MAX)
{
    for (; buckets.size() > most; buckets.pop_back()) {
        models::Bucket& rest = buckets[buckets.size() - 2];
        rest = {Tr::tr("others"), rest.keys + buckets.back().keys, rest.bytes + buckets.back().bytes};
    }
    int64_t keys = 0;
    for (const models::Bucket& bucket : buckets)
        keys += bucket.keys;
    std::vector<Share> shares;
    shares.reserve(buckets.size());
    for (const models::Bucket& bucket : buckets) {
        const QString detail =
            models::format::keys(bucket.keys) + (hasSizes ? u" · "_s + models::format::bytes(bucket.bytes) : QString());
        shares.push_back({bucket.label, keys == 0 ? 0 : double(bucket.keys) / double(keys), detail});
    }
    return shares;
}

QHBoxLayout* chartTitle(const QString& title, const QString& unit)
{
    QLabel* note = makeLabel(unit, Tone::Muted);
    note->setFont(smallFont());
    QHBoxLayout* row = makeRow({makeHeading(title), nullptr, note});
    row->setContentsMargins(0, 6, 0, 0);
    return row;
}

/// How a key compares with the rest of its family, as a line of its own.
QString standingOf(const models::Keyspace& keyspace, models::KeyIndex key)
{
    const models::Totals& family = keyspace.families()[keyspace.familyIndex(key)].seen;
    const int64_t others = family.keys - family.unsized - 1;
    if (others < 1 || !keyspace.coverage().isWhole())
        return {};
    const uint64_t each = (family.bytes - keyspace.facts(key).bytes) / uint64_t(others);
    return u'\n' + Tr::tr("The other keys of its family average %1.").arg(models::format::bytes(each));
}

} // namespace

SelectionPanel::SelectionPanel(bool mayChange)
    : m_title(new ElidedLabel(Tone::Plain, Qt::ElideMiddle)), m_name(new ElidedLabel(Tone::Muted, Qt::ElideMiddle)),
      m_figures(makeParagraph()), m_openSession(makeButton(Tr::tr("Open session"), "openSession", ButtonLook::Primary)),
      m_showKeys(makeButton({}, "showKeys")),
      m_growth(makeButton(Tr::tr("Growth ›"), "familyGrowth", ButtonLook::Link)),
      m_whyEncodings(makeButton(Tr::tr("Why, and savings ›"), "familyEncodings", ButtonLook::Link)),
      m_mayChange(mayChange), m_describe(makeButton(Tr::tr("Describe this family…"), "describe")),
      m_change(makeButton(Tr::tr("Actions"), "selectionActions")),
      m_findings(new ItemList("familyFindings", Tr::tr("Findings"))),
      m_adviceTitle(makeHeading(Tr::tr("What to change in the application"))), m_advice(makeParagraph()),
      m_code(makeParagraph({}, Tone::Accent)), m_encodings(new ShareBar), m_noEncodings(makeParagraph({}, Tone::Muted)),
      m_sizes(new Histogram), m_noSizes(makeParagraph({}, Tone::Muted)), m_expiries(new Histogram),
      m_charts(buildCharts())
{
    m_title->setFont(boldFont(1.1));
    m_title->setObjectName(u"selectionTitle"_s);
    m_name->setFont(monoFont());
    m_figures->setObjectName(u"selectionFigures"_s);
    m_advice->setObjectName(u"advice"_s);
    m_code->setObjectName(u"adviceCode"_s);
    m_code->setFont(monoFont());
    m_code->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A line of code has few places to break at, and must not widen the panel.
    m_code->setMinimumWidth(1);
    m_openSession->hide();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    QHBoxLayout* titleRow = makeRow({m_title, m_growth});
    titleRow->setStretch(0, 1);
    column->addLayout(titleRow);
    column->addWidget(m_name);
    column->addWidget(m_figures);
    column->addLayout(makeRow({m_openSession, m_showKeys, m_change, nullptr}, 6));
    column->addWidget(m_describe, 0, Qt::AlignLeft);
    connect(m_showKeys, &QPushButton::clicked, this, &SelectionPanel::wantsKeys);
    connect(m_growth, &QPushButton::clicked, this, [this] { emit wantsGrowth(m_family); });
    connect(m_whyEncodings, &QPushButton::clicked, this, [this] { emit wantsEncodings(m_family); });
    connect(m_describe, &QPushButton::clicked, this, &SelectionPanel::wantsDescription);
    column->addWidget(m_findings);
    m_findings->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    connect(m_findings, &ItemList::chosen, this, &SelectionPanel::findingChosen);
    QMenu* menu = addMenu(m_change);
    using Kind = models::ActionRequest::Kind;
    for (const Kind kind : {Kind::SetExpiry, Kind::ChangeExpiry, Kind::RemoveExpiry, Kind::Trim, Kind::Unlink})
        menu->addAction(models::kindTitle(kind) + u'…', this, [this, kind] { emit kindChosen(kind); });
    for (QLabel* label : {m_adviceTitle, m_advice, m_code})
        column->addWidget(label);
    column->addWidget(m_charts, 20);
    column->addStretch(1);
    connect(m_openSession, &QPushButton::clicked, this, [this] { emit sessionChosen(*m_session); });
    for (QPushButton* button : {m_openSession, m_showKeys, m_growth, m_describe}) {
        m_verbs.emplace_back(button, new QAction(this));
        connect(m_verbs.back().second, &QAction::triggered, button, &QPushButton::click);
    }
}

QWidget* SelectionPanel::buildCharts()
{
    m_encodings->setObjectName(u"encodings"_s);
    m_sizes->setObjectName(u"sizes"_s);
    m_expiries->setObjectName(u"expiries"_s);
    m_encodings->setAccessibleName(Tr::tr("Encodings"));
    m_sizes->setAccessibleName(Tr::tr("Key sizes"));
    m_expiries->setAccessibleName(Tr::tr("Time to expiry"));
    auto* charts = new QWidget;
    auto* column = new QVBoxLayout(charts);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(makeRule());
    QHBoxLayout* encodingsTitle = chartTitle(Tr::tr("Encodings"), Tr::tr("share of keys"));
    encodingsTitle->insertWidget(1, m_whyEncodings);
    column->addLayout(encodingsTitle);
    column->addWidget(m_encodings);
    column->addWidget(m_noEncodings);
    column->addLayout(chartTitle(Tr::tr("Key sizes"), Tr::tr("up to")));
    column->addWidget(m_sizes, 10);
    column->addWidget(m_noSizes);
    column->addLayout(chartTitle(Tr::tr("Time to expiry"), Tr::tr("within")));
    column->addWidget(m_expiries, 10);
    return charts;
}

QList<QAction*> SelectionPanel::verbs() const
{
    QList<QAction*> all;
    for (const auto& verb : m_verbs)
        all += verb.second;
    return all + m_change->menu()->actions();
}

void SelectionPanel::showAdvice()
{
    const models::Advice& advice = m_ofFinding.text.isEmpty() ? m_onDefaults : m_ofFinding;
    m_advice->setText(advice.text);
    m_code->setText(advice.code);
    m_adviceTitle->setVisible(!advice.text.isEmpty());
    m_advice->setVisible(!advice.text.isEmpty());
    m_code->setVisible(!advice.code.isEmpty());
}

void SelectionPanel::listFindings(const std::vector<const models::Finding*>& findings)
{
    std::vector<ListItem> items;
    items.reserve(findings.size());
    for (const models::Finding* finding : findings)
        items.push_back({.title = finding->rule->title,
                         .trailing = severityTitle(finding->severity) + u" ›"_s,
                         .detail = finding->seen,
                         .titleTone = toneOf(finding->severity),
                         .isBold = true,
                         .tip = finding->seen});
    m_findings->setItems(std::move(items));
    m_findings->clearSelection();
    m_findings->setVisible(!findings.empty());
    m_ofFinding = findings.empty() ? models::Advice() : findings.front()->advice;
    showAdvice();
}

void SelectionPanel::present(const models::Slice& slice, const models::Distribution& spread,
                             const models::Keyspace& keyspace)
{
    const models::Coverage& coverage = keyspace.coverage();
    const models::Totals& totals = spread.totals;
    m_title->setText(slice.title.isEmpty() ? masked(slice.label) : slice.title);
    m_name->setText(masked(slice.label));
    const bool isFamily = slice.scope.kind == models::Scope::Kind::Family;
    const auto family = std::ranges::find_if(keyspace.families(), [&](const models::Family& other) {
        return isFamily && models::Scope::of(other) == slice.scope;
    });
    m_describe->setVisible(family != keyspace.families().end() &&
                           (!family->rule || family->rule->layout->isRecognised));
    const bool isKey = slice.scope.kind == models::Scope::Kind::Key;
    m_showKeys->setText(isKey ? Tr::tr("Open key") : Tr::tr("Show keys"));
    m_family = slice.scope;
    m_growth->setVisible(isFamily);
    m_whyEncodings->setVisible(family != keyspace.families().end() && !spread.encodings.empty());
    m_name->setVisible(!slice.title.isEmpty() && !slice.label.isEmpty());

    QStringList figures;
    if (coverage.hasSizes() || coverage.hasLengths)
        figures += totals.bytesText();
    if (spread.onlyKey) {
        const redis::KeyFacts& facts = keyspace.facts(*spread.onlyKey);
        figures << escaped(facts.type.name()) << escaped(facts.encoding.name())
                << (facts.type.isKnown() ? models::format::expiry(facts.deadline)
                                         : Tr::tr("this user may not look at it"));
    } else {
        figures += totals.keysText();
        if (coverage.hasSizes() && totals.keys > totals.unsized)
            figures +=
                Tr::tr("%1 each").arg(models::format::bytes(totals.bytes / uint64_t(totals.keys - totals.unsized)));
    }
    figures.removeAll(QString());
    m_figures->setText(figures.join(u" · "_s) + (spread.onlyKey ? standingOf(keyspace, *spread.onlyKey) : QString()));
    m_change->setVisible(m_mayChange && (!slice.scope.name.empty() || slice.key));
    m_session = slice.session;
    m_openSession->setVisible(m_session.has_value());
    for (const auto& [button, action] : m_verbs) {
        action->setText(button == m_growth ? Tr::tr("Growth") : button->text());
        action->setVisible(!button->isHidden());
    }
    for (QAction* action : m_change->menu()->actions())
        action->setVisible(!m_change->isHidden());
    m_onDefaults = family == keyspace.families().end() ? models::Advice() : models::adviceOnDefaults(*family);
    showAdvice();
    // One key makes no distribution.
    m_charts->setVisible(!isKey);
    showCharts(spread, coverage);
}

void SelectionPanel::showCharts(const models::Distribution& spread, const models::Coverage& coverage)
{
    const models::Totals& totals = spread.totals;
    // Counts behind the bars are of the keys seen, which would clash with projected totals.
    const auto finished = [&](std::vector<Share> shares) {
        for (Share& part : shares)
            part.detail = totals.keysAreEstimated ? Tr::tr("of the keys seen") : part.detail;
        return shares;
    };
    m_encodings->setShares(finished(sharesOf(spread.encodings, coverage.hasSizes(), 5)));
    m_encodings->setVisible(!spread.encodings.empty());
    m_noEncodings->setText(Tr::tr("Unavailable: the server does not answer OBJECT ENCODING for these keys."));
    m_noEncodings->setVisible(spread.encodings.empty() && totals.keys > 0);
    m_sizes->setShares(finished(sharesOf(spread.sizes, true)));
    m_sizes->setVisible(coverage.hasSizes());
    m_noSizes->setText(Tr::tr("Unavailable: %1.").arg(coverage.whyNoSizes));
    m_noSizes->setVisible(!coverage.hasSizes());
    std::vector<Share> expiries = finished(sharesOf(spread.expiries, coverage.hasSizes()));
    if (!expiries.empty())
        expiries.back().tone = Tone::Warning;
    m_expiries->setShares(std::move(expiries));
}

} // namespace views
