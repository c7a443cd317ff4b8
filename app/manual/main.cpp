// Fills a template of the man page or the shell completion from the command table, so that neither can drift from it.

#include "app/cli/command_line.h"

#include <QFile>

namespace {

using OptionList = QList<QCommandLineOption>;

QString flagOf(const QString& name)
{
    return (name.size() == 1 ? u"-"_s : u"--"_s) + name;
}

QString asRoff(QString text)
{
    text.replace(u'\\', uR"(\e)"_s).replace(u'-', uR"(\-)"_s).replace(u'\'', uR"(\(aq)"_s);
    QString plain;
    for (const uint code : text.toUcs4())
        plain += code < 128 ? QString(QChar(code)) : u"\\[u%1]"_s.arg(QString::number(code, 16).toUpper(), 4, u'0');
    // A line that starts with a dot would be a request.
    return uR"(\&)"_s + plain.replace(u'\n', u"\n\\&"_s);
}

QString manOptions(const OptionList& options)
{
    QStringList lines;
    for (const QCommandLineOption& option : options) {
        QStringList flags;
        for (const QString& name : option.names())
            flags += uR"(\fB%1\fR)"_s.arg(asRoff(flagOf(name)));
        const QString value =
            option.valueName().isEmpty() ? QString() : uR"( \fI%1\fR)"_s.arg(asRoff(option.valueName()));
        lines << u".TP"_s << flags.join(u", "_s) + value << asRoff(option.description());
    }
    return lines.join(u'\n');
}

OptionList withoutOptions(OptionList options, const OptionList& others)
{
    options.removeIf([&](const QCommandLineOption& option) {
        return std::ranges::count(others, option.names(), &QCommandLineOption::names) > 0;
    });
    return options;
}

/// What `optionsOf` adds to any command with these arguments.
OptionList sharedOptions(const QStringList& arguments)
{
    return app::optionsOf({.arguments = arguments});
}

QString manCommands()
{
    QStringList lines;
    for (const app::Command& command : app::allCommands()) {
        lines << u".SS "_s + (QStringList{command.name} + command.arguments).join(u' ') << asRoff(command.summary)
              << manOptions(command.options);
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString completionCase(const QString& pattern, const OptionList& options, const QStringList& arguments)
{
    QStringList all;
    QStringList withValue;
    QStringList withFile;
    for (const QCommandLineOption& option : options) {
        all += flagOf(option.names().last());
        if (!option.valueName().isEmpty())
            (option.valueName() == u"FILE" ? withFile : withValue) += all.last();
    }
    return u"    %1)\n        options='%2'\n        with_value='%3' with_file='%4' takes_file=%5\n        ;;"_s.arg(
        pattern, all.join(u' '), withValue.join(u' '), withFile.join(u' '),
        arguments.contains(u"FILE") ? u"yes"_s : QString());
}

std::map<QString, QString> templateFields()
{
    QStringList names;
    QStringList cases;
    for (const app::Command& command : app::allCommands()) {
        names += command.name;
        cases += completionCase(command.name, app::optionsOf(command), command.arguments);
    }
    cases += completionCase(u"*"_s, app::windowOptions(), {});

    return {{u"VERSION"_s, QStringLiteral(AGENTLENS_VERSION)},
            {u"TARGET_HELP"_s, asRoff(app::targetHelp().trimmed())},
            {u"WINDOW_OPTIONS"_s, manOptions(app::windowOptions())},
            {u"COMMANDS"_s, manCommands()},
            {u"TARGET_OPTIONS"_s, manOptions(withoutOptions(sharedOptions({u"TARGET"_s}), sharedOptions({})))},
            {u"COMMON_OPTIONS"_s, manOptions(sharedOptions({}))},
            {u"COMMAND_NAMES"_s, names.join(u' ')},
            {u"PAGES"_s, app::pageNames().join(u' ')},
            {u"COMPLETION_CASES"_s, cases.join(u'\n')}};
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QFile source(QCoreApplication::arguments().value(1));
    QFile output(QCoreApplication::arguments().value(2));
    if (!source.open(QIODevice::ReadOnly) || !output.open(QIODevice::WriteOnly)) {
        qCritical("Usage: agentlens_manual TEMPLATE OUTPUT, of which the first is read and the second written.");
        return 1;
    }
    QString text = QString::fromUtf8(source.readAll());
    for (const auto& [name, value] : templateFields())
        text.replace(u'@' + name + u'@', value);
    return output.write(text.toUtf8()) >= 0 && output.flush() ? 0 : 1;
}
