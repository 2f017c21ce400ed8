#include "core/repair/fix/repair.h"

#include "core/base/files/files.h"
#include "core/base/files/run_lock.h"
#include "core/install/inspect/find_environments.h"
#include "core/install/plan/python_choice.h"
#include "core/install/prepare/own_sources.h"
#include "core/install/prepare/prepare.h"
#include "core/install/run/run_steps.h"
#include "core/platform/restart.h"
#include "core/python/environment/pinned_folders.h"
#include "core/repair/doctor/doctor.h"
#include "core/repair/explain/cause_ids.h"
#include "core/repair/fix/package_fix.h"

#include <QDir>

#include <algorithm>

namespace gpuready {
namespace {

/// Turns the fixes that are no whole install into steps.
class SmallFixes {
public:
    SmallFixes(const Inspection& inspection, const Workspace& workspace, const Answers& given,
               StepContext& context)
        : inspection_(inspection),
          workspace_(workspace), plan_{.frameworkTitle = inspection.frameworks.empty()
                                                             ? QString()
                                                             : inspection.frameworks.front().title,
                                       .python = inspection.pythonVersion(),
                                       .interpreter = inspection.environment.interpreter,
                                       .environment = inspection.environment.folder},
          resolving_{plan_,
                     workspace.catalog,
                     workspace.home,
                     context.store,
                     context.supervision,
                     Sources(given, workspace.catalog, context.supervision.stop),
                     {workspace.machine.os, plan_.python, workspace.machine.glibc}} {}

    Result<std::vector<Step>> stepsOf(const std::vector<Fix>& fixes) {
        std::vector<Step> steps;
        for (const auto kind :
             {Fix::Kind::Runtime, Fix::Kind::Relink, Fix::Kind::NewFolder, Fix::Kind::PythonPath,
              Fix::Kind::Packages, Fix::Kind::PinFolders}) {
            std::vector<Problem> problems;
            QStringList titles;
            for (const Fix& fix : fixes) {
                if (fix.kind == kind) {
                    std::ranges::copy(fix.problems, std::back_inserter(problems));
                    titles.append(translated(fix.title));
                }
            }
            titles.removeDuplicates();
            if (!problems.empty()) {
                steps.push_back(TRY(stepFor(kind, problems)));
                steps.back().id = steps.back().kind;
                steps.back().title = verbatim(titles.join("; "));
            }
        }
        return steps;
    }

private:
    Result<Step> stepFor(Fix::Kind kind, const std::vector<Problem>& problems) {
        if (kind == Fix::Kind::Runtime) {
            return Step{.kind = step_kind::visualCpp,
                        .stage = Stage::Python,
                        .needsAdmin = true,
                        .params = visualCppParams(workspace_.catalog, resolving_.sources)};
        }
        if (kind == Fix::Kind::Relink) {
            plan_.interpreter = TRY(replacementPython());
            return Step{
                .kind = step_kind::relinkVenv,
                .stage = Stage::Python,
                .params = {{"folder", plan_.environment}, {"interpreter", plan_.interpreter}}};
        }
        if (kind == Fix::Kind::NewFolder || kind == Fix::Kind::PythonPath) {
            return Step{.kind = kind == Fix::Kind::NewFolder ? step_kind::newFolder
                                                             : step_kind::pythonPathLast,
                        .stage = Stage::Python,
                        .params = {{"folder", plan_.environment}}};
        }
        if (kind == Fix::Kind::PinFolders) {
            return Step{
                .kind = step_kind::libraryFolders,
                .stage = Stage::Wheel,
                .params = {{"folder", plan_.environment}, {"settings", pinSettings(problems)}}};
        }
        const Json params =
            TRY(resolvePackageFix(problems, inspection_, plan_.interpreter, resolving_));
        return Step{.kind = step_kind::packages, .stage = Stage::Wheel, .params = params};
    }

    Result<QString> replacementPython() {
        const Candidate sameVersion{.oldestPython = plan_.python, .newestPython = plan_.python};
        const PythonInstall python =
            TRY(choosePython(sameVersion, plan_.python, workspace_.machine, workspace_.catalog));
        return python.interpreter.isEmpty() ? TRY(fetchPython(resolving_)).program
                                            : python.interpreter;
    }

    Json pinSettings(const std::vector<Problem>& problems) const {
        const InstalledFramework& framework = *frameworkAbout(problems.front(), inspection_);
        QStringList folders;
        for (const Problem& problem : problems) {
            folders += problem.goodFolders;
        }
        folders += pinnedFoldersOf(inspection_.environment);
        folders.removeDuplicates();
        Json settings = pinSettingsOf(inspection_.environment);
        if (!settings.is_object()) {
            settings = {{"module", workspace_.catalog.findStack(framework.id)->package},
                        {"cuda", ""},
                        {"variables", Json::object()}};
        }
        settings["folders"] = folders;
        return settings;
    }

