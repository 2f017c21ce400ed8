#include "core/lab/bundle/gather_bundle.h"

#include "core/install/bundle/from_bundle.h"
#include "core/install/plan/untried_release.h"
#include "core/install/resolve/later_releases.h"
#include "core/install/resolve/resolving.h"
#include "core/install/resolve/vendor_files.h"
#include "core/install/solve/search.h"
#include "core/lab/bundle/bundle_update.h"
#include "core/platform/sha256.h"

#include <algorithm>
#include <ranges>

namespace gpuready {
namespace {

/// A mirror may lag by a release or two, but each try costs its pages.
constexpr std::size_t releasesTried = 6;

class Gatherer {
public:
    Gatherer(const Workspace& workspace, const Answers& answers, const BundledEnvironment& earlier,
             Run& run)
        : workspace_(workspace), earlier_(earlier),
          resolving_(run, workspace.catalog, answers,
                     {workspace.machine.os, workspace.catalog.pythonPreference.value(0)}) {}

    Result<> getOwnTools() {
        TRY(findAnyPython(resolving_, workspace_.machine.pythons));
        TRY(resolving_.sources.findIndexes(resolving_.interpreter));
        TRY(fetchUv(resolving_));
        if (!resolving_.uv) {
            return fail(Failure::Step, error_code::noSource,
                        msg("uv could not be fetched, and only it can resolve for another PC."),
                        msg("Check the connection and run it again, or try another mirror."),
                        resolving_.sources.troubles());
        }
        return {};
    }

    /// Gives the setup the plan that its packages choose, if it has any. Their day is settled
    /// first, since holding it to a release adds a pin that is not the project's.
    Result<> chooseFor(Setup& setup, bool keepsBuild) {
        if (needsLaterReleases(setup) || (keepsBuild && hasLaterRelease(setup))) {
            TRY(learnLaterReleases(setup, resolving_, false));
        }
        if (hasPackages(setup)) {
            setup.request = withDateSettled(setup.request, resolving_);
        }
        if (keepsBuild) {
            holdToEarlierBuild(setup, earlier_);
        }
        if (hasPackages(setup)) {
            resolving_.earlierVersions = earlierVersionsFor(setup, earlier_);
            const std::size_t planned = setup.plan.components.size();
            setup.plan = TRY(searchPackages(setup, resolving_, {.onlyLooks = true})).plan;
            setup.request.leavesHelpersPlain = setup.plan.components.size() < planned;
        }
        return {};
    }

    /// For each setup, the wheels of each of its components.
    Result<std::vector<std::vector<FrameworkWheels>>> findWheels(const LabPlan& lab) {
        std::vector<std::vector<FrameworkWheels>> found;
        for (const Setup& setup : lab.setups) {
            aimAt(setup);
            std::vector<FrameworkWheels>& wheels = found.emplace_back();
            for (const Component& component : setup.plan.components) {
                wheels.push_back(
                    TRY(findFrameworkWheels(resolving_, component.title, component.acceptable)));
            }
        }
        return found;
    }

