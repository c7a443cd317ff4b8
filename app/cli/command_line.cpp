#include "app/cli/command_line.h"

#include "app/cli/action_commands.h"
#include "redis/phrases.h"

#include <atomic>
#include <csignal>
#include <thread>

namespace app {

namespace {

std::optional<Command> commandNamed(const QString& name)
{
    const std::vector<Command> commands = allCommands();
    const auto command = std::ranges::find(commands, name, &Command::name);
    return command == commands.end() ? std::nullopt : std::optional(*command);
}

QList<QCommandLineOption> wayInOptions()
{
    QList<QCommandLineOption> options;
    for (const models::WayOption& option : models::wayOptions())
        options.append({option.name, option.help, option.valueName});
    return options;
}

bool hasRepeatedOption(const QCommandLineParser& parser)
{
    return parser.optionNames().removeDuplicates() > 0;
}

/// Without one, Qt would abort the program.
bool hasDisplay()
{
#ifdef Q_OS_MACOS
    return true;
#else
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty) ||
           qEnvironmentVariable("XDG_SESSION_TYPE") == u"wayland";
#endif
}

/// What is wrong with a call for the window, or nothing.
QString parseWindowCall(QCommandLineParser& parser, const QStringList& arguments)
{
    parser.addOptions(windowOptions());
    const bool isParsed = parser.parse(arguments);
    if (parser.positionalArguments().size() > 1)
        return Tr::tr("That is not a command.");
    if (!isParsed)
        return parser.errorText();
    if (parser.isSet(u"page"_s) && !pageNames().contains(parser.value(u"page"_s).toLower()))
        return Tr::tr("The pages are: %1.").arg(commaList(pageNames()));
    if (parser.isSet(u"demo"_s) && !parser.positionalArguments().isEmpty())
        return Tr::tr("Give either a target or --demo.");
    if (parser.positionalArguments().isEmpty() && !wayValuesIn(parser).empty())
        return Tr::tr("The options of the way in need a target.");
    if (hasRepeatedOption(parser))
        return Tr::tr("An option is given twice.");
    if (!parser.isSet(u"help"_s) && !parser.isSet(u"version"_s) && !hasDisplay())
        return Tr::tr("There is no display for the window. Commands such as report need none.");
    return {};
}

void printOptions(Console& console, const QList<QCommandLineOption>& options)
{
    QList<QStringList> rows;
    for (const QCommandLineOption& option : options)
        rows.append({u"  --%1 %2"_s.arg(option.names().last(), option.valueName()), option.description()});
    console.print(Tr::tr("\nOptions:"));
    console.printTable(rows, "ll");
    console.print(u'\n' + targetHelp());
}

void printHelp(Console& console)
{
    console.print(Tr::tr("Usage: agentlens [TARGET] [options]    opens the window\n"
                         "       agentlens COMMAND … [--json]    see agentlens COMMAND --help\n\nCommands:"));
    QList<QStringList> rows;
    for (const Command& command : allCommands())
        rows.append({u"  %1 %2"_s.arg(command.name, command.arguments.join(u' ')), command.summary});
    console.printTable(rows, "ll");
    printOptions(console, windowOptions());
}

ExitStatus wrongCall(const QString& problem, const QString& command = {})
{
    Console().warn(u"agentlens: "_s + problem + u' ' +
                   Tr::tr("See: %1").arg(u"agentlens %1 --help"_s.arg(command).simplified()));
    return ExitStatus::WrongCall;
}

/// Turns the first Ctrl+C into a stop request, so that a command can end in order. A second one ends the program.
class InterruptWatch {
public:
    InterruptWatch()
    {
        std::signal(SIGINT, [](int) {
            interrupted = true;
            std::signal(SIGINT, SIG_DFL);
        });
    }

