#include "support/capture.h"

#include <QFile>

#include <sstream>

namespace tests {

std::string dataFile(const QString& name)
{
    QFile file(QStringLiteral(AGENTLENS_TEST_DATA) + u'/' + name);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("%s: %s", qPrintable(file.fileName()), qPrintable(file.errorString()));
    return file.readAll().toStdString();
}

std::vector<redis::Command> readCapture(const QString& name)
{
    std::istringstream in(dataFile(u"captures/%1.resp"_s.arg(name)));
    std::vector<redis::Command> commands;
    char mark = 0;
    for (size_t count = 0; in >> mark >> count;) {
        for (std::string& word : commands.emplace_back(count)) {
            in >> mark >> count;
            word.resize(count);
            in.ignore(2).read(word.data(), std::streamsize(count));
        }
    }
    return commands;
}

void loadCapture(TestServer& server, const QString& name)
{
    redis::Pipeline pipeline;
    for (const redis::Command& command : readCapture(name))
        pipeline.add(command);
    server.run(pipeline);
}

} // namespace tests
