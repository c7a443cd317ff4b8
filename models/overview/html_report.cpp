#include "models/overview/html_report.h"

#include "models/common/format.h"
#include "models/keyspace/census.h"
#include "models/overview/discretion.h"
#include "models/overview/report_style.h"
#include "models/overview/svg_charts.h"
#include "redis/phrases.h"

#include <QDateTime>

namespace models {

namespace {

Markup reportRow(const char* cell, std::initializer_list<Markup> cells)
{
    Markup row;
    for (const Markup& content : cells)
        row += tag(cell, {content});
    return tag("tr", {row});
}

Markup reportSection(const QString& title, std::initializer_list<Markup> content)
{
    Markup body = tag("h2", {title});
    for (const Markup& part : content)
        body += part;
    return tag("section", {body});
}

/// Lengths, which stand in for sizes elsewhere, are no memory.
QString memoryText(const Totals& totals)
{
    return totals.unsized == totals.keys ? Tr::tr("unavailable") : totals.bytesText();
}

Markup severityPill(Severity severity)
{
    return Markup::element(uR"(span class="pill %1")"_s.arg(toText(severityName(severity))), {severityTitle(severity)});
}

Markup figureTile(const Headline& figure)
{
    const std::string_view look = !figure.isKnown ? "muted" : figure.concern ? severityName(*figure.concern) : "";
    return tag("section", {tag(R"(p class="muted")", {figure.title}),
                           tag("p", {Markup::element(uR"(b class="%1")"_s.arg(toText(look)), {figure.value}),
                                     tag("small", {figure.beside})}),
                           tag("small", {figure.detail})});
}

class ReportWriter {
public:
    explicit ReportWriter(const ReportSubject& subject)
        : m_subject(subject), m_keyspace(*subject.keyspace), m_discretion(m_keyspace, subject.masking),
          m_overview(
              overviewOf(subject.keyspace, subject.findings ? subject.findings : std::make_shared<const Findings>()))
    {
    }

    QString title() const { return Tr::tr("Redis report: %1").arg(m_discretion.sentence(m_subject.name)); }

    Markup body() const
    {
        return tag("body", {header(), figures(), priorities(), composition(), frameworks(), charts(), biggestKeys(),
                            findings(), footer()});
    }

private:
    Markup header() const
    {
        const OverallVerdict verdict = m_subject.findings
                                           ? overallVerdict(*m_subject.findings)
                                           : OverallVerdict{Tr::tr("Not checked for problems"), Severity::Note};
        const QString look = verdict.worst ? toText(severityName(*verdict.worst)) : u"good"_s;
        QStringList where{m_subject.address, Tr::tr("database %1").arg(m_subject.database),
                          describeServer(*m_subject.server)};
        where.removeAll(m_subject.name);
        const QString coverage = m_discretion.sentence(describeCoverage(m_keyspace));
        const redis::Instant taken = m_keyspace.coverage().taken;
        return tag("header", {tag("h1", {title()}), Markup::element(uR"(b class="%1")"_s.arg(look), {verdict.text}),
                              tag(R"(p class="muted")", {where.join(u" · "_s)}),
                              tag(R"(p class="muted")",
                                  {taken == 0 ? coverage
                                              : Tr::tr("Scanned on %1 %2 · %3")
                                                    .arg(format::dateTime(taken),
                                                         QDateTime::fromMSecsSinceEpoch(taken).timeZoneAbbreviation(),
                                                         coverage)})});
    }

    Markup figures() const
    {
        return tag(R"(div class="figures")",
                   {figureTile(memoryFigure(m_subject.memory, m_subject.history, m_overview)),
                    figureTile(sessionsFigure(m_overview)), figureTile(keysFigure(m_keyspace)),
                    figureTile(withoutExpiryFigure(m_overview)),
                    figureTile(hitRateFigure(m_subject.hitRate, *m_subject.server, *m_overview.findings))});
    }

    Markup priorities() const
    {
        if (m_overview.priorities.empty())
            return {};
        Markup rows = reportRow("th", {Tr::tr("What"), Tr::tr("Severity"), Tr::tr("Frees about")});
        for (const Priority& priority : m_overview.priorities) {
            const Finding& finding = m_overview.findings->all[priority.finding];
            Markup what = tag("h3", {captioned(remedyTitle(finding), m_discretion.subject(finding))});
            what += tag("small", {m_discretion.sentence(finding.seen, finding)});
            const QString freed = format::bytes(priority.bytesFreed);
            rows += reportRow("td", {what, severityPill(finding.severity),
                                     priority.bytesFreed == 0 ? QString()
                                     : freesLater(finding)    ? Tr::tr("%1, as they expire").arg(freed)
                                                              : freed});
        }
        return reportSection(Tr::tr("Most worth doing"), {tag("table", {rows})});
    }

