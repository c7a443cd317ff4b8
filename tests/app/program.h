#pragma once

#include "models/values/json.h"

#include <QProcess>

namespace tests {

/// What the real program did when it was run without a display.
struct Ran {
    int status = -1;
    QString out;
    QString err;

    /// Null if the output is not JSON.
    models::Value json() const
    {
        auto parsed = models::parseJson(out.toStdString());
        return parsed ? std::move(*parsed) : models::Value();
    }
};

inline Ran runProgram(const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : {u"DISPLAY"_s, u"WAYLAND_DISPLAY"_s, u"QT_QPA_PLATFORM"_s, u"XDG_SESSION_TYPE"_s})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QStringLiteral(AGENTLENS_PROGRAM), arguments);
    process.waitForFinished(120'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()), QString::fromUtf8(process.readAllStandardError())};
}

} // namespace tests
