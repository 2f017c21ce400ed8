// Says why no build fits, and what would.
#pragma once

#include "core/install/plan/cuda_fit.h"

namespace gpuready {

/// Why fitCuda found nothing.
[[nodiscard]] Message whyNoCuda(const WantedFramework& request, const Hardware& hardware,
                                const Machine& machine, const Catalog& catalog);

/// The smallest change to the request that would use the card. Empty if none would.
[[nodiscard]] Message whatWouldUseCuda(const WantedFramework& request, const Hardware& hardware,
                                       OsFamily os, const Catalog& catalog);

/// For a request that allows no release at all, with or without a card.
[[nodiscard]] Failed noSuchRelease(const WantedFramework& request, OsFamily os,
                                   const Catalog& catalog);
/// That error's hint.
[[nodiscard]] Message nearestReleaseHint(const QString& title, const Version& version);

[[nodiscard]] Message noBuildForSystem(const QString& framework, OsFamily os);

/// Empty unless this is Windows, and the same request would use the card on Linux.
[[nodiscard]] Message wslHint(const WantedFramework& request, const Hardware& hardware, OsFamily os,
                              const Catalog& catalog);

/// For a machine that has such a card.
[[nodiscard]] Message switchedOffMessage(const Machine& machine, const Catalog& catalog);

} // namespace gpuready
