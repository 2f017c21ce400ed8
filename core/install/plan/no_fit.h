#pragma once

#include "core/install/plan/cuda_fit.h"

namespace gpuready {

/// Why fitCuda found nothing.
[[nodiscard]] Message whyNoCuda(const Request& request, const Hardware& hardware,
                                const Machine& machine, const Catalog& catalog);

/// The smallest change to the request that would use the card. Empty if none would.
[[nodiscard]] Message whatWouldUseCuda(const Request& request, const Hardware& hardware,
                                       OsFamily os, const Catalog& catalog);

/// For a request that allows no release at all, with or without a card.
[[nodiscard]] Failed noSuchRelease(const Request& request, OsFamily os, const Catalog& catalog);

} // namespace gpuready
