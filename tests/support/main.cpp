#include "support/contents.h"
#include "support/suite.h"

#include <QTemporaryDir>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using TestApplication = QApplication;
#else
using TestApplication = QCoreApplication;
#endif

namespace {

/// A test may expect a program that it starts to fail, or may kill it, so its exit status would not tell of a report.
void collectChildrensReports(const QTemporaryDir& folder)
{
    for (const char* options : {"ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS"})
        qputenv(options, qgetenv(options) + ":log_path=" + folder.filePath(u"report"_s).toLocal8Bit());
}

/// Returns whether there were any.
bool printChildrensReports(const QTemporaryDir& folder)
{
    const QFileInfoList reports = QDir(folder.path()).entryInfoList(QDir::Files);
    for (const QFileInfo& report : reports)
        qWarning("In a program that the test started:\n%s", tests::contentsOf(report.filePath()).constData());
    return !reports.isEmpty();
}

} // namespace

int main(int argc, char** argv)
{
    // What a killed child leaves behind goes with this folder.
    const QTemporaryDir scratch;
    qputenv("TMPDIR", scratch.path().toLocal8Bit());
    // No test may see or change the user's own files.
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, home.path().toLocal8Bit());
    qunsetenv("REDISCLI_AUTH");
    qputenv("AGENTLENS_KEYCHAIN", "off");
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    // Without it, glibc copies the zone's name anew at each use, under a lock that ThreadSanitizer cannot see.
    if (!qEnvironmentVariableIsSet("TZ"))
        qputenv("TZ", ":/etc/localtime");
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("AGENTLENS_TEST_PLATFORM", u"offscreen"_s).toLocal8Bit());
    const QTemporaryDir sanitizerReports;
    collectChildrensReports(sanitizerReports);

    const TestApplication application(argc, argv);
    QCoreApplication::setApplicationName(u"agentlens"_s);
    QStringList arguments = QCoreApplication::arguments();
    const auto suite = tests::suites().find(arguments.size() > 1 ? arguments.takeAt(1) : QString());
    if (suite == tests::suites().end()) {
        qWarning("Name one of these suites:");
        for (const auto& known : tests::suites())
            qWarning("  %s", qPrintable(known.first));
        return 2;
    }
    int status = 1;
    try {
        status = QTest::qExec(suite->second().get(), arguments);
    } catch (const redis::Failure& failure) {
        qWarning("Not caught: %s", qPrintable(failure.text()));
    }
    return printChildrensReports(sanitizerReports) ? 1 : status;
}
