#pragma once

#include <QProcess>

namespace tests {

/// A program that listens on a loopback port. It is killed with this object or with the test, also when that is killed.
class Daemon {
public:
    /// Returns once the port is open.
    Daemon(const QString& program, const QStringList& arguments, quint16 port);
    ~Daemon();

private:
    QProcess m_process;
};

/// Replaces the file, which only its owner may read.
void writePrivateFile(const QString& path, const QString& text);

} // namespace tests
