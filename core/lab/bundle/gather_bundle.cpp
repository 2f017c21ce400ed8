#include "core/lab/bundle/gather_bundle.h"

#include "core/install/bundle/from_bundle.h"
#include "core/install/resolve/resolving.h"
#include "core/install/resolve/vendor_files.h"
#include "core/platform/sha256.h"

#include <algorithm>
#include <ranges>

namespace gpuready {
namespace {

/// A mirror may lag by a release or two, but each try costs its pages.
constexpr std::size_t releasesTried = 6;

class Gatherer {
public:
    Gatherer(const Workspace& workspace, const Answers& answers, ArtifactStore& store,
             const Supervision& supervision)
        : workspace_(workspace), resolving_{plan_,
                                            workspace.catalog,
                                            workspace.home,
                                            store,
                                            supervision,
                                            Sources(answers, workspace.catalog, supervision.stop),
                                            {workspace.machine.os}} {}

    Result<> getOwnTools() {
        const auto& pythons = workspace_.machine.pythons;
        const auto usable = std::ranges::find_if(pythons, [](const PythonInstall& it) {
            return it.is64Bit && !it.isConda && it.version >= Version::of({3, 8});
        });
        plan_.python = workspace_.catalog.pythonPreference.value(0);
        interpreter_ =
            usable != pythons.end() ? usable->interpreter : TRY(fetchPython(resolving_)).program;
        TRY(resolving_.sources.findIndexes(interpreter_));
        const auto uv = TRY(fetchUv(resolving_));
        if (!uv) {
            return fail(Failure::Step, error_code::noSource,
                        msg("uv could not be fetched, and only it can resolve for another PC."),
                        msg("Check the connection and run it again, or try another mirror."),
                        resolving_.sources.troubles());
        }
        tool_ = {uv->program, workspace_.home.uvCache()};
        return {};
    }

    Result<std::vector<FrameworkWheels>> findWheels(const LabPlan& lab) {
        std::vector<FrameworkWheels> found;
        for (const Setup& setup : lab.setups) {
            aimAt(setup);
            found.push_back(TRY(findFrameworkWheels(resolving_, setup.plan.acceptable)));
        }
        return found;
    }

    Result<> add(Setup setup, const FrameworkWheels& wheels, const Version& release) {
        const Candidate& found = wheels.candidate;
        setup.answers = heldTo(setup.answers, *setup.catalog.findStack(setup.plan.frameworkName),
                               found.version, found.cuda, {});
        setup.plan = TRY(makePlan(setup.answers, setup.machine, setup.catalog));
        aimAt(setup);
        BundledBuild build{setup.machine.os,
                           setup.machine.glibc,
                           plan_.python.first(2),
                           found.version,
                           found.build,
                           found.cuda,
                           cudaScopeName(plan_.cudaScope),
                           found.version.first(3) != release};
        std::vector<BundledBuild>& builds = result.manifest.builds;
        const auto same = std::ranges::find_if(builds, [&](const BundledBuild& it) {
            return it.text() == build.text() && it.cudaScope == build.cudaScope &&
                   it.glibc == build.glibc;
        });
        result.buildOfTarget.push_back(static_cast<std::size_t>(same - builds.begin()));
        if (same == builds.end()) {
            resolving_.supervision.report(
                Activity{msg("Working out the packages of %1").with(build.text())});
            build.lock =
                TRY(lockPackages(resolving_, wheels, {plan_.requirements}, tool_, interpreter_))
                    .lock;
            TRY(requireOnlyWheels(build.lock));
            builds.push_back(build);
            std::ranges::copy(wheels.warnings, std::back_inserter(result.warnings));
        }
        result.manifest.stack = plan_.stack;
        result.manifest.requirements = plan_.requirements;
        TRY(addTools(setup));
        return setup.machine.os == OsFamily::Windows ? addNvidiasFiles(setup) : Result<>();
    }

    Gathered result;

private:
    void aimAt(const Setup& setup) {
        plan_ = setup.plan;
        // Nothing that is installed here may steer the versions.
        plan_.environment = workspace_.home.root + "/no-environment";
        resolving_.target = {setup.machine.os, plan_.python, setup.machine.glibc};
    }