    std::stop_token token() const { return m_stop.get_token(); }

private:
    // A signal handler may set a flag and no more, so a thread passes it on.
    static inline std::atomic<bool> interrupted = false;
    std::stop_source m_stop;
    std::jthread m_watcher{[this](const std::stop_token& done) {
        while (!interrupted && redis::attempt([&] { redis::pause(50ms, done); })) {
        }
        m_stop.request_stop();
    }};
};

ExitStatus runCommand(const Command& command, const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.addOptions(optionsOf(command));
    if (!parser.parse(arguments))
        return wrongCall(parser.errorText(), command.name);
    const QString usage = Tr::tr("Usage: agentlens %1 %2 [options]").arg(command.name, command.arguments.join(u' '));
    if (parser.isSet(u"help"_s)) {
        Console console;
        console.print(usage + u"\n\n"_s + command.summary);
        printOptions(console, optionsOf(command));
        return ExitStatus::Done;
    }
    if (parser.positionalArguments().size() != command.arguments.size())
        return wrongCall(withFullStop(usage), command.name);

    if (hasRepeatedOption(parser))
        return wrongCall(Tr::tr("An option is given twice."), command.name);

    const InterruptWatch interrupt;
    Call call(parser, interrupt.token());
    const redis::Result<ExitStatus> status = redis::attempt([&] { return command.run(call); });
    if (status)
        return *status;
    call.console.warn(u"agentlens: "_s + status.failure().text());
    return status.failure().cause == redis::Cause::BadInput ? ExitStatus::WrongCall : ExitStatus::Failed;
}

} // namespace

std::vector<Command> allCommands()
{
    return {reportCommand(), sessionsCommand(), sessionCommand(), expireCommand(), unlinkCommand(),     trimCommand(),
            warmCommand(),   undoCommand(),     historyCommand(), testCommand(),   connectionsCommand()};
}

QList<QCommandLineOption> optionsOf(const Command& command)
{
    QList<QCommandLineOption> options = command.options;
    if (command.arguments.contains(u"TARGET"))
        options += wayInOptions();
    options.append({{u"mask"_s, Tr::tr("Mask personal data too, as on a support-only connection.")},
                    {u"reveal"_s, Tr::tr("Mask nothing, not even credentials.")},
                    {u"json"_s, Tr::tr("Print JSON.")},
                    {{u"h"_s, u"help"_s}, Tr::tr("Print this help.")}});
    return options;
}

QList<QCommandLineOption> windowOptions()
{
    return QList<QCommandLineOption>{
               {u"demo"_s, Tr::tr("Open a private server with a made-up support bot.")},
               {u"session"_s, Tr::tr("Open this session."), u"ID"_s},
               {u"env"_s, Tr::tr("The session's environment, where its id names several."), u"NAME"_s},
               {u"layout"_s, Tr::tr("The session's layout, where its id names several."), u"NAME"_s},
               {u"page"_s, Tr::tr("Open this page: %1.").arg(commaList(pageNames())), u"NAME"_s}} +
           wayInOptions() +
           QList<QCommandLineOption>{{u"version"_s, Tr::tr("Print the version.")},
                                     {{u"h"_s, u"help"_s}, Tr::tr("Print this help.")}};
}

QString targetHelp()
{
    return Tr::tr("TARGET is a saved connection's name, redis[s]://[user:password@]host[:port][/db] or unix:///path.\n"
                  "A cluster is found from any of its nodes.\n"
                  "The password comes from the keychain, from REDISCLI_AUTH (for sentinels, AGENTLENS_SENTINEL_AUTH),\n"
                  "or is asked for. Exit status: 0 done, 1 failed, 2 wrong call.");
}

std::optional<WindowRequest> windowRequest(const QStringList& arguments)
{
    QCommandLineParser parser;
    if (commandNamed(arguments.value(1)) || !parseWindowCall(parser, arguments).isEmpty() || parser.isSet(u"help"_s) ||
        parser.isSet(u"version"_s))
        return std::nullopt;
    const auto given = [&](const QString& option) {
        return parser.isSet(option) ? std::optional(unescaped(parser.value(option))) : std::nullopt;
    };
    const qsizetype page = pageNames().indexOf(parser.value(u"page"_s).toLower());
    return WindowRequest{parser.positionalArguments().value(0),
                         parser.isSet(u"demo"_s),
                         parser.value(u"session"_s),
                         page < 0 ? std::nullopt : std::optional(Page(page)),
                         {given(u"env"_s), given(u"layout"_s)},
                         wayValuesIn(parser)};
}

ExitStatus runCommandLine(const QStringList& arguments)
{
    if (const std::optional<Command> command = commandNamed(arguments.value(1)))
        return runCommand(*command, arguments.mid(1));
    QCommandLineParser parser;
    if (const QString problem = parseWindowCall(parser, arguments); !problem.isEmpty())
        return wrongCall(problem);
    Console console;
    if (parser.isSet(u"version"_s))
        console.print(u"agentlens " AGENTLENS_VERSION ""_s);
    else
        printHelp(console);
    return ExitStatus::Done;
}

} // namespace app
