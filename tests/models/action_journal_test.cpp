#include "action_stage.h"

using namespace models;
using namespace redis;
using namespace tests;

class ActionJournalTest : public QObject {
    Q_OBJECT

    static QByteArray everyByteIn(const QTemporaryDir& folder)
    {
        // Through another process: closing a file here would drop SQLite's locks on it.
        QProcess cat;
        cat.setWorkingDirectory(folder.path());
        cat.start(u"cat"_s, QDir(folder.path()).entryList(QDir::Files));
        cat.waitForFinished();
        return cat.readAllStandardOutput();
    }

private slots:
    void isOwnerOnlyAndHoldsNoPassword()
    {
        ActionStage stage;
        stage.server("SET", "key", "x");
        Plan plan = stage.planner().unlink(Names{"key"});
        plan.endpoint = stage.server.addUser("operator", u"~* +@all"_s);
        stage.apply(plan);

        const QFileInfoList files = QDir(stage.folder.path()).entryInfoList(QDir::Files);
        QVERIFY(files.size() >= 2);
        for (const QFileInfo& file : files)
            QVERIFY(
                !(file.permissions() & (QFile::ReadGroup | QFile::ReadOther | QFile::WriteGroup | QFile::WriteOther)));
        QVERIFY(!everyByteIn(stage.folder).contains("secret"));
        QCOMPARE(stage.journal.history().at(0).target, stage.server.endpoint());
    }

    void purgingWipesTheBackupFromTheDisk()
    {
        ActionStage stage({u"--rdbcompression"_s, u"no"_s});
        stage.server("MSET", "small", "a confidence", "big", std::string(300'000, 'x') + "a confession", "other",
                     "kept");
        const ActionReport purged = stage.apply(stage.planner().unlink(Names{"small", "big"}));
        const ActionReport kept = stage.apply(stage.planner().unlink(Names{"other"}));
        QVERIFY(everyByteIn(stage.folder).contains("a confidence") &&
                everyByteIn(stage.folder).contains("a confession"));

        stage.journal.purge(*purged.action);
        QVERIFY(!everyByteIn(stage.folder).contains("a conf"));
        QVERIFY(!stage.journal.history().at(1).canUndo());
        VERIFY_CONTAINS(failureOf([&] { stage.undo(purged); }).value().text(), u"purged");
        QCOMPARE(stage.undo(kept).counts().changed, 1);
    }

    void keepsAnActionUntilAWeekAfterItsLastDeadline()
    {
        ActionStage stage;
        stage.server("MSET", "a", "x", "b", "x");
        const ActionReport unlinked = stage.apply(stage.planner().unlink(Names{"a"}));
        stage.apply(stage.planner().setExpiry(Names{"b"}, std::chrono::days(30)));
        const auto keptAfter = [&](int days) {
            stage.journal.purgeOlder(now() + days * 86'400'000LL);
            return stage.journal.history().size();
        };
        QCOMPARE(keptAfter(6), 2);
        QCOMPARE(keptAfter(8), 1);
        QCOMPARE(failureOf([&] { stage.undo(unlinked); }).value().cause, Cause::NotFound);
        QCOMPARE(keptAfter(36), 1);
        QCOMPARE(keptAfter(38), 0);
    }

    void takesOverTheFirstFormat()
    {
        ActionStage stage;
        stage.server("SET", "key", "x");
        const ActionId id = *stage.apply(stage.planner().unlink(Names{"key"})).action;
        SqliteFile file(stage.journal.path());
        file.run(u"ALTER TABLE actions DROP COLUMN node_ids"_s);
        file.run(u"PRAGMA user_version = 1"_s);
        Journal older(file.path());
        QCOMPARE(undo(permitFor(stage.server.endpoint()), older, id).counts().changed, 1);
        QVERIFY(models::apply(permitFor(stage.server.endpoint()), stage.planner().unlink(Names{"key"}), older).action);
    }

    void refusesANewerFormatOrADamagedBackup()
    {
        ActionStage stage;
        stage.server("SET", "key", "x");
        const ActionReport report = stage.apply(stage.planner().unlink(Names{"key"}));
        SqliteFile file(stage.journal.path());
        file.run(u"UPDATE batches SET steps = substr(steps, 1, 30)"_s);
        VERIFY_CONTAINS(failureOf([&] { stage.undo(report); }).value().text(), u"damaged");
        file.run(u"PRAGMA user_version = %1"_s.arg(Journal::formatVersion + 1));
        VERIFY_CONTAINS(failureOf([&] { const Journal newer(file.path()); }).value().text(), u"newer");
    }
};

TEST_SUITE(ActionJournalTest)
#include "action_journal_test.moc"
