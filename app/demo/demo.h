#pragma once

#include "models/common/worker.h"
#include "models/profiles/profile.h"

namespace app {

/// A private server with a support bot at work on it, for as long as this object lives.
class Demo : public QObject {
    Q_OBJECT

public:
    Demo();

signals:
    /// From here on it is a server like any other.
    void ready(const models::Profile& profile);
    void failed(const redis::Failure& failure);

private:
    models::Worker m_worker;
};

} // namespace app
