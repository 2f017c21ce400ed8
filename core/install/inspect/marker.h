#pragma once

#include "core/base/files/home.h"
#include "core/model/machine/machine.h"

namespace gpuready {

/// That a silent run has met its answers, and on what. It is written last, and for detection rules
/// also into the registry.
struct Marker {
    QString environment;
    QString fingerprint;
    QString answersSha256;
    QString verifiedOn;
    QString hardware; ///< The cards and the driver at that time.
    QString finished;
};

[[nodiscard]] QString hardwareText(const Machine& machine);
[[nodiscard]] std::optional<Marker> findMarker(const Home& home, const QString& fingerprint);
[[nodiscard]] Result<> writeMarker(const Home& home, const Marker& marker);
/// Only the registry's copy, and only what differs. Without rights, or on Linux, nothing.
[[nodiscard]] Result<> publishMarker(const Marker& marker);
void removeMarker(const Home& home, const QString& environment);

} // namespace gpuready
