#include "core/install/steps/step_kinds.h"
#include "core/system/worker/driver_updates.h"

#include <algorithm>

namespace gpuready {
namespace {

/// Administrator rights are asked for only if there is something to change.
Result<> setOfferedDriversHidden(bool hidden, StepContext& context) {
    if (updatesAreManaged()) {
        return updatesManaged();
    }
    context.supervision.report(Activity{msg("Asking Windows Update, which may take some minutes")});
    const auto offered = TRY(offeredNvidiaDrivers(context.supervision.stop));
    if (std::ranges::count(offered, !hidden, &DriverUpdate::hidden) > 0) {
        TRY(asAdministrator(step_kind::hideUpdates, {{"hidden", hidden}}, context));
    }
    return {};
}

Result<> setAllDriversExcluded(bool excluded, StepContext& context) {
    if (updatesAreManaged()) {
        return updatesManaged();
    }
    TRY(asAdministrator(step_kind::excludeDrivers, {{"excluded", excluded}}, context));
    return {};
}

} // namespace

StepKind hideUpdatesKind() {
    return {.isDone = [](const Json&, StepContext&) { return false; },
            .apply =
                [](const Json& params, StepContext& context) {
                    return asOptional(setOfferedDriversHidden(params.at("on").get<bool>(), context),
                                      params, context);
                },
            .changesThings = false};
}

StepKind excludeDriversKind() {
    return {.isDone =
                [](const Json& params, StepContext&) {
                    return allDriverUpdatesAreExcluded() == params.at("on").get<bool>();
                },
            .apply =
                [](const Json& params, StepContext& context) {
                    return asOptional(setAllDriversExcluded(params.at("on").get<bool>(), context),
                                      params, context);
                },
            .changesThings = false};
}

} // namespace gpuready
