// The record that a silent run has met its answers, and on what hardware.
#pragma once

#include "core/base/files/home.h"
#include "core/model/machine/machine.h"
#include "core/model/project/left_out.h"
#include <QMap>

namespace gpuready {

/// A run writes it last. The registry gets a copy, for deployment tools' detection rules.
struct Marker {
    QString environment;
    QString fingerprint;
    QString answersSha256;
    QString verifiedOn;
    QString hardware; ///< The cards and the driver at that time.
    QString finished;
    std::vector<LeftOut> leftOut;
    qint64 environmentCount = 1;     ///< That its answer file has.
    QMap<QString, qint64> dataFiles; ///< Path → size.
    QString dataSha256;              ///< Of the list of those files, with their hashes.
};

[[nodiscard]] QString hardwareText(const Machine& machine);
[[nodiscard]] std::optional<Marker> findMarker(const Home& home, const QString& fingerprint);
[[nodiscard]] std::vector<Marker> allMarkers(const Home& home);
[[nodiscard]] Result<> writeMarker(const Home& home, const Marker& marker);
/// Writes the registry's values that differ. Does nothing without rights, or on Linux.
[[nodiscard]] Result<> publishMarker(const Marker& marker);
void removeMarker(const Home& home, const QString& environment);

} // namespace gpuready
