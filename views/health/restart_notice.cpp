#include "views/health/restart_notice.h"

#include "models/caches/cache_requests.h"
#include "models/health/monitor.h"
#include "models/workspace.h"
#include "views/common/widgets.h"

namespace views {

namespace {

QString restartText(const models::Restart& restart)
{
    namespace format = models::format;
    const QString time = format::dateTime(restart.at);
    if (!restart.keysBefore || !restart.keysAfter)
        return Tr::tr("The server restarted at %1.").arg(time);
    return Tr::tr("The server restarted at %1. It had %2 before, and came back with %3.")
        .arg(time, format::keys(*restart.keysBefore), format::keys(*restart.keysAfter));
}

} // namespace

QWidget* makeRestartNotice(const PageContext& context)
{
    auto* notice = new Notice("restartNotice");
    QPushButton* hide = makeButton(Tr::tr("Hide"), "hideRestart", ButtonLook::Link);
    notice->layout()->addWidget(hide);
    QObject::connect(hide, &QPushButton::clicked, notice, &Notice::clear);
    QObject::connect(&context.monitor, &models::Monitor::restarted, notice,
                     [notice, context](const models::Restart& restart) {
                         const bool offersWarmUp = restart.lostKeys() && !context.workspace.profile().supportOnly;
                         notice->say(restartText(restart), restart.lostKeys() ? Tone::Warning : Tone::Accent,
                                     offersWarmUp ? Tr::tr("Warm up from a file…") : QString(), [notice, context] {
                                         notice->clear();
                                         emit context.navigator.actionChosen(models::warmUpRequest());
                                     });
                     });
    return notice;
}

} // namespace views
