#include "core/install/bundle/from_bundle.h"

#include "core/install/prepare/prepare.h"
#include "core/install/resolve/vendor_files.h"

#include <QFileInfo>

#include <algorithm>

namespace gpuready {
namespace {

void keepToBundle(Catalog& catalog, const Manifest& manifest) {
    catalog.downloads = manifest.downloads;
    catalog.isOfBundle = true;
    catalog.mirrors.clear();
    catalog.nvidia.productLookup = catalog.nvidia.driverLookup = QUrl();
}

/// Empty if the connection may be at fault.
Message flawInBundle(const Error& error, const Artifact& file) {
    const QUrl url = file.urls.value(0);
    if (!mirrorsFailed(error)) {
        return {};
    }
    if (url.isLocalFile()) {
        return QFileInfo::exists(url.toLocalFile()) ? alteredInBundle(file)
                                                    : missingFromBundle(file);
    }
    if (error.code == error_code::hashMismatch) {
        return alteredInBundle(file);
    }
    return !error.details.empty() && error.details.back().args == QStringList("404")
               ? missingFromBundle(file)
               : Message();
}

bool hasNvidiasFiles(const Setup& setup) {
    const Plan& plan = setup.plan;
    const auto toolkits = setup.catalog.downloadsOf(step_kind::cuda, setup.machine.os);
    const bool hasToolkit = std::ranges::any_of(
        toolkits, [&](const Download& it) { return it.version.startsWith(plan.framework.cuda); });
    // On Linux these steps are the user's, and say so.
    return setup.machine.os == OsFamily::Linux ||
           ((plan.findStep(step_kind::driver) == nullptr || !pinnedDrivers(setup, plan).empty()) &&
            (plan.findStep(step_kind::cuda) == nullptr || hasToolkit));
}

std::optional<Setup> setupWith(const BundledBuild& build, const Manifest& manifest,
                               const Workspace& workspace, const Setup& free, Answers answers,
                               const std::stop_token& stop) {
    const Machine& machine = workspace.machine;
    if (build.os != machine.os || build.cuda.isEmpty() == free.plan.usesCuda() ||
        (!machine.glibc.isEmpty() && machine.glibc < build.glibc) ||
        (!answers.python.isEmpty() && answers.python.first(2) != build.python)) {
        return std::nullopt;
    }
    if (answers.cudaScope == Answers::CudaScope::Auto && build.cudaScope != "wheel") {
        std::ignore = overrideAnswer(answers, "cuda_scope", build.cudaScope);
    }
    const Stack& framework = *workspace.catalog.findStack(free.plan.frameworkName);
    auto setup = prepareAsGiven(
        workspace, heldTo(answers, framework, build.version, build.cuda, build.python), stop);
    if (!setup) {
        return std::nullopt;
    }
    const Plan& plan = setup->plan;
    const bool hasRuntimeAsPlanned =
        (plan.cudaScope == Plan::CudaScope::Environment) == (build.cudaScope == "environment");
    if (plan.stack != manifest.stack || plan.requirements != manifest.requirements ||
        !hasRuntimeAsPlanned || plan.framework.version != build.version ||
        plan.framework.build != build.build || plan.python.first(2) != build.python ||
        plan.gpus.size() < free.plan.gpus.size() || !hasNvidiasFiles(*setup)) {
        return std::nullopt;
    }
    setup->bundled = build.lock;
    return *setup;
}

Failed nothingForThisPc(const Manifest& manifest, const Setup& free) {
    std::vector<Message> held;
    held.reserve(manifest.builds.size());
    for (const BundledBuild& build : manifest.builds) {
        held.push_back(
            verbatim(QStringList{manifest.stack, build.text(), manifest.requirements.join(' ')}
                         .join(' ')
                         .trimmed()));
    }
    return fail(Failure::NoFit, error_code::notInBundle,
                msg("The bundle has no build, or no driver, for this PC and these answers, which "
                    "need %1. It holds:")
                    .with(translated(free.plan.headline())),
                msg("Save this PC's profile with \"gpuready detect --json\", and make the bundle "
                    "again with the "
                    "same answers and that --machine."),
                held);
}

} // namespace

Answers heldTo(Answers answers, const Stack& framework, const Version& version, const Version& cuda,
               const Version& python) {
    const auto pin = Requirement::parse(framework.package + "==" + version.first(3).text());
    // Answers that were saved for a restart have it already.
    if (std::ranges::count(answers.packages, pin->text(), &Requirement::text) == 0) {
        answers.packages.push_back(*pin);
    }
    answers.cuda = answers.cuda.isEmpty() ? cuda : answers.cuda;
    answers.python =
        answers.python.isEmpty() && answers.interpreter.isEmpty() ? python : answers.python;
    return answers;
}

Result<Setup> prepareFromBundle(Workspace workspace, Answers answers, const Manifest& manifest,
                                const std::stop_token& stop) {
    if (answers.stack.isEmpty() && answers.packages.empty() && answers.requirementsFile.isEmpty()) {
        const Answers own = TRY(answersFromJson(manifest.answers));
        std::tie(answers.stack, answers.stackVersion, answers.packages, answers.nearestVersion) =
            std::tie(own.stack, own.stackVersion, own.packages, own.nearestVersion);
    }
    const Setup free = TRY(prepareAsGiven(workspace, answers, stop));
    // Or the release that is added would put its number into the default folder's name.
    answers.dir = free.answers.dir;
    answers.mirror.clear();
    answers.indexUrl.clear();
    keepToBundle(workspace.catalog, manifest);
    std::optional<std::pair<std::pair<bool, bool>, Setup>> best;
    for (const BundledBuild& build : manifest.builds) {
        if (auto setup = setupWith(build, manifest, workspace, free, answers, stop)) {
            const std::pair cost(build.isException,
                                 setup->plan.findStep(step_kind::driver) != nullptr);
            if (!best || cost < best->first) {
                best.emplace(cost, std::move(*setup));
            }
        }
    }
    if (!best) {
        return stop.stop_requested() ? cancelled() : nothingForThisPc(manifest, free);
    }
    return best->second;
}

Result<> requireBundledFiles(const Plan& plan, StepContext& context) {
    const Needs needs = needsOf(plan.steps, plan.environment, context);
    TRY(requireRoomFor(needs, plan.environment, context.home));
    context.store.prefetch(needs.files);
    std::vector<Message> flaws;
    for (const Artifact& file : needs.files) {
        const auto stored = context.store.get(file);
        if (const Message flaw = stored ? Message() : flawInBundle(stored.error(), file);
            !flaw.isEmpty()) {
            flaws.push_back(flaw);
        } else if (!stored) {
            return Failed(stored.error());
        }
    }
    return flaws.empty() ? Result<>() : bundleDamaged(flaws);
}

Error asBundleError(const Error& error, const Setup& setup) {
    for (const Download& download :
         setup.bundled ? setup.catalog.downloads : std::vector<Download>()) {
        if (const Message flaw = flawInBundle(error, download.artifact);
            !flaw.isEmpty() && error.message.args.contains(download.artifact.fileName)) {
            return bundleDamaged({flaw}).value();
        }
    }
    return error;
}

} // namespace gpuready