    static Result<> requireOnlyWheels(const Lock& lock) {
        const auto source = std::ranges::find_if(
            lock, [](const LockedPackage& it) { return !isWheel(it.file.fileName); });
        if (source == lock.end()) {
            return {};
        }
        return fail(
            Failure::NoFit, error_code::sourceOnly,
            msg("%1 comes only as source code, which cannot be built offline.").with(source->name),
            msg("Build it with \"pip wheel\" on a PC of that kind, and give the wheel with "
                "--from."));
    }

    void addDownload(const Download& download) {
        std::vector<Download>& downloads = result.manifest.downloads;
        if (std::ranges::count(downloads, download.id, &Download::id) == 0) {
            downloads.push_back(download);
        }
    }

    Result<> addTools(const Setup& setup) {
        for (const char* component : {"uv", "visual-cpp"}) {
            if (auto rows = setup.catalog.downloadsOf(component, setup.machine.os); !rows.empty()) {
                Download& download = rows.front();
                download.artifact = resolving_.sources.withMirrors(download.artifact);
                for (const QString& index :
                     download.component == "uv" ? resolving_.sources.indexes() : QStringList()) {
                    download.artifact.listedOn.append(packagePage(index, "uv"));
                }
                addDownload(download);
            }
        }
        return plan_.interpreter.isEmpty() ? addPython(setup) : Result<>();
    }

    /// The catalog may have several archives of one Python, and only fetching tells which can be
    /// had.
    Result<> addPython(const Setup& setup) {
        Result<StoredFile> fetched;
        for (Download download : setup.catalog.downloadsOf("python", setup.machine.os)) {
            if (!download.version.startsWith(plan_.python.first(2))) {
                continue;
            }
            download.artifact = resolving_.sources.withMirrors(download.artifact);
            fetched = resolving_.store.get(download.artifact);
            if (fetched) {
                addDownload(download);
                return {};
            }
        }
        return fetched.map([](const StoredFile&) {});
    }

    Result<> addNvidiasFiles(const Setup& setup) {
        TRY(resolveNvidiaSteps(plan_, setup, resolving_.sources, resolving_.store,
                               resolving_.supervision));
        for (const Step& step : plan_.steps) {
            for (const Artifact& file :
                 artifactsIn(step.params, {"installer", "cudnn", "zlibwapi"})) {
                addDownload(rowFor(file, step, setup));
            }
        }
        return {};
    }

    /// One that was looked up at NVIDIA, or is the user's own, has no row in the catalog.
    Download rowFor(const Artifact& file, const Step& step, const Setup& setup) const {
        const auto known = std::ranges::find_if(setup.catalog.downloads, [&](const Download& it) {
            return !file.sha256.isEmpty() && it.artifact.sha256 == file.sha256;
        });
        Download row = known != setup.catalog.downloads.end() ? *known : Download();
        row.artifact = file;
        if (row.id.isEmpty()) {
            const Card card = cardsOf(setup.machine, setup.catalog).front();
            row.component = step.kind;
            row.version = member<Version>(step.params, "version", plan_.framework.cudnn);
            row.cuda = plan_.framework.cuda;
            row.chassis = setup.machine.isLaptop ? "notebook" : "desktop";
            row.forCard = takesGeforceDriver(card) ? QString() : card.name;
            row.id = QStringList{step.kind, row.version.text(), row.chassis,
                                 sha256Of(row.forCard.toUtf8()).left(4)}
                         .join('-');
        }
        return row;
    }

    const Workspace& workspace_;
    Plan plan_;
    Resolving resolving_;
    QString interpreter_;
    PackageTool tool_;
};

} // namespace

Result<Gathered> gatherBundle(const std::vector<LabPlan>& plans, const Workspace& workspace,
                              const Answers& answers, ArtifactStore& store,
                              const Supervision& supervision) {
    Gatherer gatherer(workspace, answers, store, supervision);
    TRY(gatherer.getOwnTools());
    std::optional<Error> firstError;
    for (const LabPlan& lab : plans | std::views::take(releasesTried)) {
        const auto wheels = gatherer.findWheels(lab);
        if (!wheels) {
            firstError = supervision.stop.stop_requested() ? wheels.error()
                                                           : firstError.value_or(wheels.error());
            continue;
        }
        for (std::size_t at = 0; at < lab.setups.size(); ++at) {
            TRY(gatherer.add(lab.setups[at], (*wheels)[at], lab.release));
        }
        return gatherer.result;
    }
    return Failed(*firstError);
}

} // namespace gpuready
