#include "views/health/traffic_panels.h"

#include "redis/phrases.h"

namespace views {

namespace {

using FactKind = FactColumn::Kind;

QString agoText(redis::Instant at)
{
    return Tr::tr("%1 ago").arg(models::format::roughDuration(std::chrono::milliseconds(redis::now() - at)));
}

QString sentencesOf(QStringList sentences)
{
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

template <class T>
QString failureTextOf(const models::Reading<T>& reading)
{
    return reading.failure ? reading.failure->text() : QString();
}

FactRow slowGroupRow(const models::SlowGroup& group, std::chrono::microseconds slow)
{
    namespace format = models::format;
    const auto toneFor = [&](std::chrono::microseconds took) {
        return took > slow || group.command == "KEYS" ? Tone::Plain : Tone::Muted;
    };
    FactRow row{.id = group.title(),
                .tone = std::ranges::all_of(group.entries, &models::SlowEntry::isMended) ? Tone::Muted
                                                                                         : toneFor(group.longest)};
    QStringList clients;
    for (const models::SlowEntry& entry : group.entries) {
        const QString key =
            entry.place ? format::name(entry.place->key) + (entry.isKeyCut ? u"…"_s : QString()) : QString();
        const QString client = escaped(entry.client) + (entry.node.isEmpty() ? QString() : u" → "_s + entry.node);
        clients += escaped(entry.client);
        row.children.push_back(
            {.id = u"%1 %2 %3"_s.arg(row.id, key, QString::number(entry.took.count())),
             .cells = {escaped(entry.command), key, {}, models::latencyText(entry.took), {}, agoText(entry.at), client},
             .tone = entry.isMended ? Tone::Muted : toneFor(entry.took),
             .lead = entry.place && !entry.isKeyCut ? Lead::to(*entry.place) : Lead()});
    }
    clients.removeDuplicates();
    row.cells = QStringList{escaped(group.command),
                            group.family ? format::name(group.family->name) : QString(),
                            format::count(std::ssize(group.entries)),
                            models::latencyText(group.longest),
                            models::latencyText(group.total),
                            agoText(group.entries.front().at),
                            commaList(clients.mid(0, 4))};
    row.lead = row.children.front().lead;
    if (std::ranges::any_of(row.children, [&](const FactRow& entry) { return entry.lead.key != row.lead.key; }))
        row.lead = {.family = row.lead.family};
    if (row.children.size() == 1) {
        row.cells[1] = row.children.front().cells[1];
        row.cells[6] = row.children.front().cells[6];
        row.children.clear();
    }
    return row;
}

} // namespace

SlowLogPanel::SlowLogPanel(const PageContext& context, models::Examiner& examiner)
    : HealthPanel(context, examiner), m_summary(makeParagraph({}, Tone::Muted)), m_finding(new Notice("slowFinding")),
      m_setting(new SettingLine), m_table(new FactTable("slowLog", Tr::tr("Slow commands"),
                                                        {{Tr::tr("Command"), FactKind::Name, 20},
                                                         {Tr::tr("Keys"), FactKind::Name},
                                                         {Tr::tr("Calls"), FactKind::Figure, 8},
                                                         {Tr::tr("Longest"), FactKind::Figure, 10},
                                                         {Tr::tr("In all"), FactKind::Figure, 10},
                                                         {Tr::tr("Last", "latest time"), FactKind::Figure, 13},
                                                         {Tr::tr("Client"), FactKind::Words, 24}},
                                                        context.navigator))
{
    QVBoxLayout* body = makeBody();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_finding, m_summary, m_setting})
        body->addWidget(widget);
    body->addWidget(m_table, 1);
}

void SlowLogPanel::poll()
{
    if (!examiner().slowLog().isBusy)
        examiner().readSlowLog();
}

void SlowLogPanel::refresh()
{
    const models::Reading<models::SlowLog>& log = examiner().slowLog();
    const std::chrono::microseconds slow = context().auditor.marks().slowCommand;
    sayFinding(*m_finding, "slow-commands");
    m_summary->setVisible(log.value && log.value->wasRead);
    if (!log.value)
        return m_table->placeholder().say(log.failure ? Tr::tr("The slow log could not be read") : Tr::tr("Reading…"),
                                          failureTextOf(log));
    std::vector<FactRow> rows;
    for (const models::SlowGroup& group : log.value->groups())
        rows.push_back(slowGroupRow(group, slow));
    m_table->setRows(std::move(rows));
    const QString blindSpot = log.value->blindSpot(slow);
    m_summary->setText(sentencesOf(
        {Tr::tr("Commands that held up the server, by command and family. Of their arguments, only the key is kept."),
         log.value->ownEntries > 0 ? Tr::tr("Agent Lens's own are left out.") : QString(),
         log.value->pauses(slow, 24h) > 0 ? Tr::tr("Simple commands on small keys are no finding: the machine paused "
                                                   "the server, or the key has been trimmed since.")
                                          : QString(),
         std::ranges::any_of(log.value->entries, &models::SlowEntry::isMended)
             ? Tr::tr("Calls on keys that you have trimmed or deleted since are no finding.")
             : QString(),
         blindSpot, failureTextOf(log)}));
    m_setting->setSetting(log.value->whyMissing.isEmpty() && !blindSpot.isEmpty()
                              ? u"slowlog-log-slower-than %1"_s.arg(slow.count())
                              : QString());
    if (log.value->wasRead)
        m_table->placeholder().say(Tr::tr("No slow commands"), Tr::tr("The log is read again every few seconds."));
    else
        m_table->placeholder().say(
            Tr::tr("The slow log is unavailable"),
            sentencesOf({log.value->whyMissing, Tr::tr("The right to ask for is +slowlog|get.")}));
}

