#pragma once

#include <QStringList>

namespace gpuready {

struct EnvironmentArguments {
    QString shell;
    QString indexUrl; ///< env export
    bool offline = false;
    QStringList cacheKinds;
    bool force = false;
};

} // namespace gpuready
