// window_probe TOUR URL LAUNCH-TIME. The window runs in a process of its own, so that its memory and its launch are its
// own too.
#include "tour.h"

#include <QApplication>

int main(int argc, char** argv)
{
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    const QApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QString tour = arguments.value(1);
    if (tour == u"pages")
        bench::tourPages(arguments.value(2), arguments.value(3).toLongLong());
    else
        (tour == u"idle"   ? bench::tourIdling
         : tour == u"keys" ? bench::tourKeyList
                           : bench::tourViewers)(arguments.value(2));
}
