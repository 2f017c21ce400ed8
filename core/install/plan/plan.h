#pragma once

#include "core/install/plan/candidate.h"
#include "core/install/plan/step.h"
#include "core/model/answers/answers.h"
#include "core/model/catalog/catalog.h"
#include "core/model/machine/machine.h"

namespace gpuready {

struct DriverPlan {
    enum class Action : std::uint8_t { None, Keep, Install, Upgrade };
    Action action = Action::None;
    Version minimum;
    std::optional<int> lastBranch; ///< The newest that every installed card still works with.
};

struct Plan {
    enum class CudaScope : std::uint8_t { Wheel, Environment, System };

    QString stack;
    QString stackTitle;
    QString frameworkName;
    QString frameworkTitle;
    Candidate framework;
    /// Every build that would do with the same driver and Python, best first. Another is taken
    /// when no mirror has the first.
    std::vector<Candidate> acceptable;
    QStringList requirements; ///< Beyond the framework's own.
    bool keepsBuild = false;  ///< The environment has `framework` already.
    bool cardIsAway = false;  ///< That build was proved on a card, which cannot be used just now.

    QStringList gpus; ///< The cards that it will run on.
    QList<Version> capabilitiesLeftOut;
    DriverPlan driver;
    CudaScope cudaScope = CudaScope::Wheel;
    Version python;
    QString interpreter; ///< Empty when a private Python is to be fetched.
    QString environment;

    Message whyCpu;             ///< Empty on a CUDA plan.
    std::optional<Offer> offer; ///< Other versions, where those asked for cannot run here.

    std::vector<Step> steps;
    std::vector<Message> warnings;
    QList<QUrl> licenses; ///< Of the NVIDIA software that it installs for the whole PC.

    [[nodiscard]] bool usesCuda() const { return !framework.isCpu(); }
    [[nodiscard]] Message headline() const;
    /// Null if no step of this kind has work to do.
    [[nodiscard]] const Step* findStep(const char* kind) const;
    [[nodiscard]] const Candidate* findAcceptable(const Version& version,
                                                  const QString& build) const;
};

/// Asks for one of a plan's acceptable builds in place of its first.
struct Substitute {
    Version version;
    QString build;
    Message reason;
};

/// A pure function: it reads no file and asks no server. Where pins cannot run on this PC, the plan
/// or the error has an offer of the nearest versions that can.
[[nodiscard]] Result<Plan> makePlan(const Answers& answers, const Machine& machine,
                                    const Catalog& catalog,
                                    const std::optional<Substitute>& substitute = std::nullopt);

[[nodiscard]] Message driverPolicyMessage(const Machine& machine);
[[nodiscard]] Message excludeDriversExplanation();
[[nodiscard]] QString cudaScopeName(Plan::CudaScope scope);
/// The plan as `plan --json` prints it, its sentences rendered.
[[nodiscard]] Json planJson(const Plan& plan);

} // namespace gpuready
