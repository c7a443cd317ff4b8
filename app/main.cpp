#include "app/cli/command_line.h"
#include "app/language.h"
#include "app/main_window.h"

#include <QApplication>

int main(int argc, char** argv)
{
    QCoreApplication::setApplicationName(u"agentlens"_s);
    models::takePasswordVariables();
    // Which kind of application to make depends on the arguments, so they are read before there is one.
    QStringList arguments;
    for (const char* argument : std::span(argv, size_t(argc)))
        arguments += QString::fromLocal8Bit(argument);

    if (const std::optional<app::WindowRequest> request = app::windowRequest(arguments)) {
        const QApplication application(argc, argv);
        app::followLanguages();
        QGuiApplication::setDesktopFileName(u"agentlens"_s);
        const app::Habits habits = app::Habits::read();
        views::applyTheme(habits.appearance);
        app::MainWindow window(*request);
        window.follow(habits);
        window.show();
        return QApplication::exec();
    }
    const QCoreApplication application(argc, argv);
    app::followLanguages();
    return int(app::runCommandLine(arguments));
}
