// Finds how a PC differs from its answers.
#pragma once

#include "core/install/inspect/marker.h"
#include "core/install/run/workspace.h"
#include "core/install/steps/data_files_step.h"
#include "core/model/answers/answers.h"
#include "core/python/environment/environment.h"

namespace gpuready {

/// One way in which a PC is not as its answers say.
struct Drift {
    QString what; ///< For scripts: environment, answers, package, file, bundle, hardware, step, or
                  ///< a doctor's cause.
    Message message;
};

/// The same for the same answers, flags, requirements and catalog.
[[nodiscard]] QString fingerprintOf(const Answers& answers, const Catalog& catalog);

/// Since that run. It looks only at the names of files, and starts nothing.
[[nodiscard]] std::vector<Drift> driftSince(const Marker& marker, const Answers& answers,
                                            const Machine& machine);

/// The bundle has been updated for these answers. One that cannot be read just now shows nothing.
[[nodiscard]] std::vector<Drift> driftFromBundle(const Marker& marker, Answers answers,
                                                 const Workspace& workspace,
                                                 const std::stop_token& stop);

/// Changes with any file's place or contents. Empty if there are none.
[[nodiscard]] QString sha256OfDataFiles(const std::vector<DataFile>& files);

struct Checked {
    QString environment;
    std::vector<Drift> drift;
    std::vector<LeftOut> leftOut; ///< No drift, since installing again would leave it out again.
};

/// Changes nothing. After a silent run of these answers it needs no network either.
[[nodiscard]] Result<Checked> checkAgainst(const Answers& answers, const Workspace& workspace,
                                           const std::stop_token& stop);

/// An administrator must not run a Python from a folder that a user may have prepared.
[[nodiscard]] Result<> requireAdministratorsEnvironment(const Answers& answers);
[[nodiscard]] Failed untrustedFolder(const QString& folder);

} // namespace gpuready
