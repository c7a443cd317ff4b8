#include "app/cli/command.h"
#include "models/profiles/checkup.h"
#include "redis/phrases.h"

namespace app {

namespace {

models::Value checkupJson(const models::Checkup& checkup)
{
    constexpr std::array outcomes{"passed", "limited", "failed", "not_reached"};
    models::Value steps = models::Value::array();
    for (const models::CheckStep& step : checkup.steps)
        steps.append(models::Value::object({{"step", jsonName(step.id)},
                                            {"outcome", jsonName(outcomes.at(size_t(step.outcome)))},
                                            {"detail", jsonText(step.detail)}}));
    models::Value unavailable = models::Value::array();
    for (const models::Unavailable& item : checkup.unavailable)
        unavailable.append(models::Value::object({{"what", jsonText(item.what)}, {"why", jsonText(item.why)}}));
    return models::Value::object(
        {{"works", models::Value::boolean(!checkup.failure)}, {"steps", steps}, {"unavailable", unavailable}});
}

ExitStatus runTest(Call& call)
{
    const models::Profile profile = call.namedProfile();
    models::Login login = models::findPasswords(profile, models::PasswordVariables::Use, call.stop());
    models::Checkup checkup = models::checkConnection(login, !profile.supportOnly, call.stop());
    while (checkup.failure && call.askForPassword(login, *checkup.failure))
        checkup = models::checkConnection(login, !profile.supportOnly, call.stop());
    if (call.has("json"))
        call.console.printJson(checkupJson(checkup));
    else
        call.console.print(checkup.text());
    return checkup.failure ? ExitStatus::Failed : ExitStatus::Done;
}

void printConnections(Call& call, std::span<const models::Profile> profiles)
{
    models::Value entries = models::Value::array();
    QList<QStringList> rows;
    for (const models::Profile& profile : profiles) {
        const QString target = models::shellTarget(profile.endpoint);
        entries.append(models::Value::object({{"name", jsonText(profile.name)},
                                              {"target", jsonText(target)},
                                              {"production", models::Value::boolean(profile.production)},
                                              {"support_only", models::Value::boolean(profile.supportOnly)}}));
        QStringList marks{profile.production ? Tr::tr("production") : QString(),
                          profile.supportOnly ? Tr::tr("support only") : QString()};
        marks.removeAll(QString());
        rows.append({profile.name, commaList(marks), target});
    }
    if (call.has("json"))
        call.console.printJson(models::Value::object({{"connections", entries}}));
    else if (rows.isEmpty())
        call.console.print(Tr::tr("No connection is saved."));
    else
        call.console.printTable(rows, "lll");
}

ExitStatus runConnections(Call& call)
{
    if (call.has("import") && call.has("export"))
        throw redis::Failure(redis::Cause::BadInput, Tr::tr("Give either --import or --export."));
    const models::Saved saved = call.has("import")   ? models::importConnections(call.value("import"))
                                : call.has("export") ? models::exportConnections(call.value("export"))
                                                     : models::Saved{models::ProfileStore().load()};
    printConnections(call, saved.all);
    for (const QString& remark : saved.remarks)
        call.console.warn(remark);
    return ExitStatus::Done;
}

} // namespace

Command testCommand()
{
    return {u"test"_s,
            {u"TARGET"_s},
            Tr::tr("Try each step of the way in, and say what will be unavailable."),
            {},
            runTest};
}

Command connectionsCommand()
{
    return {u"connections"_s,
            {},
            Tr::tr("List, import or export the saved connections."),
            {{u"import"_s, Tr::tr("Add this file's connections."), u"FILE"_s},
             {u"export"_s, Tr::tr("Write them to this file, without passwords."), u"FILE"_s}},
            runConnections};
}

} // namespace app
