#include "app/cli/command_line.h"
#include "support/contents.h"
#include "support/suite.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

class InstallTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_prefix;

    /// What it printed, or a complaint if it failed.
    QString outputOf(const QString& program, const QStringList& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_prefix.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        const bool succeeded = process.waitForFinished(120'000) && process.exitCode() == 0;
        return (succeeded ? QString() : u"FAILED: "_s) + QString::fromUtf8(process.readAll());
    }

    /// What bash offers for the last of these words.
    QStringList completionsOf(const QStringList& words) const
    {
        const QString script = uR"(. share/bash-completion/completions/agentlens
            COMP_WORDS=(agentlens "$@"); COMP_CWORD=$#; _agentlens; printf '%s\n' "${COMPREPLY[@]}")"_s;
        return outputOf(u"bash"_s, QStringList{u"-c"_s, script, u"bash"_s} + words).split(u'\n', Qt::SkipEmptyParts);
    }

private slots:
    void initTestCase()
    {
        const QString build = QFileInfo(QStringLiteral(AGENTLENS_PROGRAM)).path();
        // Naming the component spares the manifest of a real installation.
        const QString output = outputOf(
            u"cmake"_s, {u"--install"_s, build, u"--component"_s, u"Unspecified"_s, u"--prefix"_s, m_prefix.path()});
        QVERIFY2(!output.startsWith(u"FAILED"), qPrintable(output));
    }

    void installsAProgramThatTheDesktopCanFind()
    {
        VERIFY_CONTAINS(outputOf(m_prefix.filePath(u"bin/agentlens"_s), {u"--version"_s}), AGENTLENS_VERSION);
        for (const QString& file :
             {u"applications/agentlens.desktop"_s, u"icons/hicolor/scalable/apps/agentlens.svg"_s,
              u"metainfo/local.agentlens.AgentLens.metainfo.xml"_s, u"doc/agentlens/docs/install.md"_s})
            QVERIFY2(QFile::exists(m_prefix.filePath(u"share/"_s + file)), qPrintable(file));
    }

    void theManPageAndTheCompletionKnowEveryOption()
    {
        const QByteArray roff = tests::contentsOf(m_prefix.filePath(u"share/man/man1/agentlens.1"_s));
        const QString page = QString::fromUtf8(roff).remove(uR"(\&)"_s).replace(uR"(\-)"_s, u"-"_s);
        QVERIFY(!page.contains(QRegularExpression(u"@[A-Z_]+@"_s)));
        for (const app::Command& command : app::allCommands()) {
            VERIFY_CONTAINS(page, u".SS "_s + command.name);
            QVERIFY(completionsOf({command.name.left(2)}).contains(command.name));
            QStringList flags;
            for (const QCommandLineOption& option : app::optionsOf(command)) {
                flags += u"--"_s + option.names().last();
                VERIFY_CONTAINS(page, flags.last());
            }
            QCOMPARE(completionsOf({command.name, u"target"_s, u"--"_s}), flags);
        }
    }

    void completesPagesAndFiles()
    {
        QCOMPARE(completionsOf({u"--de"_s}), QStringList{u"--demo"_s});
        QCOMPARE(completionsOf({u"--page"_s, QString()}), app::pageNames());
        QCOMPARE(completionsOf({u"--page"_s, u"="_s, u"over"_s}), QStringList{u"overview"_s});
        QCOMPARE(completionsOf({u"report"_s, u"target"_s, u"--html"_s, u"sh"_s}), QStringList{u"share"_s});
        QCOMPARE(completionsOf({u"warm"_s, u"target"_s, u"sh"_s}), QStringList{u"share"_s});
        QCOMPARE(completionsOf({u"report"_s, u"target"_s, u"--match"_s, QString()}), QStringList());
    }
};

TEST_SUITE(InstallTest)
#include "install_test.moc"