ClientsPanel::ClientsPanel(const PageContext& context, models::Examiner& examiner)
    : HealthPanel(context, examiner), m_summary(makeParagraph({}, Tone::Muted)),
      m_finding(new Notice("clientsFinding")), m_table(new FactTable("clients", Tr::tr("Clients"),
                                                                     {{Tr::tr("Name"), FactKind::Words},
                                                                      {Tr::tr("Address"), FactKind::Name},
                                                                      {Tr::tr("Connections"), FactKind::Figure, 13},
                                                                      {Tr::tr("Idle"), FactKind::Figure, 7},
                                                                      {Tr::tr("Blocked"), FactKind::Figure, 9},
                                                                      {Tr::tr("Memory"), FactKind::Figure, 10},
                                                                      {Tr::tr("Oldest"), FactKind::Figure, 9},
                                                                      {Tr::tr("Last commands"), FactKind::Name}},
                                                                     context.navigator))
{
    QPushButton* again = makeButton(Tr::tr("Read again"), "readClients");
    connect(again, &QPushButton::clicked, &examiner, &models::Examiner::readClients);
    QVBoxLayout* body = makeBody();
    body->addWidget(m_finding);
    QHBoxLayout* row = makeRow({m_summary, again});
    row->setStretch(0, 1);
    body->addLayout(row);
    body->addWidget(m_table, 1);
}

void ClientsPanel::poll()
{
    // Listing thousands of clients is a slow command itself.
    const bool areFew = context().monitor.history().latest(models::Measure::Clients).value_or(0) < 1000;
    if (!examiner().clients().isBusy && (areFew || !examiner().clients().value))
        examiner().readClients();
}

void ClientsPanel::refresh()
{
    namespace format = models::format;
    constexpr size_t mostRows = 500;
    const models::Reading<models::Clients>& clients = examiner().clients();
    sayFinding(*m_finding, "client-limit");
    if (!clients.value)
        return m_table->placeholder().say(
            clients.failure ? Tr::tr("The clients could not be listed") : Tr::tr("Reading…"), failureTextOf(clients));
    const std::span<const models::ClientGroup> groups = clients.value->groups;
    std::vector<FactRow> rows;
    for (const models::ClientGroup& group : groups.first(std::min(groups.size(), mostRows))) {
        const QString name = group.isOwn()        ? Tr::tr("Agent Lens")
                             : group.name.empty() ? Tr::tr("(no name)")
                                                  : escaped(group.name);
        rows.push_back({.id = group.title(),
                        .cells = {group.library.empty() ? name : u"%1 · %2"_s.arg(name, escaped(group.library)),
                                  escaped(group.host), format::count(group.connections), format::count(group.idle),
                                  format::count(group.blocked), format::bytes(group.bytes),
                                  format::roughDuration(group.oldest), group.commandsText()},
                        .tone = group.isOwn() ? Tone::Muted : Tone::Plain});
    }
    m_table->setRows(std::move(rows));
    m_summary->setText(
        sentencesOf({Tr::tr("Connections by name and address. Many that are idle, silent for %1, point to a leak or an "
                            "oversized pool.")
                         .arg(format::roughDuration(models::Clients::idleAfter)),
                     groups.size() > mostRows ? Tr::tr("The first %1 groups are shown.").arg(mostRows) : QString(),
                     groups.empty() ? QString() : clients.value->whyMissing, failureTextOf(clients)}));
    m_table->placeholder().say(
        Tr::tr("The clients are unavailable"),
        sentencesOf({clients.value->whyMissing, Tr::tr("The right to ask for is +client|list.")}));
}

