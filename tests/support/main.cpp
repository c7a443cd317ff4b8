#include "support/suite.h"
#include "support/thread_sanitizer.h"

#include <QTemporaryDir>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using TestApplication = QApplication;
#else
using TestApplication = QCoreApplication;
#endif

int main(int argc, char** argv)
{
    // No test may see or change the user's own files.
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, home.path().toLocal8Bit());
    qunsetenv("REDISCLI_AUTH");
    qputenv("AGENTLENS_KEYCHAIN", "off");
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("AGENTLENS_TEST_PLATFORM", u"offscreen"_s).toLocal8Bit());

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
    try {
        return QTest::qExec(suite->second().get(), arguments);
    } catch (const redis::Failure& failure) {
        qWarning("Not caught: %s", qPrintable(failure.text()));
        return 1;
    }
}
