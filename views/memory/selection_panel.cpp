#include "views/memory/selection_panel.h"

#include "models/common/format.h"
#include "views/charts/histogram.h"
#include "views/charts/share_bar.h"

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

} // namespace

SelectionPanel::SelectionPanel()
    : m_title(new ElidedLabel(Tone::Plain, Qt::ElideMiddle)), m_name(new ElidedLabel(Tone::Muted, Qt::ElideMiddle)),
      m_figures(makeParagraph()), m_openSession(makeButton(Tr::tr("Open session"), "openSession", ButtonLook::Primary)),
      m_encodings(new ShareBar), m_noEncodings(makeParagraph({}, Tone::Muted)), m_sizes(new Histogram),
      m_noSizes(makeParagraph({}, Tone::Muted)), m_expiries(new Histogram)
{
    m_title->setFont(boldFont(1.1));
    m_title->setObjectName(u"selectionTitle"_s);
    m_name->setFont(monoFont());
    m_figures->setObjectName(u"selectionFigures"_s);
    m_encodings->setObjectName(u"encodings"_s);
    m_sizes->setObjectName(u"sizes"_s);
    m_expiries->setObjectName(u"expiries"_s);
    m_openSession->hide();

    body()->setSpacing(6);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_title, m_name, m_figures})
        body()->addWidget(widget);
    body()->addLayout(makeRow({m_openSession, nullptr}));
    body()->addWidget(makeRule());
    body()->addLayout(chartTitle(Tr::tr("Encodings"), Tr::tr("share of keys")));
    body()->addWidget(m_encodings);
    body()->addWidget(m_noEncodings);
    body()->addLayout(chartTitle(Tr::tr("Key sizes"), Tr::tr("up to")));
    body()->addWidget(m_sizes, 10);
    body()->addWidget(m_noSizes);
    body()->addLayout(chartTitle(Tr::tr("Time to expiry"), Tr::tr("within")));
    body()->addWidget(m_expiries, 10);
    body()->addStretch(1);
    connect(m_openSession, &QPushButton::clicked, this, [this] { emit sessionChosen(*m_session); });
}

void SelectionPanel::present(const models::Slice& slice, const models::Distribution& spread,
                             const models::Keyspace& keyspace)
{
    const models::Coverage& coverage = keyspace.coverage();
    const models::Totals& totals = spread.totals;
    m_title->setText(slice.title.isEmpty() ? slice.label : slice.title);
    m_name->setText(slice.label);
    m_name->setVisible(!slice.title.isEmpty() && !slice.label.isEmpty());

    QStringList figures;
    if (coverage.hasSizes())
        figures += totals.bytesText();
    if (spread.onlyKey) {
        const redis::KeyFacts& facts = keyspace.facts(*spread.onlyKey);
        figures << escaped(facts.type.name())
                << (facts.type.isKnown() ? models::format::expiry(facts.deadline)
                                         : Tr::tr("this user may not look at it"));
    } else {
        figures += totals.keysText();
        if (coverage.hasSizes() && totals.keys > totals.unsized)
            figures +=
                Tr::tr("%1 each").arg(models::format::bytes(totals.bytes / uint64_t(totals.keys - totals.unsized)));
    }
    figures.removeAll(QString());
    m_figures->setText(figures.join(u" · "_s));
    m_session = slice.session;
    m_openSession->setVisible(m_session.has_value());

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
