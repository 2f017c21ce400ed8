#include "core/install/bundle/from_bundle.h"

#include "core/install/resolve/resolve.h"
#include "core/install/resolve/vendor_files.h"
#include "core/install/run/needs.h"
#include "core/model/project/requirement_marker.h"
#include "core/platform/sha256.h"

#include <QDir>
#include <QFileInfo>
#include <QSet>

#include <algorithm>

namespace gpuready {
namespace {

/// Empty if the error is about another file, or the connection may be at fault.
Message flawInBundle(const Error& error, const Artifact& file) {
    if (!error.download || error.download->fileName != file.fileName) {
        return {};
    }
    if (const QUrl url = file.urls.value(0); url.isLocalFile()) {
        return QFileInfo::exists(url.toLocalFile()) ? alteredInBundle(file)
                                                    : missingFromBundle(file);
    }
    if (error.code == error_code::hashMismatch) {
        return alteredInBundle(file);
    }
    return error.download->lastStatus == 404 ? missingFromBundle(file) : Message();
}

bool hasNvidiasFiles(const Setup& setup) {
    // On Linux these steps are the user's, and say so.
    if (setup.machine.os == OsFamily::Linux) {
        return true;
    }
    const Plan& plan = setup.plan;
    if (plan.has<DriverStep>() && pinnedDrivers(setup, plan).empty()) {
        return false;
    }
    const auto* toolkit = findStep<ToolkitStep>(plan.steps);
    return toolkit == nullptr ||
           std::ranges::any_of(
               setup.catalog.downloadsOf(software::toolkit, setup.machine.os),
               [&](const Download& it) { return it.version.startsWith(toolkit->cuda); });
}

/// What the lines ask of that system, however they are spelt or ordered.
QSet<QString> linesOn(const Plan& plan, OsFamily os, const QStringList& texts) {
    QSet<QString> lines;
    for (const QString& text : texts) {
        const Requirement line =
            Requirement::parseLine(text, {}).value_or(Requirement{.name = text});
        if (markerHolds(line.marker, os, plan.python).value_or(true)) {
            // A wheel's folder differs from one PC to the next.
            lines.insert(line.name + line.extras + line.specifier.textWithoutLocalTags() +
                         QUrl(line.address).fileName());
        }
    }
    return lines;
}

std::optional<Setup> setupWith(const BundledBuild& build, const BundledEnvironment& bundled,
                               const Setup& unbound) {
    const Machine& machine = unbound.machine;
    const Version& python = unbound.answers().python;
    if (build.os != machine.os || build.cuda.isEmpty() == unbound.plan.main().usesCuda() ||
        (!machine.glibc.isEmpty() && machine.glibc < build.glibc) ||
        (!python.isEmpty() && python.first(2) != build.python)) {
        return std::nullopt;
    }
    Setup setup = unbound;
    keepToBundle(setup.catalog, bundled);
    setup.request = heldTo(unbound.request, *setup.catalog.findStack(unbound.plan.main().framework),
                           build.version, build.sharedCuda(), build.python);
    setup.request.leavesHelpersPlain =
        build.otherBuilds.size() + 1 < unbound.plan.components.size();
    Answers& answers = setup.request.answers;
    answers.mirror.clear();
    answers.indexUrl.clear();
    if (answers.cudaScope == Answers::CudaScope::Auto && build.cudaScope != "wheel") {
        std::ignore = overrideAnswer(answers, "cuda_scope", build.cudaScope);
    }
    std::vector<BuildName> builds{{build.version, build.build}};
    std::ranges::copy(build.otherBuilds, std::back_inserter(builds));
    const auto plan = makePlan(setup.request, machine, setup.catalog, {builds, atHandReason()});
    if (!plan) {
        return std::nullopt;
    }
    setup.plan = *plan;
    addNew(setup.plan.warnings, setup.request.warnings);
    setup.bundled = build.lock;
    setup.bundledData = bundled.data;
    const bool hasRuntimeAsPlanned =
        (plan->cudaScope == Plan::CudaScope::Environment) == (build.cudaScope == "environment");
    if (plan->main().stack != bundled.stack ||
        linesOn(*plan, machine.os, plan->requirements) !=
            linesOn(*plan, machine.os, bundled.requirements) ||
        !hasRuntimeAsPlanned || plan->builds() != builds || plan->python.first(2) != build.python ||
        plan->gpus().size() < unbound.plan.gpus().size() || !hasNvidiasFiles(setup)) {
        return std::nullopt;
    }
    return setup;
}

/// Those of `lines` that are not among `others`.
QStringList linesBeyond(const QStringList& others, QStringList lines, const Setup& setup) {
    const QSet<QString> known = linesOn(setup.plan, setup.machine.os, others);
    lines.removeIf([&](const QString& it) {
        return known.contains(linesOn(setup.plan, setup.machine.os, {it}));
    });
    return lines;
}

/// Of the environment that comes nearest to the answers. Nothing if its lines are the same.
std::optional<Failed> otherPackagesIn(std::vector<const BundledEnvironment*> candidates,
                                      const Setup& unbound) {
    const QStringList& wanted = unbound.plan.requirements;
    std::erase_if(candidates, [&](const BundledEnvironment* it) {
        return it->stack != unbound.plan.main().stack;
    });
    const auto nearest =
        std::ranges::min_element(candidates, {}, [&](const BundledEnvironment* it) {
            return linesBeyond(it->requirements, wanted, unbound).size() +
                   linesBeyond(wanted, it->requirements, unbound).size();
        });
    if (nearest == candidates.end()) {
        return std::nullopt;
    }
    const QStringList lacking = linesBeyond((*nearest)->requirements, wanted, unbound);
    const QStringList unasked = linesBeyond(wanted, (*nearest)->requirements, unbound);
    if (lacking.isEmpty() && unasked.isEmpty()) {
        return std::nullopt;
    }
    const Message cause =
        lacking.isEmpty()
            ? msg("The bundle was made for answers that also ask for: %1").with(unasked.join(", "))
            : msg("The bundle lacks: %1").with(lacking.join(", "));
    return fail(Failure::NoFit, error_code::notInBundle, cause,
                msg("Make the bundle again with these answers."));
}

/// A bundle for Linux has none where the profile that it was made from had its own.
bool lacksPython(const BundledEnvironment& bundled, const Machine& machine) {
    const auto isOfBuild = [&](const Version& python) {
        return std::ranges::any_of(
            bundled.builds, [&](const BundledBuild& it) { return python.startsWith(it.python); });
    };
    return std::ranges::count(bundled.builds, machine.os, &BundledBuild::os) > 0 &&
           std::ranges::none_of(machine.pythons, isOfBuild, &PythonInstall::version) &&
           std::ranges::count(bundled.downloads, QString(software::python), &Download::component) ==
               0;
}

Failed nothingForThisPc(const std::vector<const BundledEnvironment*>& candidates,
                        const Setup& unbound) {
    if (const auto others = otherPackagesIn(candidates, unbound)) {
        return *others;
    }
    if (lacksPython(*candidates.front(), unbound.machine)) {
        return fail(Failure::NoFit, error_code::notInBundle,
                    msg("The bundle has no Python %1, and this PC has none that this run may use.")
                        .with(candidates.front()->builds.front().python),
                    msg("Save this PC's profile with \"gpuready --machine-wide detect --json\", "
                        "and make the bundle again with that --machine."));
    }
    std::vector<Message> held;
    for (const BundledEnvironment* bundled : candidates) {
        for (const BundledBuild& build : bundled->builds) {
            held.push_back(
                verbatim(QStringList{bundled->stack, build.text(), bundled->requirements.join(' ')}
                             .join(' ')
                             .trimmed()));
        }
    }
    return fail(Failure::NoFit, error_code::notInBundle,
                msg("The bundle has no build, or no driver, for this PC and these answers, which "
                    "need %1. It holds:")
                    .with(translated(unbound.plan.headline())),
                msg("Save this PC's profile with \"gpuready detect --json\", and make the bundle "
                    "again with the "
                    "same answers and that --machine."),
                held);
}

} // namespace

Request heldTo(Request request, const Stack& framework, const Version& version, const Version& cuda,
               const Version& python) {
    Answers& answers = request.answers;
    const auto named = std::ranges::find_if(answers.packages, [&](const Requirement& it) {
        return framework.cpuPackages.contains(it.name);
    });
    // Beside a line for the CPU's package, any other name would ask for the card.
    const QString name = named == answers.packages.end() ? framework.nameForCard() : named->name;
    const auto pin = Requirement::parse(name + "==" + version.first(3).text());
    // Answers that were saved for a restart have it already.
    if (std::ranges::count(answers.packages, pin->text(), &Requirement::text) == 0) {
        answers.packages.push_back(*pin);
    }
    if (answers.cuda.isEmpty()) {
        answers.cuda = cuda;
    }
    if (answers.python.isEmpty() && answers.interpreter.isEmpty()) {
        answers.python = python;
    }
    return request;
}

Result<Setup> narrowToBundle(const Setup& unbound,
                             const std::vector<const BundledEnvironment*>& candidates) {
    struct Fitting {
        Setup setup;
        bool isException;
        bool needsDriver;
    };
    std::vector<Fitting> fitting;
    for (const BundledEnvironment* bundled : candidates) {
        for (const BundledBuild& build : bundled->builds) {
            if (const auto setup = setupWith(build, *bundled, unbound)) {
                fitting.push_back({*setup, build.isException, setup->plan.has<DriverStep>()});
            }
        }
        if (!fitting.empty()) {
            break;
        }
    }
    if (fitting.empty()) {
        return nothingForThisPc(candidates, unbound);
    }
    const auto best = std::ranges::min_element(
        fitting, {}, [](const Fitting& it) { return std::pair(it.isException, it.needsDriver); });
    return best->setup;
}

Result<> requireBundledFiles(const Plan& plan, Run& run) {
    const Needs needs = needsOf(plan.steps, plan.environment, run.store(), run.look());
    TRY(requireRoomFor(needs, plan.environment, run.home()));
    run.store().prefetch(needs.files);
    std::vector<Message> flaws;
    for (const Artifact& file : needs.files) {
        const auto stored = run.store().get(file);
        if (stored) {
            continue;
        }
        const Message flaw = flawInBundle(stored.error(), file);
        if (flaw.isEmpty()) {
            return Failed(stored.error());
        }
        flaws.push_back(flaw);
    }
    if (!flaws.empty()) {
        return bundleDamaged(flaws);
    }
    return {};
}

Error asBundleError(const Error& error, const Setup& setup) {
    if (!setup.bundled) {
        return error;
    }
    for (const Download& download : setup.catalog.downloads) {
        if (const Message flaw = flawInBundle(error, download.artifact); !flaw.isEmpty()) {
            return bundleDamaged({flaw}).value();
        }
    }
    return error;
}

bool isLockOfBundle(const Lock& lock, const Setup& setup) {
    if (!setup.bundled || !*setup.bundled) {
        return true;
    }
    const Lock& bundled = **setup.bundled;
    const QStringList conflicts = conflictsOf(setup.plan, bundled, setup.catalog);
    const auto filesIn = [&](const Lock& packages) {
        QMap<QString, QString> hashes;
        for (const LockedPackage& package : packages) {
            if (!conflicts.contains(package.name)) {
                hashes[package.name] = package.file.sha256;
            }
        }
        return hashes;
    };
    return filesIn(lock) == filesIn(bundled);
}

void keepToBundle(Catalog& catalog, const BundledEnvironment& bundled) {
    catalog.downloads = bundled.downloads;
    catalog.isOfBundle = true;
    catalog.mirrors.clear();
    catalog.nvidia.productLookup = catalog.nvidia.driverLookup = QUrl();
}

std::vector<const BundledEnvironment*> environmentsFor(const Answers& answers,
                                                       const Manifest& manifest) {
    std::vector<const BundledEnvironment*> all;
    std::vector<const BundledEnvironment*> named;
    for (const BundledEnvironment& each : manifest.environments) {
        all.push_back(&each);
        if (!answers.name.isEmpty() && each.name.compare(answers.name, Qt::CaseInsensitive) == 0) {
            named.push_back(&each);
        }
    }
    if (!named.empty()) {
        return named;
    }
    // Two may ask for the same packages, and hold them in different versions.
    std::ranges::reverse(all);
    std::ranges::stable_sort(all, {}, [&](const BundledEnvironment* it) {
        return std::pair(it->source != sourceOf(answers), !it->name.isEmpty());
    });
    return all;
}

QString sourceOf(const Answers& answers) {
    // A folder is the same on every PC. The others are paths on the PC that makes the bundle.
    for (const QString& path : {answers.dir, answers.file, answers.projectPath()}) {
        if (answers.name.isEmpty() && !path.isEmpty()) {
            return sha256Of(QDir::cleanPath(QString(path).replace('\\', '/')).toUtf8()).left(16);
        }
    }
    return {};
}

} // namespace gpuready
