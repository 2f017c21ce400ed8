#include "core/lab/silent/drift.h"

#include "core/base/files/files.h"
#include "core/install/bundle/from_bundle.h"
#include "core/install/plan/tuning_steps.h"
#include "core/install/prepare/data_files.h"
#include "core/install/prepare/open_project.h"
#include "core/install/prepare/prepare.h"
#include "core/install/prepare/refusals.h"
#include "core/install/run/earlier_work.h"
#include "core/install/run/project_proof.h"
#include "core/install/steps/step.h"
#include "core/model/answers/tuning.h"
#include "core/model/answers/user_paths.h"
#include "core/model/project/lock_file.h"
#include "core/model/project/project.h"
#include "core/platform/folders.h"
#include "core/platform/sha256.h"
#include "core/python/environment/model_places.h"
#include "core/python/environment/receipt.h"
#include "core/repair/doctor/doctor.h"
#include "core/repair/explain/cause_ids.h"
#include "core/system/tuning/tweaks.h"

#include <QFileInfo>

namespace gpuready {
namespace {

bool hasItsPython(const PythonEnvironment& environment) {
    const QString base = environment.baseFolder();
    return QFileInfo::exists(environment.interpreter) &&
           (base.isEmpty() || QFileInfo::exists(base));
}

std::vector<Drift> driftOfFiles(const QString& folder) {
    const auto environment = PythonEnvironment::at(folder);
    const auto receipt = readReceipt(environment);
    if (!receipt || !hasItsPython(environment)) {
        return {{"environment",
                 msg("There is no finished environment in %1.").with(nativePath(folder))}};
    }
    const auto installed = environment.installedPackages();
    std::vector<Drift> drift;
    for (const LockedPackage& package : missingFrom(installed, receipt->lock, true)) {
        drift.push_back(
            {"package", installed.contains(package.name)
                            ? msg("%1 is at %3, but %2 was installed.")
                                  .with(package.name, package.version, installed[package.name])
                            : msg("%1 %2 has been removed.").with(package.name, package.version)});
    }
    return drift;
}

/// A GPU preference is one account's, and a check may run as another.
std::vector<Drift> driftOfTuning(const QStringList& choices, const QString& folder) {
    std::vector<Drift> drift;
    for (const QString& choice : choices) {
        if (choice != tweak::gpuPreference &&
            tweakState(choice, PythonEnvironment::at(folder)).canChange()) {
            drift.push_back(
                {"tuning",
                 msg("Still to do: %1").with(translated(tuningStep(choice, folder).title))});
        }
    }
    return drift;
}

/// For an environment that no silent run of these very answers has marked.
std::vector<Drift> driftFromPlan(const Setup& setup) {
    std::vector<Drift> drift = driftOfFiles(setup.plan.environment);
    const bool isWhole = drift.empty();
    for (const Step& step : setup.plan.steps) {
        if (step.needsRightsToGoOn()) {
            drift.push_back({"step", msg("Still to do: %1").with(translated(step.title))});
        }
    }
    const auto receipt = readReceipt(PythonEnvironment::at(setup.plan.environment));
    if (receipt && hasFailure(receipt->imports)) {
        drift.push_back(
            {cause_id::importFailed, msg("The last install ended with an import that failed.")});
    }
    if (isWhole && drift.empty() && !planOfFinishedEnvironment(setup)) {
        drift.push_back(
            {"answers", msg("The environment was made from other answers. These give %1.")
                            .with(translated(setup.plan.headline()))});
    }
    std::ranges::copy(driftOfTuning(setup.answers().tuning, setup.plan.environment),
                      std::back_inserter(drift));
    if (const auto used = requireCardUsed(setup); !used) {
        drift.push_back({"hardware", setup.plan.whyCpu()});
    }
    return drift;
}

/// The file's bytes, and those of the files that it includes.
QByteArray requirementsOf(const Answers& answers) {
    if (answers.projectPath().isEmpty()) {
        return {};
    }
    const QString path = localPath(answers.projectPath()).value_or(QString());
    if (isProjectArchive(path)) {
        return sha256OfFile(path, {}).value_or("unreadable").toLatin1();
    }
    const auto read = readProject(path);
    if (!read) {
        return fileContents(path) + "unreadable";
    }
    QByteArray bytes;
    for (const QString& included : read->filesRead) {
        bytes += fileContents(included);
    }
    return bytes;
}

QByteArray lockedBy(const Answers& answers) {
    if (answers.lockFile.isEmpty()) {
        return {};
    }
    const auto lock = localPath(answers.lockFile).and_then(readLockFile);
    return lock ? jsonLine(lockFileJson(*lock)["packages"]) : QByteArray();
}

/// By their names and sizes, since reading them at every start would take too long.
QByteArray dataFilesNamedBy(const Answers& answers) {
    QByteArray listing;
    if (answers.bundle.isEmpty()) {
        for (const BundledData& data :
             listDataFiles(answers).value_or(std::vector<BundledData>())) {
            listing +=
                data.path.toUtf8() + ' ' + QByteArray::number(data.file.size.value_or(0)) + '\n';
        }
    }
    return listing;
}

} // namespace

QString sha256OfDataFiles(const std::vector<DataFile>& files) {
    QString listing;
    for (const DataFile& data : files) {
        listing += data.path + ' ' + data.file.sha256 + '\n';
    }
    return files.empty() ? QString() : sha256Of(listing.toUtf8());
}

std::vector<Drift> driftFromBundle(const Marker& marker, Answers answers,
                                   const Workspace& workspace, const std::stop_token& stop) {
    // A bundle that is held to its hash changes only with the answers.
    if (answers.bundle.isEmpty() || answers.bundle.contains("#sha256=", Qt::CaseInsensitive)) {
        return {};
    }
    const auto manifest = readManifestIfAtHand(answers.bundle);
    const auto receipt = readReceipt(PythonEnvironment::at(marker.environment));
    if (!manifest || !receipt) {
        return {};
    }
    answers.dir = marker.environment;
    const auto setup = prepareFrom(*manifest, workspace, answers, stop);
    if (!setup || (isLockOfBundle(receipt->lock, *setup) &&
                   sha256OfDataFiles(dataFilesOf(*setup, stop).value_or(std::vector<DataFile>())) ==
                       marker.dataSha256)) {
        return {};
    }
    return {{"bundle", msg("The bundle has been updated since this PC was set up.")}};
}

QString fingerprintOf(const Answers& answers, const Catalog& catalog) {
    // Only the keys that are set, so that a version with more keys gives the same.
    const Json set = Json::diff(answersJson({}), answersJson(answers));
    return sha256Of(jsonLine(set) + (answers.fileSha256 + catalog.overlayHash).toLatin1() +
                    requirementsOf(answers) + lockedBy(answers) + dataFilesNamedBy(answers));
}

std::vector<Drift> driftSince(const Marker& marker, const Answers& answers,
                              const Machine& machine) {
    std::vector<Drift> drift = driftOfFiles(marker.environment);
    std::ranges::copy(driftOfTuning(answers.tuning, marker.environment), std::back_inserter(drift));
    for (auto file = marker.dataFiles.cbegin(); file != marker.dataFiles.cend(); ++file) {
        if (const QFileInfo place(file.key()); !place.isFile() || place.size() != file.value()) {
            drift.push_back(
                {"file", msg("%1 is missing, or has another size.").with(nativePath(file.key()))});
        }
    }
    const QString mirror = modelMirrorOf(PythonEnvironment::at(marker.environment));
    if (!answers.modelMirror.isEmpty() &&
        answers.modelMirror != (mirror.isEmpty() ? "default" : mirror)) {
        drift.push_back({"model_mirror", msg("Its model mirror is not the one in the answers.")});
    }
    if (marker.hardware != hardwareText(machine)) {
        drift.push_back({"hardware", msg("It was verified on \"%1\", and this PC now has \"%2\".")
                                         .with(marker.hardware, hardwareText(machine))});
    }
    return drift;
}

Result<Checked> checkAgainst(const Answers& answers, const Workspace& workspace,
                             const std::stop_token& stop) {
    Checked checked;
    if (const auto marker = findMarker(workspace.home, fingerprintOf(answers, workspace.catalog))) {
        checked = {marker->environment, driftSince(*marker, answers, workspace.machine),
                   marker->leftOut};
        std::ranges::copy(driftFromBundle(*marker, answers, workspace, stop),
                          std::back_inserter(checked.drift));
    } else {
        const Setup setup = TRY(prepare(workspace, answers, stop));
        Plan plan = planOfFinishedEnvironment(setup).value_or(setup.plan);
        completeProof(plan, setup);
        checked = {plan.environment, driftFromPlan(setup), plan.leftOut};
    }
    if (const auto environment = PythonEnvironment::at(checked.environment);
        environment.kind != PythonEnvironment::Kind::None) {
        Workspace pc = workspace;
        const bool tookCpu = answers.accelerator == Answers::Accelerator::PreferCuda &&
                             readReceipt(environment).value_or(Receipt()).cpuWasAskedFor;
        if (answers.asksForCpu() || tookCpu) {
            pc.machine.gpus.clear();
        }
        for (const Finding& finding : TRY(diagnose(environment, pc, stop)).findings()) {
            // These come and go, and no install would change them.
            if (finding.cause != cause_id::gpuBusy && finding.cause != cause_id::gpuHidden) {
                checked.drift.push_back({finding.cause, finding.evidence.front()});
            }
        }
    }
    return checked;
}

Result<> requireAdministratorsEnvironment(const Answers& answers) {
    const QString folder = answers.dir.isEmpty() ? QString() : TRY(localPath(answers.dir));
    if (answers.environment == Answers::Environment::Existing || !QFileInfo::exists(folder) ||
        isOwnedByAdministrator(folder)) {
        return {};
    }
    return untrustedFolder(folder);
}

Failed untrustedFolder(const QString& folder) {
    return fail(Failure::Input, error_code::folderNotTrusted,
                msg("%1 belongs to a user, so a run with administrator rights will not use it.")
                    .with(nativePath(folder)),
                msg("Remove it, or choose a folder that only administrators can make."));
}

} // namespace gpuready