    Result<> add(Setup setup, const std::vector<FrameworkWheels>& frameworks,
                 const Version& release) {
        std::vector<BuildName> names;
        names.reserve(frameworks.size());
        for (const FrameworkWheels& framework : frameworks) {
            names.push_back(framework.candidate.name());
        }
        const Candidate& found = frameworks.front().candidate;
        BundledBuild build{.os = setup.machine.os,
                           .glibc = setup.machine.glibc,
                           .version = found.version,
                           .build = found.build,
                           .cuda = found.cuda,
                           .isException = found.version.first(3) != release,
                           .otherBuilds = {names.begin() + 1, names.end()}};
        setup.request = heldTo(setup.request, *setup.catalog.findStack(setup.plan.main().framework),
                               found.version, build.sharedCuda(), {});
        setup.plan =
            TRY(makePlan(setup.request, setup.machine, setup.catalog, {names, atHandReason()}));
        resolving_.earlierVersions = earlierVersionsFor(setup, earlier_);
        std::optional<Lock> searched;
        if (hasPackages(setup)) {
            searched = TRY(searchFor(setup, names));
        }
        const Plan& plan = setup.plan;
        build.python = plan.python.first(2);
        build.cudaScope = cudaScopeName(plan.cudaScope);
        aimAt(setup);

        std::vector<BundledBuild>& builds = result.environment.builds;
        const auto same = std::ranges::find_if(builds, [&](const BundledBuild& it) {
            return it.text() == build.text() && it.cudaScope == build.cudaScope &&
                   it.glibc == build.glibc && it.otherBuilds == build.otherBuilds;
        });
        result.buildOfTarget.push_back(static_cast<std::size_t>(same - builds.begin()));
        if (same == builds.end()) {
            resolving_.supervision.report(
                Activity{msg("Working out the packages of %1").with(build.text())});
            if (searched) {
                build.lock = *searched;
            } else {
                build.lock = TRY(lockPackages(resolving_, frameworks, {})).lock;
            }
            builds.push_back(build);
            for (const FrameworkWheels& framework : frameworks) {
                addNew(result.warnings, framework.warnings);
            }
        }
        result.environment.stack = plan.main().stack;
        result.environment.requirements = plan.requirements;
        preferEarlierDownloads(setup, earlier_);
        addTools(setup);
        if (plan.interpreter.isEmpty()) {
            TRY(addPython(setup));
        }
        if (setup.machine.os == OsFamily::Windows) {
            TRY(addNvidiasFiles(setup));
        }
        return {};
    }

    Gathered result;

private:
    void aimAt(const Setup& setup) {
        resolving_.target = {setup.machine.os, setup.plan.python, setup.machine.glibc};
    }

    bool hasLaterRelease(const Setup& setup) const {
        const Stack& framework = *setup.catalog.findStack(setup.plan.main().framework);
        return earlier_.stack == setup.plan.main().stack &&
               std::ranges::any_of(earlier_.builds, [&](const BundledBuild& it) {
                   return isLaterThanCatalog(it.version, framework);
               });
    }

    static bool hasPackages(const Setup& setup) {
        return setup.plan.hasOtherPackages() || !setup.answers().projectPath().isEmpty();
    }

    /// Gives the setup its final Python.
    Result<Lock> searchFor(Setup& setup, const std::vector<BuildName>& builds) {
        Choice choice = TRY(searchPackages(setup, resolving_, {}));
        for (const SourcePackage& source : choice.plan.sources) {
            if (!source.optional) {
                return fail(
                    Failure::NoFit, error_code::sourceOnly,
                    msg("%1 comes only as source code, which cannot be built offline.")
                        .with(source.name),
                    msg("Build it with \"pip wheel\" on a PC of that kind, and give the wheel with "
                        "--from."));
            }
            choice.plan.leaveOut(
                {source.name,
                 msg("The project itself, %1, is not put into the bundle.").with(source.name)});
        }
        if (choice.plan.builds() != builds) {
            return fail(Failure::NoFit, error_code::noSolution,
                        msg("No set of package versions meets every requirement."),
                        msg("Make a bundle for each kind of card."));
        }
        for (const LeftOut& item : choice.plan.leftOut) {
            addNew(result.warnings, {item.why});
        }
        setup.plan = choice.plan;
        return choice.packages.lock;
    }

    void addDownload(const Download& download) {
        std::vector<Download>& downloads = result.environment.downloads;
        if (std::ranges::count(downloads, download.id, &Download::id) == 0) {
            downloads.push_back(download);
        }
    }

    void addTools(const Setup& setup) {
        for (const char* component : {software::uv, software::visualCpp}) {
            const auto rows = setup.catalog.downloadsOf(component, setup.machine.os);
            if (rows.empty()) {
                continue;
            }
            Download download = rows.front();
            download.artifact = resolving_.sources.withMirrors(download.artifact);
            if (download.component == software::uv) {
                for (const QString& index : resolving_.sources.indexes()) {
                    download.artifact.listedOn.append(packagePage(index, "uv"));
                }
            }
            addDownload(download);
        }
    }

