#include "app/demo/demo.h"

#include "app/demo/frameworks.h"
#include "app/demo/support_bot.h"
#include "redis/private_server.h"

namespace app {

Demo::Demo()
{
    m_worker.run(
        [this](const models::Worker::Context& context) {
            const redis::PrivateServer server({}, context.stop());
            redis::Connection connection(server.endpoint(), redis::Access::Write);
            connection.setStop(context.stop());
            SupportBot bot(connection, {});
            bot.fill();
            writeFrameworkSessions(connection);
            bot.trickle();
            const models::Profile profile{
                .name = Tr::tr("Demo"), .endpoint = server.endpoint(), .temporaryFolder = server.folder()};
            context.post([this, profile] { emit ready(profile); });
            while (true) {
                redis::pause(1s, context.stop());
                bot.trickle();
            }
        },
        [this](const redis::Result<std::monostate>& result) { emit failed(result.failure()); });
}

} // namespace app