HotKeysPanel::HotKeysPanel(const PageContext& context, models::Examiner& examiner)
    : HealthPanel(context, examiner), m_summary(makeParagraph({}, Tone::Muted)), m_measure(makeButton({}, "measure")),
      m_finding(new Notice("hotFinding")), m_keys(new FactTable("hotKeys", Tr::tr("Hot keys"),
                                                                {{Tr::tr("Key"), FactKind::Name},
                                                                 {Tr::tr("Size"), FactKind::Figure, 10},
                                                                 {Tr::tr("Share"), FactKind::Figure, 13}},
                                                                context.navigator)),
      m_families(new FactTable("hotFamilies", Tr::tr("Hot families"),
                               {{Tr::tr("Family"), FactKind::Name},
                                {Tr::tr("Keys"), FactKind::Figure, 9},
                                {Tr::tr("Share"), FactKind::Figure, 8}},
                               context.navigator))
{
    connect(m_measure, &QPushButton::clicked, this, &HotKeysPanel::measure);
    QVBoxLayout* body = makeBody();
    body->addWidget(m_finding);
    QHBoxLayout* words = makeRow({m_summary, m_measure});
    words->setStretch(0, 1);
    body->addLayout(words);
    QHBoxLayout* tables = makeRow({m_keys, m_families}, 24);
    tables->setStretch(0, 4);
    tables->setStretch(1, 3);
    body->addLayout(tables, 1);
}

void HotKeysPanel::poll()
{
    if (!examiner().hotKeys().value && !examiner().guide().isBusy && !std::exchange(m_hasAsked, true))
        examiner().findHotKeys();
}

bool HotKeysPanel::needsMonitor() const
{
    using Means = models::HotKeys::Means;
    const std::shared_ptr<const models::HotKeys>& found = examiner().hotKeys().value;
    return found && (found->means == Means::None || found->means == Means::Monitor) && examiner().mayMonitor();
}

void HotKeysPanel::measure()
{
    if (examiner().hotKeys().isBusy)
        examiner().stopWatching();
    else if (needsMonitor())
        askToMonitor([this] { examiner().findHotKeys(true); });
    else
        examiner().findHotKeys();
}

void HotKeysPanel::refresh()
{
    namespace format = models::format;
    const models::Reading<models::HotKeys>& reading = examiner().hotKeys();
    const models::HotKeys found = reading.value && !reading.isBusy ? *reading.value : models::HotKeys();
    const bool isMeasured = found.means != models::HotKeys::Means::None;
    sayFinding(*m_finding, "hot-key");
    m_measure->setText(reading.isBusy   ? Tr::tr("Stop")
                       : needsMonitor() ? Tr::tr("Watch the traffic…")
                       : reading.value  ? Tr::tr("Measure again")
                                        : Tr::tr("Measure"));
    m_summary->setText(isMeasured ? sentencesOf({found.description(), Tr::tr("Measured %1.").arg(agoText(found.at)),
                                                 failureTextOf(reading)})
                                  : Tr::tr("The keys and families that take most of the traffic."));
    const std::vector<models::BusyKey> hot = found.hot(double(context().auditor.marks().hotKeyPercent) / 100);
    std::vector<FactRow> keys;
    for (const models::BusyKey& key : found.keys) {
        const bool isHot = keys.size() < hot.size();
        keys.push_back(
            {.id = escaped(key.place.key),
             .cells = {format::name(key.place.key), key.place.bytes > 0 ? format::bytes(key.place.bytes) : u"–"_s,
                       isHot ? Tr::tr("hot · %1").arg(format::percent(key.share)) : format::percent(key.share)},
             .tone = isHot ? Tone::Warning : Tone::Plain,
             .lead = Lead::to(key.place)});
    }
    std::vector<FactRow> families;
    for (const models::HotFamily& family : found.families)
        families.push_back(
            {.id = escaped(family.family.name),
             .cells = {format::name(family.family.name), format::count(family.keys), format::percent(family.share)},
             .lead = {.family = family.family.detail.empty() ? std::nullopt : std::optional(family.family)}});
    m_keys->setRows(std::move(keys));
    m_families->setRows(std::move(families));
    m_families->setVisible(!found.families.empty());

    Placeholder& placeholder = m_keys->placeholder();
    if (reading.isBusy && examiner().isWaiting())
        placeholder.say(Tr::tr("Waiting for the scan"), Tr::tr("Its own traffic would hide the application's."));
    else if (reading.isBusy)
        placeholder.say(Tr::tr("Measuring…"));
    else if (reading.failure)
        placeholder.say(Tr::tr("The traffic could not be measured"), failureTextOf(reading));
    else if (isMeasured)
        placeholder.say(Tr::tr("No key was in use"), Tr::tr("Measure again while the application is busy."));
    else if (!reading.value)
        placeholder.say(Tr::tr("Not measured yet"), {}, Tr::tr("Measure"), [this] { measure(); });
    else if (needsMonitor())
        placeholder.say(Tr::tr("This server does not rank its keys by use"),
                        sentencesOf({found.whyNone, Tr::tr("A few seconds of MONITOR can show them, at a cost.")}),
                        Tr::tr("Watch the traffic…"), [this] { measure(); });
    else
        placeholder.say(Tr::tr("This server does not rank its keys by use"),
                        sentencesOf({found.whyNone, Tr::tr("A connection for support does not run MONITOR.")}));
}

} // namespace views
