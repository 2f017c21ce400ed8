// Proves a framework with a real computation.
#pragma once

#include "core/base/events.h"
#include "core/base/json/json.h"
#include "core/python/environment/environment.h"

namespace gpuready {

struct VerificationTask {
    enum class Expect : std::uint8_t { Cpu, Cuda, Either };

    QStringList scripts; ///< The framework's, then any library's.
    Expect expect = Expect::Either;
    QList<Version> capabilitiesLeftOut; ///< Cards that the build was known not to cover.
    Message whileWaiting;               ///< For a framework that is slow to start on a card.
    /// A first import on a slow disk under a virus scanner takes minutes, and MXNet longer still.
    std::chrono::minutes timeout{30};
    bool withPythonPath = false; ///< And PYTHONHOME, as the user's own programs would run.
};

struct ProvenDevice {
    QString name;
    bool isGpu = false;
    QStringList checks;
    std::optional<qint64> productMicroseconds; ///< For one 2048 × 2048 matrix product.

    /// For faces: the checks in the installed language.
    [[nodiscard]] QString checksText() const;
};

struct Verification {
    QString frameworkVersion;
    std::vector<ProvenDevice> devices; ///< The CPU first.

    [[nodiscard]] bool onCuda() const { return !devices.empty() && devices.back().isGpu; }
};

/// Computes in a child process on the CPU and on each GPU, and compares with the exact answer.
/// Fails if any result is wrong, or if CUDA is expected and no GPU computed.
[[nodiscard]] Result<Verification> verifyEnvironment(const PythonEnvironment& environment,
                                                     const VerificationTask& task,
                                                     const Supervision& supervision);

// NOLINTBEGIN(readability-identifier-naming)
void to_json(Json& json, const VerificationTask& task);
void from_json(const Json& json, VerificationTask& task);
void to_json(Json& json, const Verification& verification);
void from_json(const Json& json, Verification& verification);
// NOLINTEND(readability-identifier-naming)

} // namespace gpuready
