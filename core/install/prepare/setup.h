// A plan with all that it was made from.
#pragma once

#include "core/base/files/home.h"
#include "core/install/bundle/manifest.h"
#include "core/install/plan/plan.h"
#include "core/python/packages/lock.h"

namespace gpuready {

struct Setup {
    Home home;
    Catalog catalog;
    Machine machine;
    Request request;
    Plan plan;
    /// With a bundle: the plan's packages in it, or why it cannot be read. The catalog then has
    /// only the bundle's files.
    std::optional<Result<Lock>> bundled;
    std::vector<BundledData> bundledData;

    [[nodiscard]] const Answers& answers() const { return request.answers; }
};

} // namespace gpuready
