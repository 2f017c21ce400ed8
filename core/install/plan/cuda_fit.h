// Finds the CUDA builds that run on the cards, and the driver that they need.
#pragma once

#include "core/install/plan/cards.h"
#include "core/install/plan/plan.h"

namespace gpuready {

/// The cards and the freedom there is to change their driver.
struct Hardware {
    std::vector<Card> cards;       ///< Strongest first.
    std::vector<Card> switchedOff; ///< Too old for the driver that runs the others.
    Version installedDriver;       ///< Empty if there is none, or it runs no card here.
    Answers::Driver policy = Answers::Driver::Auto;
    Version fixedDriver; ///< Under "keep" or an exact version.
    bool canChangeDriver = true;

    [[nodiscard]] static Hardware of(const Answers& answers, const Machine& machine,
                                     const Catalog& catalog);
    [[nodiscard]] bool driverIsFixed() const;
    /// The card whose support ends first, if any has an end.
    [[nodiscard]] const Card* limitingCard() const;
    [[nodiscard]] std::optional<int> lastBranch() const;
};

struct CudaFit {
    /// Best first. Each one's driverFloor includes what the covered cards need.
    std::vector<Candidate> candidates;
    std::vector<Card> covered;
    std::vector<Card> leftOut;
    DriverPlan::Action driverAction = DriverPlan::Action::Keep;
    std::optional<Candidate> withNewerDriver; ///< A later release, passed over to keep the driver.
    std::optional<Candidate> withSameDriver;  ///< An earlier one, too old to keep the driver for.
};

/// Nothing if no CUDA build that the request allows can run on any card.
[[nodiscard]] std::optional<CudaFit> fitCuda(const WantedFramework& request,
                                             const Hardware& hardware, OsFamily os,
                                             const Catalog& catalog);

} // namespace gpuready
