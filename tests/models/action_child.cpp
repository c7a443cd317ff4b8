#include "action_stage.h"

/// Not a test: the process that the crash tests start and kill.
class ActionChild : public QObject {
    Q_OBJECT

private slots:
    void act()
    {
        const redis::Endpoint endpoint = *redis::Endpoint::fromUrl(qEnvironmentVariable("ACTION_TARGET"));
        models::Journal journal(qEnvironmentVariable("ACTION_JOURNAL"));
        redis::Connection reader(endpoint);
        const models::ActionReport report =
            models::apply(tests::permitFor(endpoint), tests::planOfEveryAction(reader), journal);
        QCOMPARE(report.counts().changed, report.counts().planned);
    }
};

TEST_SUITE(ActionChild)
#include "action_child.moc"
