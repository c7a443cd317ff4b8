#include "views/shell/status_line.h"

#include "models/keyspace/census.h"

namespace views {

StatusLine::StatusLine(models::Workspace& workspace)
    : m_workspace(workspace), m_progress(new Meter(90)), m_coverage(new ElidedLabel(Tone::Muted)),
      m_stop(makeButton(Tr::tr("Stop"), "stopScan", ButtonLook::Link)), m_server(makeLabel({}, Tone::Muted))
{
    setObjectName(u"statusLine"_s);
    m_coverage->setObjectName(u"coverage"_s);
    m_server->setObjectName(u"server"_s);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_coverage, m_stop, m_server})
        widget->setFont(smallFont());
    setLayout(makeRow({m_progress, m_coverage, m_stop, nullptr, m_server}));
    layout()->setContentsMargins(16, 1, 14, 0);
    setFixedHeight(fontMetrics().height() + 12);

    connect(m_stop, &QPushButton::clicked, &workspace, &models::Workspace::stopScan);
    connect(&workspace, &models::Workspace::keyspaceChanged, this, &StatusLine::refresh);
    connect(&workspace, &models::Workspace::serverChanged, this, &StatusLine::refresh);
    refresh();
}

void StatusLine::refresh()
{
    const models::Keyspace& keyspace = *m_workspace.keyspace();
    const models::Coverage& coverage = keyspace.coverage();
    const bool isRunning = coverage.state == models::Coverage::State::Running;
    QString text = models::describeCoverage(keyspace);
    if ((m_workspace.isScanning() && !isRunning) || (isRunning && coverage.share == 0 && !coverage.failure))
        text = Tr::tr("Scanning…");
    else if (coverage.state == models::Coverage::State::Finished)
        text += Tr::tr(" · scanned %1 ago in %2 s")
                    .arg(models::format::roughDuration(std::chrono::milliseconds(redis::now() - coverage.taken)),
                         QString::number(std::max(double(coverage.taken - coverage.started) / 1000, 0.1), 'f', 1));
    m_coverage->setText(text);
    setTone(m_coverage,
            !coverage.failure && (m_workspace.isScanning() || coverage.isWhole()) ? Tone::Muted : Tone::Warning);
    m_progress->setShare(isRunning ? coverage.share : 0);
    m_progress->setVisible(m_workspace.isScanning());
    m_stop->setVisible(m_workspace.isScanning());

    const redis::ServerInfo& server = m_workspace.server();
    const QString roundTrip = Tr::tr("%1 ms").arg(std::max(double(server.roundTrip.count()) / 1000, 0.1), 0, 'f', 1);
    const QString product =
        server.isClusterNode()
            ? Tr::tr("%1, cluster of %2 primaries").arg(server.product(), QString::number(server.primaries))
            : server.product();
    const auto silent = std::ranges::find(server.nodes, 0us, &redis::NodeInfo::roundTrip);
    const QString trouble = m_workspace.linkFailure() ? Tr::tr("reconnecting…")
                            : server.isClusterNode() && silent != server.nodes.end()
                                ? Tr::tr("%1 does not answer").arg(silent->address)
                                : QString();
    m_server->setText(product + u" · "_s + (trouble.isEmpty() ? roundTrip : trouble));
    setTone(m_server, trouble.isEmpty() ? Tone::Muted : Tone::Danger);
}

} // namespace views