    Markup composition() const
    {
        constexpr size_t mostFamilies = 15;
        if (m_keyspace.keyCount() == 0)
            return {};
        std::vector<BarPart> bar;
        Markup rows = reportRow("th", {Tr::tr("Family"), Tr::tr("Type"), Tr::tr("Keys"), Tr::tr("No expiry"),
                                       Tr::tr("Memory"), Tr::tr("Share")});
        for (const Slice& part : m_overview.composition(mostFamilies)) {
            const QString plain = m_discretion.sentence(part.title);
            const QString pattern = part.family ? m_discretion.name(part.scope.name) : QString();
            const Totals& totals = part.totals;
            bar.push_back({plain.isEmpty() ? pattern : plain, m_overview.shareOf(part), part.family});
            Markup family = Markup::element(uR"(i class="%1")"_s.arg(seriesClass(part.family)));
            family += plain.isEmpty() ? Markup() : tag("span", {plain});
            family += tag("code", {pattern});
            rows += reportRow("td", {family, escaped(part.type.name()),
                                     format::marked(format::count(totals.keys), totals.keysAreEstimated),
                                     part.family && !part.type.isKnown()
                                         ? Tr::tr("unavailable")
                                         : format::percent(double(totals.withoutExpiry) / double(totals.keys)),
                                     memoryText(totals), m_overview.shareText(part)});
        }
        return reportSection(m_overview.isByCount() ? Tr::tr("What the keys are")
                                                    : Tr::tr("What the memory is made of"),
                             {svgSplitBar(bar), tag("table", {rows})});
    }

    Markup frameworks() const
    {
        if (m_overview.frameworks.empty()) {
            return reportSection(Tr::tr("Frameworks found"),
                                 {tag("p", {m_keyspace.coverage().isWhole()
                                                ? Tr::tr("No agent data was found in this database.")
                                                : Tr::tr("No agent data was found in the part that was scanned.")})});
        }
        Markup rows = reportRow("th", {Tr::tr("Framework"), Tr::tr("Sessions"), Tr::tr("Keys"), Tr::tr("Memory")});
        for (const Framework& framework : m_overview.frameworks) {
            Markup name = tag("span", {m_discretion.sentence(framework.title)});
            name += tag("code", {m_discretion.name(framework.largestFamily.name)});
            rows += reportRow("td",
                              {name, format::count(framework.sessions),
                               format::marked(format::count(framework.totals.keys), framework.totals.keysAreEstimated),
                               memoryText(framework.totals)});
        }
        return reportSection(Tr::tr("Frameworks found"), {tag("table", {rows})});
    }

    Markup charts() const
    {
        Markup all;
        const Distribution spread = distributionOf(m_keyspace, {});
        for (const auto& [caption, buckets] : {std::pair(Tr::tr("Keys that expire within"), spread.expiries),
                                               {Tr::tr("Keys of a size up to"), spread.sizes}}) {
            if (std::ranges::any_of(buckets, &Bucket::keys))
                all += reportSection(caption, {svgHistogram(caption, buckets)});
        }
        for (const HealthPlot& plot : healthPlots(m_subject.history, m_subject.events)) {
            if (const std::optional<Markup> chart = svgTimeChart(plot))
                all += tag("section", {tag("h2", {plot.title, tag("small", {plot.figure})}), *chart});
        }
        return tag(R"(div class="charts")", {all});
    }

    Markup biggestKeys() const
    {
        constexpr size_t mostKeys = 10;
        const std::span<const Slice> biggest = m_overview.biggestKeys;
        if (biggest.empty())
            return {};
        Markup rows = reportRow("th", {Tr::tr("Key"), Tr::tr("Type"), Tr::tr("Expiry"),
                                       m_keyspace.coverage().hasLengths ? Tr::tr("Length") : Tr::tr("Memory")});
        for (const Slice& key : biggest.first(std::min(biggest.size(), mostKeys)))
            rows += reportRow("td", {tag("code", {m_discretion.name(key.scope.name)}), escaped(key.type.name()),
                                     format::timeLeft(m_keyspace.facts(*key.key).deadline), weightText(key.totals)});
        return reportSection(biggestKeysTitle(m_keyspace.coverage()), {tag("table", {rows})});
    }

