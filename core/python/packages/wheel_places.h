// Where in an environment a wheel's files go, known before it is installed.
#pragma once

#include "core/fetch/archive/archive_reader.h"
#include "core/python/environment/environment.h"

namespace gpuready {

[[nodiscard]] QString scriptsFolderOf(const PythonEnvironment& environment);

struct WheelPlace {
    QString path;
    /// It has the bytes of the reader's current entry. Otherwise the installer makes them.
    bool isCopy = false;
};

/// Stops at an entry that would leave the folder, since such a wheel is never installed.
void forEachPlaceOfWheel(const QString& wheel, const PythonEnvironment& environment,
                         const std::function<void(const WheelPlace&, ArchiveReader&)>& visit);

} // namespace gpuready
