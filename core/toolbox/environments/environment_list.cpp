#include "core/toolbox/environments/environment_list.h"

#include "core/base/files/files.h"
#include "core/base/threads.h"
#include "core/install/inspect/find_environments.h"
#include "core/python/environment/receipt.h"
#include "core/repair/doctor/doctor.h"

#include <algorithm>

namespace gpuready {
namespace {

/// A receipt says nothing of a build that pip has put there since.
bool isAsVerified(const Receipt& receipt, const Patient& patient) {
    return std::ranges::none_of(
        missingFrom(patient.environment.installedPackages(), receipt.lock, false),
        &LockedPackage::guarded);
}

ListedEnvironment listingOf(const Diagnosis& diagnosis) {
    const Patient& patient = diagnosis.patient;
    using State = ListedEnvironment::State;
    const PythonEnvironment& environment = patient.environment;
    const auto& receipt = patient.receipt;
    ListedEnvironment listed{
        .environment = environment,
        .kind = environment.kind == PythonEnvironment::Kind::Venv ? "venv" : kindName(environment),
        .state = patient.python ? State::Ready : State::Broken,
        .python = patient.pythonVersion()};
    // One that has nothing to do with deep learning is not judged.
    if (diagnosis.isBroken() && (receipt || !patient.frameworks.empty())) {
        listed.state = State::Broken;
        listed.problems = diagnosis.findings();
    }
    if (environment.ours && !receipt) {
        listed.state = State::Unfinished;
    }
    if (!patient.frameworks.empty()) {
        const InstalledFramework& framework = patient.frameworks.front();
        listed.stack = framework.stack;
        listed.frameworkTitle = framework.title;
        listed.frameworkVersion = framework.version.withoutLocalTag();
        listed.build = buildOfInstalled(framework, patient);
    }
    if (!receipt || !isAsVerified(*receipt, patient)) {
        return listed;
    }
    // Its stack may be from a --catalog file that was not given this time.
    if (listed.frameworkVersion != receipt->frameworkVersion) {
        listed.frameworkTitle = receipt->stack;
    }
    listed.stack = receipt->stack;
    listed.frameworkVersion = receipt->frameworkVersion;
    listed.build = receipt->build;
    if (listed.state == ListedEnvironment::State::Broken) {
        return listed;
    }
    const auto proof = convertJson<Verification>(receipt->verification).value_or(Verification());
    listed.verifiedOn = proof.onCuda() ? "cuda" : "cpu";
    for (const ProvenDevice& device : proof.devices) {
        listed.verifiedCards += device.isGpu ? QStringList(device.name) : QStringList();
    }
    return listed;
}

Message statusOf(const ListedEnvironment& listed) {
    using State = ListedEnvironment::State;
    if (listed.state == State::Broken && !listed.problems.empty()) {
        return msg("Needs repair: %1").with(translated(listed.problems.front().summary));
    }
    if (listed.state != State::Ready) {
        return listed.state == State::Broken ? msg("Its Python does not start")
                                             : msg("Not finished");
    }
    if (listed.verifiedOn.isEmpty()) {
        return msg("Not verified");
    }
    return listed.verifiedCards.isEmpty()
               ? msg("Verified on the CPU")
               : msg("Verified on the %1").with(listed.verifiedCards.join(", "));
}

} // namespace

QString buildOfInstalled(const InstalledFramework& framework, const Patient& patient) {
    if (framework.isCpuBuild) {
        return "cpu";
    }
    return framework.build ? framework.build->build : patient.buildTagOf(framework.package);
}

QString ListedEnvironment::summary() const {
    const bool isPlain = stack.isEmpty() && state == State::Ready;
    QStringList facts{kind, python.isEmpty() ? QString() : "Python " + python.text(),
                      (frameworkTitle + ' ' + frameworkVersion.text()).trimmed() +
                          (build.isEmpty() ? QString() : " (" + build + ')'),
                      isPlain ? QString() : translated(statusOf(*this))};
    facts.removeAll(QString());
    return facts.join(" | ");
}

ListedEnvironment listedEnvironment(const PythonEnvironment& environment,
                                    const Workspace& workspace, const std::stop_token& stop) {
    return listingOf(
        diagnose(environment, workspace, stop, Scope::Contents).value_or(Diagnosis{{environment}}));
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
