// An installer of NVIDIA's or Microsoft's, which the elevated worker runs.
#pragma once

#include "core/install/steps/step_kind.h"

namespace gpuready {

/// The journal's name for such a change. Its "where" is the name of the step's kind.
inline constexpr const char* vendorInstallChange = "vendor-install";

struct VendorInstaller {
    std::optional<Artifact> file; ///< Nothing until it is resolved, or if the catalog has none.
    Version version;
    QString page;               ///< Where a person can download it.
    qint64 patienceSeconds = 0; ///< After this, it counts as hung.

    /// Its keys lie among the step's own.
    [[nodiscard]] static VendorInstaller fromJson(const Json& params);
    [[nodiscard]] Json toJson() const;
    [[nodiscard]] std::vector<Artifact> files() const;

    /// Gives its exit code. `inputs` go to the worker, which makes the command line.
    [[nodiscard]] Result<qint64> run(const char* request, Json inputs, const Version& replaced,
                                     StepContext& context) const;
    /// The same for one of NVIDIA's, with a failing exit code explained.
    [[nodiscard]] Result<> runNvidias(const char* request, const Json& inputs,
                                      const Version& replaced, StepContext& context) const;
};

/// For an installer of NVIDIA's that reported success, and left something `missing`.
[[nodiscard]] Failed notThereAfterAll(const char* request, const Message& missing);

} // namespace gpuready
