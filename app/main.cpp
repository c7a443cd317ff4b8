#include "app/cli/command_line.h"

int main(int argc, char** argv)
{
    QCoreApplication::setApplicationName(u"agentlens"_s);
    const QCoreApplication application(argc, argv);
    return int(app::runCommandLine(QCoreApplication::arguments()));
}