    /// A rule is explained once, with all its findings under it, in the place of its worst.
    Markup findings() const
    {
        if (!m_subject.findings)
            return {};
        const std::vector<Finding>& all = m_subject.findings->all;
        Markup articles = all.empty() ? tag("p", {Tr::tr("No findings.")}) : Markup();
        std::set<const Rule*> explained;
        for (const Finding& worst : all) {
            if (!explained.insert(worst.rule).second)
                continue;
            Markup cases;
            Markup fixes;
            std::set<std::pair<QString, QString>> advised;
            for (const Finding& finding : all) {
                if (finding.rule != worst.rule)
                    continue;
                cases += caseOf(finding);
                if (advised.emplace(finding.fix(), finding.advice.code).second)
                    fixes += adviceOf(finding);
            }
            articles +=
                tag("article", {tag("h3", {severityPill(worst.severity), worst.rule->title}), tag("ul", {cases}),
                                tag("dl", {tag("dt", {Tr::tr("Why it matters")}), tag("dd", {worst.rule->why}),
                                           tag("dt", {Tr::tr("What to change")}), fixes})});
        }
        QStringList gaps = m_subject.findings->unchecked;
        if (std::ranges::count_if(all, &Finding::bytesFreed) > 1)
            gaps.prepend(Tr::tr("One key can be in several findings, so their savings do not add up."));
        if (m_subject.findings->isPartial)
            gaps += Tr::tr("Not every key's content was checked, because on this server reading a key resets its idle "
                           "clock.");
        for (const QString& gap : gaps)
            articles += tag(R"(p class="muted")", {m_discretion.sentence(gap)});
        return reportSection(Tr::tr("Findings, worst first"), {articles});
    }

    Markup adviceOf(const Finding& finding) const
    {
        if (finding.advice.text.isEmpty())
            return tag("dd", {finding.rule->fix});
        return tag("dd", {captioned(m_discretion.subject(finding), finding.advice.text),
                          finding.advice.code.isEmpty() ? Markup() : tag("p", {tag("code", {finding.advice.code})})});
    }

    Markup caseOf(const Finding& finding) const
    {
        constexpr size_t mostExamples = 3;
        QStringList after;
        if (finding.action)
            after += finding.bytesFreed > 0 ? Tr::tr("Action: %1, which frees about %2.")
                                                  .arg(remedyTitle(finding), format::bytes(finding.bytesFreed))
                                            : Tr::tr("Action: %1.").arg(remedyTitle(finding));
        if (!finding.setting.isEmpty())
            after += Tr::tr("The setting to change: %1").arg(finding.setting);
        if (finding.isPartial)
            after += Tr::tr("Not every key was checked, so there may be more.");
        Markup examples;
        for (const std::string& key : finding.keyNames(m_keyspace, mostExamples))
            examples += tag(R"(p class="muted")", {tag("code", {m_discretion.name(key)})});
        after.prepend(
            withFullStop(captioned(m_discretion.subject(finding), m_discretion.sentence(finding.seen, finding))));
        return tag("li", {after.join(u' '), examples});
    }

    Markup footer() const
    {
        const QString masks = m_subject.masking.text ? Tr::tr("Credentials and personal data in names are masked.")
                                                     : Tr::tr("Names are not masked.");
        return tag("footer", {Tr::tr("Made by Agent Lens %1. It holds figures and the names of keys, and no stored "
                                     "value. %2 A figure marked ≈ is an estimate.")
                                  .arg(QStringLiteral(AGENTLENS_VERSION), masks)});
    }

    const ReportSubject& m_subject;
    const Keyspace& m_keyspace;
    Discretion m_discretion;
    Overview m_overview;
};

} // namespace

ReportSubject ReportSubject::of(const Profile& profile, const Source& source)
{
    return {profile.displayName(),
            profile.endpoint.address(),
            profile.endpoint.database,
            source.server,
            source.keyspace,
            nullptr,
            MemoryUse(source.server->info)};
}

std::string htmlReport(const ReportSubject& subject)
{
    const ReportWriter writer(subject);
    return uR"(<!DOCTYPE html>
<html lang="%4"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
%1<style>%2</style></head>
%3</html>
)"_s.arg(tag("title", {writer.title()}).source(), reportStyle, writer.body().source(),
         languageInUse().replace(u'_', u'-'))
        .toStdString();
}

} // namespace models
