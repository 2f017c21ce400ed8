// The PCs that a bundle must serve, and the release that they can share.
#pragma once

#include "core/install/prepare/setup.h"
#include "core/install/run/workspace.h"

namespace gpuready {

/// A PC that a bundle must serve.
struct BundleTarget {
    QString name;
    Machine machine;
};

/// Windows PCs with no driver and a GeForce card of each model or generation named. "none" has no
/// card.
[[nodiscard]] Result<std::vector<BundleTarget>> targetsWithCards(const QStringList& cards,
                                                                 const Catalog& catalog);

/// One release, and each target's setup with it. A target that it does not fit has its own.
struct LabPlan {
    Version release;
    std::vector<Setup> setups;

    [[nodiscard]] bool isException(const Setup& setup) const {
        return setup.plan.main().build.version.first(3) != release;
    }
};

/// What each target would get on its own.
[[nodiscard]] Result<std::vector<Setup>> setupsFor(const std::vector<BundleTarget>& targets,
                                                   const Workspace& workspace,
                                                   const Answers& answers);

/// Those that fit the most targets first. Of those, the newest release that a target would get on
/// its own comes first, and then the newest of the others.
[[nodiscard]] std::vector<LabPlan> labPlansFor(const std::vector<Setup>& unbound);

/// Those, and one for each profile.
[[nodiscard]] Result<std::vector<BundleTarget>>
targetsNamed(const QStringList& cards, const QStringList& profiles, const Catalog& catalog);

} // namespace gpuready
