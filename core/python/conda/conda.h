// Reads conda's records of its packages, and changes those packages through conda.
#pragma once

#include "core/journal/changes.h"
#include "core/python/environment/environment.h"
#include "core/python/packages/package_metadata.h"

#include <QFileInfo>

#include <stop_token>

namespace gpuready {

/// One for each package that conda installed.
[[nodiscard]] QFileInfoList condaRecords(const PythonEnvironment& environment);

[[nodiscard]] QString condaNameOf(const QFileInfo& record);
/// With the hash of each file as it was installed, where the record has that.
[[nodiscard]] std::vector<RecordedFile> filesInCondaRecord(const QFileInfo& record,
                                                           const PythonEnvironment& environment);

/// Python's name → conda's, for each Python package that conda installed. Those change only
/// through conda, or its records would no longer be true.
[[nodiscard]] QMap<QString, QString> packagesOwnedByConda(const PythonEnvironment& environment);

/// In conda's names.
struct CondaChange {
    QStringList remove;
    QMap<QString, QString> install; ///< Name → version.
    bool reinstall = false;
};

/// Uses the conda, mamba or micromamba that made the environment.
[[nodiscard]] Result<> changeThroughConda(Journal& journal, const PythonEnvironment& environment,
                                          const CondaChange& change, const std::stop_token& stop);
/// Takes back a journal's change of the kind "conda". Safe to repeat.
[[nodiscard]] Result<> revertCondaChange(const Json& change, Reverted& report,
                                         const std::stop_token& stop);

} // namespace gpuready
