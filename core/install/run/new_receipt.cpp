#include "core/install/run/new_receipt.h"

#include "core/install/inspect/known_environments.h"
#include "core/install/prepare/default_folder.h"
#include "core/install/prepare/open_project.h"
#include "core/install/prepare/users_pins.h"
#include "core/install/run/earlier_work.h"
#include "core/python/environment/receipt.h"

#include <algorithm>

namespace gpuready {
namespace {

bool hasSamePurpose(const Receipt& receipt, const Receipt& other) {
    return std::tie(receipt.cpuWasAskedFor, receipt.project, receipt.unpackedIn,
                    receipt.projectLines,
                    receipt.pins) == std::tie(other.cpuWasAskedFor, other.project, other.unpackedIn,
                                              other.projectLines, other.pins);
}

/// The words of a problem are left aside, since they may hold a temporary path.
bool hasSameProof(const Receipt& receipt, const Receipt& other) {
    const auto verdictOf = [](const TriedImport& it) {
        return std::tuple(it.module, it.problem.isEmpty(), it.isNeeded);
    };
    return Json(receipt.importTask) == Json(other.importTask) &&
           std::ranges::equal(receipt.imports, other.imports, {}, verdictOf, verdictOf) &&
           receipt.leftOut == other.leftOut;
}

std::optional<Journal> runThatWroteReceipt(const PythonEnvironment& environment, const Home& home) {
    const auto isOfReceipt = [&](const Json& change) {
        return member<Json>(change, "where") == Json(receiptPath(environment));
    };
    for (Journal& run : allRuns(home)) {
        if (run.outcome() == "ok" && std::ranges::any_of(run.records("change"), isOfReceipt)) {
            return std::move(run);
        }
    }
    return std::nullopt;
}

Lock withHashesSeen(Lock lock, Run& run) {
    QStringList unhashed;
    for (LockedPackage& package : lock) {
        if (package.hasFile()) {
            package.file.sha256 = run.store().cache().expectedSha256(package.file);
        }
        if (!package.hashPublished) {
            unhashed.append(package.name);
        }
    }
    if (!unhashed.isEmpty()) {
        run.supervision().report(
            Warning{msg("No published hash was found for: %1. Wheels were checked against their "
                        "own RECORD, and these exact files are required from now on.")
                        .with(unhashed.join(", "))});
    }
    return lock;
}

Receipt receiptOf(const Setup& setup, const Plan& plan, const PackagesStep& packages,
                  const Task& task, Run& run) {
    Receipt receipt{.answers = identityOf(setup, plan),
                    .cudaScope = cudaScopeName(plan.cudaScope),
                    .requirements = plan.requirements,
                    .lock = withHashesSeen(packages.lock, run),
                    .softPins = packages.softPins};
    for (const Step& step : plan.steps) {
        if (const auto* build = step.as<BuildStep>()) {
            if (const auto built = build->installedPackage(setup.home)) {
                std::erase_if(receipt.lock,
                              [&](const LockedPackage& it) { return it.name == built->name; });
                receipt.lock.push_back(*built);
            }
        } else if (const auto* verify = step.as<VerifyStep>()) {
            const std::size_t at = receipt.components.size();
            const Component& component = plan.components[at];
            receipt.components.push_back({component.stack, component.build.version,
                                          component.build.build, verify->task,
                                          task.verifications[at], component.isMeantForCpu});
        }
    }
    return receipt;
}

/// What the user asked for. An install that names no project leaves the environment its own.
Receipt withPurpose(Receipt receipt, const std::optional<Receipt>& old, const Setup& setup,
                    const Plan& plan) {
    const auto environment = PythonEnvironment::at(plan.environment);
    const Answers& answers = setup.answers();
    const bool acceptsCpu = answers.accelerator == Answers::Accelerator::PreferCuda &&
                            !setup.machine.gpus.empty() && !plan.usesCuda();
    receipt.cpuWasAskedFor =
        answers.asksForCpu() || acceptsCpu || (old && old->cpuWasAskedFor && !plan.usesCuda());
    receipt.project = projectOf(answers, setup.home);
    receipt.unpackedIn =
        isProjectArchive(receipt.project) ? setup.request.project.folder : QString();
    receipt.projectLines.clear();
    QStringList pins = plan.requirements;
    for (const Requirement& package : answers.packages) {
        pins.append(package.shownText());
    }
    if (!answers.projectPath().isEmpty()) {
        const QString readable =
            receipt.unpackedIn.isEmpty() ? receipt.project : receipt.unpackedIn;
        receipt.projectLines = linesOfProject(readable, setup.catalog).value_or(QStringList());
    } else if (old && receipt.project.isEmpty()) {
        receipt.project = old->project;
        receipt.unpackedIn = old->unpackedIn;
        for (const Requirement& pin : usersPins(*old, setup.catalog)) {
            pins.append(pin.text());
        }
        receipt.projectLines = linesSettledIn(environment, *old, setup.catalog);
    }
    pins.sort();
    receipt.pins = pinsMetIn(environment, pins);
    for (std::size_t at = 0; at < plan.components.size(); ++at) {
        if (plan.components[at].cardIsAway) {
            receipt.components.at(at).task.expect = VerificationTask::Expect::Cuda;
        }
    }
    return receipt;
}

Receipt withProof(Receipt receipt, const std::optional<Receipt>& old, const Setup& setup,
                  const Plan& plan, const Task& task) {
    const auto* step = findStep<ImportsStep>(plan.steps);
    receipt.importTask = step == nullptr ? ImportTask() : step->task;
    receipt.imports = task.imports;
    receipt.leftOut = plan.leftOut;
    receipt.leftOutOnReading = whatIsLeftOut(setup.plan.leftOut);
    if (old && projectOf(setup.answers(), setup.home).isEmpty()) {
        receipt.leftOutOnReading += old->leftOutOnReading;
        receipt.leftOutOnReading.removeDuplicates();
    }
    return receipt;
}

} // namespace

Result<> recordInstall(const Setup& setup, const Plan& plan, Task& task, Run& run) {
    const auto environment = PythonEnvironment::at(plan.environment);
    const auto old = readReceipt(environment);
    if (const auto* packages = findStep<PackagesStep>(plan.steps)) {
        const Receipt receipt =
            withProof(receiptOf(setup, plan, *packages, task, run), old, setup, plan, task);
        return writeReceipt(task.journal, environment, withPurpose(receipt, old, setup, plan));
    }
    if (!old) {
        return {};
    }
    const Receipt receipt = withPurpose(withProof(*old, old, setup, plan, task), old, setup, plan);
    if (hasSamePurpose(receipt, *old) && hasSameProof(receipt, *old)) {
        return {};
    }
    // A new purpose alone is no run for `undo` to stop at.
    if (!task.changed) {
        if (auto earlierRun = runThatWroteReceipt(environment, setup.home)) {
            return writeReceipt(*earlierRun, environment, receipt);
        }
    }
    return writeReceipt(task.journal, environment, receipt);
}

} // namespace gpuready
