#include "core/toolbox/environments/environment_list.h"

#include "core/base/files/files.h"
#include "core/base/threads.h"
#include "core/install/inspect/find_environments.h"
#include "core/install/inspect/published.h"
#include "core/python/environment/layer.h"
#include "core/python/environment/receipt.h"
#include "core/repair/doctor/doctor.h"
#include "core/toolbox/editors/environment_names.h"
#include "core/toolbox/environments/adding_steps.h"
#include "core/toolbox/measure/stack_files.h"

#include <algorithm>

namespace gpuready {
namespace {

/// A receipt says nothing of a build that pip has put there since.
bool isAsVerified(const Inspection& inspection) {
    return inspection.receipt &&
           std::ranges::none_of(missingFrom(inspection.environment.installedPackages(),
                                            inspection.receipt->lock, false),
                                &LockedPackage::guarded);
}

void addRecorded(ListedEnvironment& listed, const RecordedFramework& recorded) {
    // The stack may be from a --catalog file that was not given this time.
    if (listed.frameworkVersion != recorded.version) {
        listed.frameworkTitle = recorded.stack;
    }
    listed.stack = recorded.stack;
    listed.frameworkVersion = recorded.version;
    listed.build = recorded.build;
    if (listed.state == ListedEnvironment::State::Broken) {
        return;
    }
    const auto proof = convertJson<Verification>(recorded.verification).value_or(Verification());
    listed.verifiedOn = proof.onCuda() ? "cuda" : "cpu";
    for (const ProvenDevice& device : proof.devices) {
        if (device.isGpu) {
            listed.verifiedCards.append(device.name);
        }
    }
}

bool hasLostItsBase(const ListedEnvironment& listed) {
    return !listed.base.isEmpty() &&
           PythonEnvironment::at(listed.base).kind == PythonEnvironment::Kind::None;
}

void noteWhatItOffers(ListedEnvironment& listed, const Inspection& inspection,
                      const Catalog& catalog) {
    listed.takesPackages = inspection.python && takesAddedPackages(inspection);
    if (const auto stack = stackOfScriptsIn(inspection, catalog)) {
        listed.hasExample = !stack->file("example.py").isEmpty();
        listed.hasTrainingAdvice = !stack->file("advise.py").isEmpty();
    }
}

ListedEnvironment listingOf(const Diagnosis& diagnosis, const Catalog& catalog) {
    using State = ListedEnvironment::State;
    const Inspection& inspection = diagnosis.inspection;
    const PythonEnvironment& environment = inspection.environment;
    ListedEnvironment listed{
        .environment = environment,
        .kind = environment.kind == PythonEnvironment::Kind::Venv ? "venv" : kindName(environment),
        .state = inspection.python ? State::Ready : State::Broken,
        .python = inspection.pythonVersion(),
        .name = labelOf(environment),
        .isForEveryUser = findPublished(environment.folder).has_value(),
        .base = baseOfLayer(environment)};
    if (diagnosis.isBroken() && inspection.isForDeepLearning()) {
        listed.state = State::Broken;
        listed.problems = diagnosis.findings();
    }
    if (hasLostItsBase(listed)) {
        listed.state = State::Broken;
    }
    if (environment.ours && !inspection.receipt && listed.base.isEmpty()) {
        listed.state = State::Unfinished;
    }
    if (!inspection.frameworks.empty()) {
        const InstalledFramework& framework = inspection.frameworks.front();
        listed.stack = framework.stack;
        listed.frameworkTitle = framework.title;
        listed.frameworkVersion = framework.version.withoutLocalTag();
        listed.build = inspection.buildNameOf(framework);
    }
    if (!inspection.recorded.empty() && isAsVerified(inspection)) {
        addRecorded(listed, inspection.recorded.front());
    }
    noteWhatItOffers(listed, inspection, catalog);
    return listed;
}

} // namespace

Message ListedEnvironment::status() const {
    if (hasLostItsBase(*this)) {
        return msg("That environment is gone, so this one no longer works");
    }
    if (state == State::Broken && !problems.empty()) {
        return msg("Needs repair: %1").with(translated(problems.front().summary));
    }
    if (state == State::Broken) {
        return msg("Its Python does not start");
    }
    if (state == State::Unfinished) {
        return msg("Not finished");
    }
    if (verifiedOn.isEmpty()) {
        return msg("Not verified");
    }
    return verifiedCards.isEmpty() ? msg("Verified on the CPU")
                                   : msg("Verified on the %1").with(verifiedCards.join(", "));
}

QString ListedEnvironment::frameworkText() const {
    QString framework = (frameworkTitle + ' ' + frameworkVersion.text()).trimmed();
    if (!build.isEmpty()) {
        framework += " (" + build + ')';
    }
    return framework;
}

QString ListedEnvironment::summary() const {
    QStringList facts{kind};
    if (!python.isEmpty()) {
        facts.append("Python " + python.text());
    }
    facts.append(frameworkText());
    if (isForEveryUser) {
        facts.append(translated(msg("\"%1\", for every user").with(name)));
    } else if (!base.isEmpty()) {
        facts.append(translated(msg("On top of %1").with(nativePath(base))));
    }
    if (!stack.isEmpty() || state != State::Ready) {
        facts.append(translated(status()));
    }
    facts.removeAll(QString());
    return facts.join(" | ");
}

ListedEnvironment listedEnvironment(const PythonEnvironment& environment,
                                    const Workspace& workspace, const std::stop_token& stop) {
    Diagnosis stopped;
    stopped.inspection.environment = environment;
    return listingOf(diagnose(environment, workspace, stop, Scope::Contents).value_or(stopped),
                     workspace.catalog);
}

qint64 bytesOfEnvironment(const PythonEnvironment& environment, const std::stop_token& stop) {
    if (environment.kind != PythonEnvironment::Kind::Plain && !environment.isCondaBase()) {
        return bytesUnder(environment.folder, stop);
    }
    const QString packages = environment.sitePackages();
    return packages.isEmpty() ? 0 : bytesUnder(packages, stop);
}

Result<std::vector<ListedEnvironment>> listEnvironments(const Workspace& workspace,
                                                        const std::stop_token& stop) {
    std::vector<PythonEnvironment> found = findEnvironments(workspace);
    std::ranges::stable_partition(found, &PythonEnvironment::ours);
    std::vector<ListedEnvironment> listed(found.size());
    forEachInParallel(found.size(), 8, [&](std::size_t index) {
        listed[index] = listedEnvironment(found[index], workspace, stop);
    });
    if (stop.stop_requested()) {
        return cancelled();
    }
    return listed;
}

Json listedJson(const ListedEnvironment& listed) {
    const QStringList states{"ready", "unfinished", "broken"};
    const Json framework{{"title", listed.frameworkTitle},
                         {"version", listed.frameworkVersion},
                         {"build", textOrNull(listed.build)}};
    Json problems = Json::array();
    for (const Finding& problem : listed.problems) {
        problems.push_back(problem.cause);
    }
    return {{"environment", addressOf(listed.environment)},
            {"python", nativePath(listed.environment.interpreter)},
            {"python_version", listed.python},
            {"name", listed.name},
            {"machine_wide", listed.isForEveryUser},
            {"on_top_of", textOrNull(nativePath(listed.base))},
            {"kind", listed.kind},
            {"ours", listed.environment.ours},
            {"state", states[static_cast<qsizetype>(listed.state)]},
            {"problems", problems},
            {"stack", textOrNull(listed.stack)},
            {"framework", listed.stack.isEmpty() ? Json() : framework},
            {"verified_on", textOrNull(listed.verifiedOn)},
            {"verified_cards", listed.verifiedCards}};
}

} // namespace gpuready
