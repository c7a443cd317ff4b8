#pragma once

#include "support/test_server.h"

namespace tests {

/// The bytes of a file under tests/data.
std::string dataFile(const QString& name);

/// The commands in tests/data/captures/NAME.resp, which rebuild the keys that a library wrote.
std::vector<redis::Command> readCapture(const QString& name);

void loadCapture(TestServer& server, const QString& name);

} // namespace tests
