#include "core/install/prepare/prepare.h"

#include "core/base/threads.h"
#include "core/install/bundle/from_bundle.h"
#include "core/install/prepare/gather_request.h"

namespace gpuready {
namespace {

Result<Setup> gatherAndPlan(Workspace workspace, const Answers& given,
                            const BundledEnvironment* bundle, const std::stop_token& stop) {
    if (const Home home = homeFor(given, workspace); home.root != workspace.home.root) {
        workspace = movedTo(std::move(workspace), home);
    }
    const Request request = TRY(gatherRequest(given, bundle, workspace, stop));
    Setup setup{workspace.home, std::move(workspace.catalog), std::move(workspace.machine),
                request};
    std::ranges::copy(request.pythons, std::back_inserter(setup.machine.pythons));
    setup.plan = TRY(makePlan(request, setup.machine, setup.catalog));
    addNew(setup.plan.warnings, request.warnings);
    addNew(setup.plan.warnings, request.answers.courseNotes);
    std::ranges::copy(request.answers.courseLeftOut, std::back_inserter(setup.plan.leftOut));
    return setup;
}

/// The environment whose stack and packages stand in for answers that name none.
Result<const BundledEnvironment*>
environmentToTake(const Answers& given, const std::vector<const BundledEnvironment*>& candidates) {
    if (!given.namesNothing() || candidates.size() == 1 ||
        (!sourceOf(given).isEmpty() && candidates.front()->source == sourceOf(given))) {
        return candidates.front();
    }
    QStringList labels;
    for (const BundledEnvironment* bundled : candidates) {
        if (answersFromJson(bundled->answers).value_or(Answers()).namesNothing()) {
            return bundled;
        }
        labels.append(bundled->label);
    }
    return fail(Failure::Input, error_code::severalEnvironments,
                msg("The bundle has several environments: %1.").with(labels.join(", ")),
                msg("Choose one with --name, or give its answer file with --answers."));
}

/// Plans as if there were no bundle, unless it has just what the answers ask for.
Result<Setup> prepareWithOptionalBundle(const Workspace& workspace, Answers given,
                                        const std::stop_token& stop) {
    const QString bundle = std::exchange(given.bundle, {});
    Setup usual = TRY(gatherAndPlan(workspace, given, nullptr, stop));
    const auto manifest = readManifestIfAtHand(bundle);
    if (!manifest || usual.answers().environment != Answers::Environment::Venv ||
        !given.lockFile.isEmpty()) {
        return usual;
    }
    Setup bound = usual;
    bound.request.answers.bundle = bundle;
    return narrowToBundle(bound, environmentsFor(given, *manifest)).value_or(usual);
}

} // namespace

QString placeOfBundle(const QString& bundle) {
    return isWebUrl(QUrl(bundle)) ? bundle : localOrAsTyped(bundle);
}

std::optional<Manifest> readManifestIfAtHand(const QString& bundle) {
    const auto manifest = std::make_shared<Result<Manifest>>();
    const auto read = [manifest, place = placeOfBundle(bundle)] {
        *manifest = readManifest(place, {});
    };
    if (!endsWithin(std::chrono::seconds(3), read) || !*manifest) {
        return std::nullopt;
    }
    return **manifest;
}

Home homeFor(const Answers& given, const Workspace& workspace) {
    if (!workspace.isThisPc || given.location.isEmpty()) {
        return workspace.home;
    }
    return homeAt(localOrAsTyped(given.location));
}

Result<Setup> prepareFrom(const Manifest& manifest, const Workspace& workspace,
                          const Answers& given, const std::stop_token& stop) {
    const auto candidates = environmentsFor(given, manifest);
    const BundledEnvironment* taken = TRY(environmentToTake(given, candidates));
    return narrowToBundle(TRY(gatherAndPlan(workspace, given, taken, stop)), candidates);
}

Result<Setup> prepare(const Workspace& workspace, const Answers& given,
                      const std::stop_token& stop) {
    if (given.bundle.isEmpty()) {
        return gatherAndPlan(workspace, given, nullptr, stop);
    }
    if (given.bundleIsOptional) {
        return prepareWithOptionalBundle(workspace, given, stop);
    }
    const auto manifest = readManifest(placeOfBundle(given.bundle), stop);
    if (manifest) {
        return prepareFrom(*manifest, workspace, given, stop);
    }
    // The plan can still be read, perhaps on a PC that has no way to the bundle.
    Setup setup = TRY(gatherAndPlan(workspace, given, nullptr, stop));
    setup.bundled = Failed(manifest.error());
    setup.plan.warnings.push_back(
        msg("The bundle could not be read, so this plan may differ from the one that runs."));
    return setup;
}

} // namespace gpuready
