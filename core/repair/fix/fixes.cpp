#include "core/repair/fix/fixes.h"

#include "core/base/files/files.h"
#include "core/install/prepare/own_sources.h"
#include "core/python/environment/python_path.h"
#include "core/repair/fix/reinstall.h"

#include <algorithm>

namespace gpuready {
namespace {

/// What no change of the packages around the framework can mend.
bool needsOtherBuild(const Problem& problem, const Patient& patient) {
    const QString& cause = problem.finding.cause;
    const InstalledFramework* framework = frameworkAbout(problem, patient);
    const bool lacksCuda = problem.lacksLibraries && patient.wantsCard &&
                           (cause.startsWith("cud") || cause == "zlibwapi-missing");
    const bool hasUnknownCompanions =
        cause == "torchvision-mismatch" && framework != nullptr && !framework->build;
    return lacksCuda || hasUnknownCompanions ||
           QStringList{"cpu-only-build", "gpu-too-new-for-build", "gpu-too-old-for-build",
                       "driver-missing", "driver-too-old",        "tensorflow-no-windows-gpu"}
               .contains(cause);
}

QString listed(QStringList names) {
    names.removeDuplicates();
    return names.join(", ");
}

Fix packagesFix(const Problem& problem, const Patient& patient) {
    Fix fix{.problems = {problem},
            .details = {msg("The old files are kept, so this can be undone.")}};
    if (!problem.damaged.isEmpty() || !problem.edited.isEmpty()) {
        fix.title = msg("Install again: %1").with(listed(problem.damaged + problem.edited));
    } else if (problem.finding.cause == "torchvision-mismatch") {
        const InstalledFramework& framework = *frameworkAbout(problem, patient);
        fix.title = msg("Install the %1 that belongs to %2 %3")
                        .with(listed(problem.requirements), framework.package, framework.version);
    } else {
        fix.title = msg("Install %1").with(listed(problem.requirements));
        fix.details.push_back(msg("The framework stays. Other packages change only if they must."));
    }
    if (patient.environment.kind == PythonEnvironment::Kind::Conda) {
        fix.details.push_back(msg("Packages that conda installed are changed through conda."));
    }
    return fix;
}

/// Those that are made inside the environment.
std::vector<Fix> smallFixesFor(const Problem& problem, const Patient& patient) {
    std::vector<Fix> fixes;
    if (problem.finding.cause == "base-python-missing") {
        fixes.push_back(
            {Fix::Kind::Relink,
             {problem},
             msg("Give the environment another Python %1")
                 .with(patient.environment.pythonVersion()),
             {msg("Its packages stay. If this PC has no such Python, a private one is fetched.")}});
    }
    if (problem.finding.cause == "environment-moved") {
        fixes.push_back({Fix::Kind::NewFolder,
                         {problem},
                         msg("Adapt the environment to its new folder"),
                         {msg("Its packages stay, and so do your own lines in its scripts.")}});
    }
    if (problem.finding.cause == "python-path" &&
        !foldersSearchedFirst(patient.environment).isEmpty()) {
        fixes.push_back({Fix::Kind::PythonPath,
                         {problem},
                         msg("Make this environment search PYTHONPATH last"),
                         {msg("The variable itself stays, for the programs that need it.")}});
    }
    if (!problem.goodFolders.isEmpty()) {
        fixes.push_back(
            {Fix::Kind::PinFolders,
             {problem},
             msg("Make this environment load the right libraries"),
             {msg("It will look first in: %1").with(nativePath(listed(problem.goodFolders))),
              msg("No other program's files are touched.")}});
    }
    if (!problem.requirements.isEmpty() || !problem.damaged.isEmpty() ||
        !problem.edited.isEmpty()) {
        fixes.push_back(packagesFix(problem, patient));
    }
    return fixes;
}

/// The install that made it knows what the user asked for, and how to read its bundle.
bool needsSameInstall(const Problem& problem, const Patient& patient, const Answers& sources) {
    const bool needsFiles = !problem.requirements.isEmpty() || !problem.damaged.isEmpty() ||
                            problem.finding.cause == "base-python-missing";
    return patient.receipt && (problem.finding.cause == "unmet-requirement" ||
                               (needsFiles && !sources.bundle.isEmpty()));
}

bool cannotBeSaved(const Diagnosis& diagnosis) {
    const Patient& patient = diagnosis.patient;
    const bool canRelink = patient.environment.kind == PythonEnvironment::Kind::Venv &&
                           !patient.environment.pythonVersion().isEmpty();
    return !patient.mayBeChanged() || diagnosis.has("python-32-bit") ||
           diagnosis.has("computation-failed") || (!patient.python && !canRelink);
}

} // namespace

QStringList Fix::causes() const {
    QStringList all;
    for (const Problem& problem : problems) {
        all.append(problem.finding.cause);
    }
    return all;
}

const InstalledFramework* frameworkAbout(const Problem& problem, const Patient& patient) {
    const auto found =
        std::ranges::find(patient.frameworks, problem.framework, &InstalledFramework::id);
    if (found != patient.frameworks.end()) {
        return &*found;
    }
    return patient.frameworks.empty() ? nullptr : patient.frameworks.data();
}

std::vector<Fix> fixesFor(const Diagnosis& diagnosis, const Workspace& workspace,
                          const Answers& given, const QStringList& only,
                          const std::stop_token& stop) {
    const Patient& patient = diagnosis.patient;
    const bool inPlace = !cannotBeSaved(diagnosis);
    const Answers sources = withOwnSources(given, patient.environment, workspace);
    bool needsNewBuild = !inPlace;
    std::vector<Fix> fixes;
    std::vector<Problem> forInstall;
    for (const Problem& problem : diagnosis.problems) {
        const QString& cause = problem.finding.cause;
        const std::vector<Fix> small = smallFixesFor(problem, patient);
        if (!only.isEmpty() && !only.contains(cause)) {
            continue;
        }
        if (cause == "vc-runtime-missing" &&
            workspace.machine.visualCppRuntime < workspace.catalog.visualCppMinimum) {
            fixes.push_back({Fix::Kind::Runtime,
                             {problem},
                             msg("Install Microsoft's Visual C++ runtime"),
                             {},
                             true});
        } else if (needsOtherBuild(problem, patient) ||
                   (!inPlace && (!small.empty() || cause == "python-32-bit" ||
                                 cause == "computation-failed"))) {
            forInstall.push_back(problem);
            needsNewBuild = true;
        } else if (needsSameInstall(problem, patient, sources)) {
            forInstall.push_back(problem);
        } else {
            std::ranges::copy(small, std::back_inserter(fixes));
        }
    }
    if (!forInstall.empty()) {
        const auto install =
            needsNewBuild ? reinstallFor(forInstall, inPlace, patient, workspace, sources, stop)
                          : sameInstallAgain(forInstall, patient, workspace, sources, stop);
        if (install) {
            fixes.push_back(*install);
        }
    }
    std::ranges::stable_sort(fixes, {}, &Fix::kind);
    return fixes;
}

} // namespace gpuready
