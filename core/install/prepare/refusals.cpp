#include "core/install/prepare/refusals.h"

#include "core/base/files/files.h"
#include "core/install/plan/no_fit.h"
#include "core/install/prepare/data_files.h"
#include "core/install/prepare/usable_folder.h"
#include "core/install/resolve/user_wheels.h"
#include "core/model/answers/user_paths.h"
#include "core/platform/elevation.h"
#include "core/platform/folders.h"
#include "core/system/worker/admin_worker.h"

#include <QFileInfo>

#include <algorithm>

namespace gpuready {
namespace {

Result<> requireSupportedAnswers(const Answers& answers) {
    TRY(condaNeededBy(answers));
    if (!answers.lockFile.isEmpty() && !answers.bundle.isEmpty()) {
        return fail(Failure::Input, error_code::notSupported,
                    msg("An export cannot be rebuilt from a bundle, which has a lock of its own."),
                    msg("Leave one of them out. Wheels that you have can be given with --from."));
    }
    for (const QString& path : answers.from) {
        if (!QFileInfo::exists(TRY(localPath(path)))) {
            return fail(Failure::Input, error_code::readFailed,
                        msg("%1 does not exist.").with(nativePath(path)),
                        msg("Correct the path after --from, or in \"from\"."));
        }
    }
    return {};
}

Result<> requireNoStepByHand(const Plan& plan) {
    for (const Step& step : plan.steps) {
        if (!step.byHand.isEmpty()) {
            return fail(Failure::Step, error_code::manualStep,
                        msg("Nothing was changed, because you need to do this step yourself:"),
                        step.byHand, {step.title, step.reason});
        }
    }
    return {};
}

/// Otherwise the CPU build would be installed, and nothing would ever object to it.
Result<> requireCardSwitchedOn(const Setup& setup) {
    const auto wouldUseCard = [&](const Component& it) {
        return !it.isMeantForCpu && !setup.request.installed.value(it.framework).isThere;
    };
    if (setup.machine.switchedOffGpus.empty() || !setup.machine.gpus.empty() ||
        setup.answers().asksForCpu() || std::ranges::none_of(setup.plan.components, wouldUseCard)) {
        return {};
    }
    return withOffer(
        fail(Failure::NoFit, error_code::cardAway, switchedOffMessage(setup.machine, setup.catalog),
             msg("Nothing was changed. Run this again when the card is on.")),
        {msg("If this laptop has no such card any more, it can be set up for the CPU."),
         {{"accelerator", "cpu"}}});
}

Result<Plan> planWithOffer(const Setup& setup, const Offer& offer) {
    Request request = setup.request;
    request.answers = TRY(withOfferTaken(request.answers, offer));
    return makePlan(request, setup.machine, setup.catalog);
}

} // namespace

Result<> requireInstallable(const Setup& setup) {
    TRY(requireSupportedAnswers(setup.answers()));
    TRY(requireCardSwitchedOn(setup));
    TRY(setup.bundled.value_or(Lock()));
    if (!setup.answers().location.isEmpty()) {
        TRY(localPath(setup.answers().location));
        TRY(requireWritable(setup.home.root));
    }
    TRY(requireUsableFolder(setup.answers()));
    TRY(requireDataFiles(setup));
    for (const Component& component : setup.plan.components) {
        TRY(verifyScriptsOf(*setup.catalog.findStack(component.stack), setup.catalog));
    }
    TRY(checkUserWheels(setup));
    if (!setup.machine.driverBlockedBy.isEmpty() && setup.plan.has<DriverStep>()) {
        return fail(Failure::Step, error_code::driverBlocked, driverPolicyMessage(setup.machine),
                    msg("Nothing was changed. Ask an administrator to remove the restriction in "
                        "Group Policy, under Computer Configuration > Administrative Templates > "
                        "System > Device Installation > Device Installation Restrictions."));
    }
    return requireNoStepByHand(setup.plan);
}

Result<> requireStepsAllowed(const Plan& resolved, Setup setup, bool silent) {
    TRY(requireNoStepByHand(resolved));
    if (!silent) {
        return {};
    }
    setup.plan = resolved;
    TRY(requireLicensesAccepted(setup));
    if (!isElevated() && std::ranges::any_of(resolved.steps, &Step::needsRightsToGoOn)) {
        return silentModeLacksRights();
    }
    return {};
}

Result<> requireCardUsed(const Setup& setup) {
    const Answers& answers = setup.answers();
    const Plan& plan = setup.plan;
    if (std::ranges::any_of(plan.components, &Component::cardIsAway)) {
        return fail(Failure::NoFit, error_code::cardAway,
                    msg("%1 was set up for an NVIDIA card, which cannot be used at the moment:")
                        .with(nativePath(setup.plan.environment)),
                    msg("Check the card and its driver, or set \"accelerator\" to \"cpu\"."),
                    {plan.whyCpu()});
    }
    const auto isAsMeant = [](const Component& it) { return it.usesCuda() || it.isMeantForCpu; };
    if (std::ranges::all_of(plan.components, isAsMeant) || answers.asksForCpu() ||
        answers.accelerator == Answers::Accelerator::PreferCuda) {
        return {};
    }
    const auto usual = makePlan({}, setup.machine, setup.catalog);
    if (!usual || !usual->usesCuda()) {
        return {};
    }
    Failed failed =
        fail(Failure::NoFit, error_code::cardUnused,
             msg("These answers would leave the %1 unused:").with(usual->gpus().first()),
             msg("Choose a stack or version that can use it, or set \"accelerator\" to "
                 "\"prefer-cuda\" or \"cpu\"."),
             {plan.whyCpu()});
    failed.value().offer = setup.plan.offer;
    return failed;
}

Result<> requireLicensesAccepted(const Setup& setup) {
    if (!setup.plan.licenses.isEmpty() && !setup.answers().acceptLicenses) {
        std::vector<Message> licenses;
        for (const QUrl& license : setup.plan.licenses) {
            licenses.push_back(verbatim(license.toString()));
        }
        return fail(Failure::Input, error_code::licensesNotAccepted,
                    msg("Nothing was changed, because these licences have not been accepted:"),
                    msg("If you accept them, set \"accept_licenses\" to true in the answer file."),
                    licenses);
    }
    return {};
}

Result<> requireSilentlyInstallable(const Setup& setup) {
    TRY(requireCardUsed(setup));
    TRY(requireLicensesAccepted(setup));
    if (const QString conda = TRY(condaNeededBy(setup.answers()));
        !conda.isEmpty() && isElevated() && !isSystemWideProgram(conda)) {
        return fail(Failure::Input, error_code::condaNotTrusted,
                    msg("A user could have changed %1, so a silent run with administrator rights "
                        "will not start it.")
                        .with(nativePath(conda)),
                    msg("Install conda where only administrators can write, such as Program Files, "
                        "or set \"environment\" to \"venv\"."));
    }
    if (!isElevated() && std::ranges::any_of(setup.plan.steps, &Step::needsRightsToGoOn)) {
        return silentModeLacksRights();
    }
    return {};
}

std::optional<Offer> offerWithoutRights(const Setup& setup) {
    // Nothing loads without the Visual C++ runtime.
    if (setup.machine.visualCppRuntime.isEmpty()) {
        return std::nullopt;
    }
    Offer onCard{msg("With no administrator rights, %1 %2 can still be set up for the card, on the "
                     "installed driver."),
                 {{"driver", "keep"}, {"cuda_scope", "environment"}}};
    if (const auto plan = planWithOffer(setup, onCard); plan && plan->usesCuda()) {
        onCard.proposal = onCard.proposal.with(plan->main().title, plan->main().build.version);
        return onCard;
    }
    Offer onCpu{msg("With no administrator rights, %1 %2 can be set up only for the CPU."),
                {{"accelerator", "cpu"}}};
    if (const auto plan = planWithOffer(setup, onCpu)) {
        onCpu.proposal = onCpu.proposal.with(plan->main().title, plan->main().build.version);
        return onCpu;
    }
    return std::nullopt;
}

Result<QStringList> verifyScriptsOf(const Stack& stack, const Catalog& catalog) {
    QStringList scripts = catalog.scriptsOf(stack);
    for (const QString& script : scripts) {
        if (script.isEmpty() || fileContents(script).isEmpty()) {
            return fail(Failure::Input, error_code::badCatalog,
                        msg("The verify script of the stack \"%1\" cannot be read.").with(stack.id),
                        msg("Set \"verify\" in its catalog row to a script beside the catalog."),
                        {verbatim(nativePath(script))});
        }
    }
    return scripts;
}

} // namespace gpuready
