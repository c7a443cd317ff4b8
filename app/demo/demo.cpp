#include "app/demo/demo.h"

#include "app/demo/frameworks.h"
#include "app/demo/past.h"
#include "app/demo/showcase.h"
#include "app/demo/support_bot.h"
#include "app/demo/traffic.h"
#include "redis/private_server.h"

namespace app {

Demo::Demo()
{
    m_worker.run(
        [this](const models::Worker::Context& context) {
            const redis::PrivateServer server({}, context.stop());
            redis::Connection connection(server.endpoint(), redis::Access::Write);
            connection.poseAs("support-bot");
            connection.setStop(context.stop());
            SupportBot bot(connection, {});
            bot.fill();
            writeFrameworkSessions(connection);
            writeShowcase(connection);
            bot.trickle();
            Traffic traffic(server.endpoint(), context.stop());
            const models::Profile profile{
                .name = Tr::tr("Demo"), .endpoint = server.endpoint(), .temporaryFolder = server.folder()};
            // Not on the bot's connection, or the census would pass for the bot's own slow commands.
            redis::Connection own(server.endpoint());
            own.setStop(context.stop());
            writePastScans(own, profile);
            context.post([this, profile] { emit ready(profile); });
            while (true) {
                for (int quarter = 0; quarter < 4; ++quarter) {
                    redis::pause(250ms, context.stop());
                    traffic.send();
                }
                bot.trickle();
            }
        },
        [this](const redis::Result<std::monostate>& result) { emit failed(result.failure()); });
}

} // namespace app
