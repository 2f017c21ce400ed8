// Measures how fast an environment computes on the CPU and on each card.
#pragma once

#include "core/install/run/workspace.h"
#include "core/python/verify/verification.h"

namespace gpuready {

inline constexpr qint64 usualBenchSide = 4096;

struct ProductSpeed {
    double gflops = 0;
    qint64 side = 0; ///< Less than was asked for, where that would have taken too long.
};

struct DeviceSpeed {
    enum class MixedPrecision : std::uint8_t { Unavailable, Correct, Wrong };

    QString name;
    bool isGpu = false;
    std::optional<ProductSpeed> fp32; ///< Nothing if it failed; the warnings then say why.
    std::optional<ProductSpeed> fp16;
    MixedPrecision mixedPrecision = MixedPrecision::Unavailable;
    std::optional<double> speedUp;    ///< Of a card over the CPU, in FP32.
    std::optional<double> peakGflops; ///< Cores × top clock × 2, as the driver reports them.
    std::optional<bool> isFarBelowClass;
    QStringList slowCauses; ///< Codes for scripts, likeliest first.
    std::vector<Message> notes;
    std::vector<Message> warnings; ///< What the user should act on.

    /// Its name and its figures, in a sentence.
    [[nodiscard]] Message summary() const;
};

struct Benchmark {
    PythonEnvironment environment;
    QString stack;
    QString frameworkTitle;
    QString frameworkVersion;
    qint64 side = 0;
    std::vector<DeviceSpeed> devices; ///< The CPU first.
    std::vector<Message> warnings;    ///< Beside those of the devices.

    /// What was measured.
    [[nodiscard]] Message headline() const;
};

/// Times matrix products in any environment, ours or not, on the CPU and on each card. It takes
/// about half a minute, and changes nothing. A slow or failing device is a result, not an error.
[[nodiscard]] Result<Benchmark> bench(const Workspace& workspace, const QString& nameOrPath,
                                      const Supervision& supervision, qint64 side = usualBenchSide);

[[nodiscard]] Json benchmarkJson(const Benchmark& benchmark);

/// For people: a whole number, or with one decimal place if it is below 100.
[[nodiscard]] QString figureText(double figure);

} // namespace gpuready