    /// The catalog may have several archives of one Python, and only fetching tells which can be
    /// had.
    Result<> addPython(const Setup& setup) {
        Result<StoredFile> fetched;
        for (Download download : setup.catalog.downloadsOf(software::python, setup.machine.os)) {
            if (!download.version.startsWith(setup.plan.python.first(2))) {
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
        Plan plan = setup.plan;
        TRY(resolveNvidiaSteps(plan, setup, resolving_.sources, resolving_.store,
                               resolving_.supervision));
        for (const Step& step : plan.steps) {
            if (const auto* driver = step.as<DriverStep>()) {
                addFilesOf(step, driver->installer.version, setup);
            } else if (const auto* toolkit = step.as<ToolkitStep>()) {
                addFilesOf(step, toolkit->installer.version, setup);
            } else if (const auto* cudnn = step.as<CudnnStep>()) {
                addFilesOf(step, cudnn->minimum, setup);
            }
        }
        return {};
    }

    void addFilesOf(const Step& step, const Version& version, const Setup& setup) {
        for (const Artifact& file : step.files()) {
            addDownload(rowFor(file, step.kind(), version, setup));
        }
    }

    /// One that was looked up at NVIDIA, or is the user's own, has no row in the catalog.
    static Download rowFor(const Artifact& file, const QString& component, const Version& version,
                           const Setup& setup) {
        const auto known = std::ranges::find_if(setup.catalog.downloads, [&](const Download& it) {
            return !file.sha256.isEmpty() && it.artifact.sha256 == file.sha256;
        });
        Download row = known != setup.catalog.downloads.end() ? *known : Download();
        row.artifact = file;
        if (row.id.isEmpty()) {
            const Card card = cardsOf(setup.machine, setup.catalog).front();
            row.component = component;
            row.version = version;
            row.cuda = setup.plan.cudaLead().build.cuda;
            row.chassis = setup.machine.isLaptop ? "notebook" : "desktop";
            row.forCard = takesGeforceDriver(card) ? QString() : card.name;
            row.id = QStringList{component, row.version.text(), row.chassis,
                                 sha256Of(row.forCard.toUtf8()).left(4)}
                         .join('-');
        }
        return row;
    }

    const Workspace& workspace_;
    const BundledEnvironment& earlier_;
    Resolving resolving_;
};

Result<Gathered> gatherWith(Gatherer& gatherer, std::vector<Setup> setups, bool keepsBuilds,
                            const std::stop_token& stop) {
    for (Setup& setup : setups) {
        TRY(gatherer.chooseFor(setup, keepsBuilds));
    }
    const std::vector<LabPlan> plans = labPlansFor(setups);
    std::optional<Error> firstError;
    for (const LabPlan& lab : plans | std::views::take(releasesTried)) {
        const auto wheels = gatherer.findWheels(lab);
        if (!wheels) {
            if (!firstError || stop.stop_requested()) {
                firstError = wheels.error();
            }
            continue;
        }
        gatherer.result = {};
        Result<> added;
        for (std::size_t at = 0; added && at < lab.setups.size(); ++at) {
            added = gatherer.add(lab.setups[at], (*wheels)[at], lab.release);
        }
        if (added) {
            return gatherer.result;
        }
        if (added.error().code != error_code::noSolution) {
            return Failed(added.error());
        }
        firstError = firstError.value_or(added.error());
    }
    return Failed(*firstError);
}

} // namespace

Result<Gathered> gatherBundle(const std::vector<Setup>& setups, const Workspace& workspace,
                              const Answers& answers, const BundledEnvironment& earlier, Run& run) {
    Gatherer gatherer(workspace, answers, earlier, run);
    TRY(gatherer.getOwnTools());
    const bool keepsBuilds = !earlier.builds.empty();
    auto gathered = gatherWith(gatherer, setups, keepsBuilds, run.supervision().stop);
    // A package that has been added may need another release of the framework.
    if (!gathered && keepsBuilds && gathered.error().kind == Failure::NoFit) {
        return gatherWith(gatherer, setups, false, run.supervision().stop);
    }
    return gathered;
}

} // namespace gpuready