    const Inspection& inspection_;
    const Workspace& workspace_;
    Plan plan_;
    Resolving resolving_;
};

/// Gives whether anything changed. If an install `follows`, one undo takes both back.
Result<bool> applySmallFixes(const Inspection& inspection, const std::vector<Fix>& fixes,
                             bool follows, const Workspace& workspace, const RepairOptions& options,
                             const Supervision& supervision) {
    const Home& home = workspace.home;
    const QString folder = inspection.environment.folder;
    TRY(enterHome(home));
    QLockFile lock(home.lockFile());
    TRY(takeRunLock(lock));
    const auto awake = keepAwake();
    ArtifactStore store(home.cache(), options.given.from, checkingWheels(), supervision);
    Journal journal = Journal::start(
        home.journals(), {{"command", "repair --env " + addressOf(inspection.environment)},
                          {"answers", {{"dir", nativePath(folder)}}}});
    AdminWorker admin(!options.silent, supervision.stop);
    StepContext context{home, store, journal, admin, supervision};
    Workspace allowed = workspace;
    if (!options.given.bundle.isEmpty()) {
        allowed.catalog.mirrors.clear();
        allowed.catalog.isOfBundle = true;
    }
    const std::vector<Step> steps =
        TRY(SmallFixes(inspection, allowed, options.given, context).stepsOf(fixes));
    options.onSteps(steps);
    auto changed = runSteps(steps, folder, context);
    const char* outcome = follows ? "first-part" : "ok";
    TRY(journal.end(changed ? outcome : "abandoned"));
    return changed;
}

/// An install chooses these versions anew, for the build that it brings.
bool isCoveredBy(const Fix& install, const Fix& fix) {
    if (install.kind == Fix::Kind::FreshEnvironment) {
        return true;
    }
    return fix.kind == Fix::Kind::Runtime || fix.causes().contains(cause_id::unfinishedInstall) ||
           (fix.kind == Fix::Kind::Packages && !fix.causes().contains(cause_id::corruptFile) &&
            fix.problems.front().damaged.isEmpty());
}

} // namespace

QStringList causesLeftOut(const Diagnosis& diagnosis, const std::vector<Fix>& offered,
                          const std::vector<Fix>& agreed, const QStringList& only) {
    const auto isFixedBy = [](const std::vector<Fix>& fixes, const QString& cause) {
        return std::ranges::any_of(fixes,
                                   [&](const Fix& it) { return it.causes().contains(cause); });
    };
    QStringList causes;
    for (const Problem& problem : diagnosis.problems) {
        const QString& cause = problem.finding.cause;
        if ((isFixedBy(offered, cause) && !isFixedBy(agreed, cause)) ||
            (!only.isEmpty() && !only.contains(cause))) {
            causes.append(cause);
        }
    }
    return causes;
}

Result<Repaired> repair(const Diagnosis& diagnosis, const std::vector<Fix>& fixes,
                        const Workspace& workspace, RepairOptions options,
                        const Supervision& face) {
    options.given = TRY(withOwnSources(options.given, diagnosis.inspection.environment, workspace));
    std::vector<Message> warnings;
    const Supervision supervision{[&](const Event& event) {
                                      if (const auto* warning = std::get_if<Warning>(&event)) {
                                          warnings.push_back(warning->message);
                                      }
                                      face.report(event);
                                  },
                                  face.stop};
    const auto whole = std::ranges::find_if(fixes, &Fix::isInstall);
    const bool installs = whole != fixes.end();
    std::vector<Fix> small = fixes;
    std::erase_if(small, [&](const Fix& it) {
        return it.isInstall() || (installs && isCoveredBy(*whole, it));
    });
    const bool changed =
        !small.empty() && TRY(applySmallFixes(diagnosis.inspection, small, installs, workspace,
                                              options, supervision));

    std::optional<Outcome> outcome;
    if (installs) {
        Answers answers = whole->answers;
        // The user may have turned to another source since the fix was planned.
        const Answers& given = options.given;
        std::tie(answers.mirror, answers.indexUrl, answers.bundle, answers.from) =
            std::tie(given.mirror, given.indexUrl, given.bundle, given.from);
        const InstallOptions ofInstall{options.silent,
                                       [&](const Plan& plan) { options.onSteps(plan.steps); }};
        outcome = TRY(install(TRY(prepare(workspace, answers, face.stop)), ofInstall, supervision));
    }
    const Workspace now = TRY(openWorkspace(workspace.catalog.overlayFile, {}, face.stop));
    const Diagnosis after = TRY(diagnose(
        outcome ? outcome->environment : diagnosis.inspection.environment, now, face.stop));
    // What the user chose to leave is only listed.
    Diagnosis unfixed = after;
    std::erase_if(unfixed.problems, [&](const Problem& problem) {
        return options.causesLeft.contains(problem.finding.cause);
    });
    TRY(requireUnbroken(unfixed));
    if (!outcome) {
        outcome = TRY(compute(after.inspection, now, supervision));
        outcome->warnings = warnings;
    }
    outcome->changed = outcome->changed || changed;
    return Repaired{diagnosis.findings(), after.findings(), *outcome};
}

} // namespace gpuready
