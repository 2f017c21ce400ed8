#include "core/install/steps/hide_updates_step.h"

#include "core/install/steps/admin_steps.h"
#include "core/system/worker/admin_work.h"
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
        TRY(asAdministrator(admin_request::hideUpdates, {{"hidden", hidden}}, context));
    }
    return {};
}

} // namespace

HideUpdatesStep HideUpdatesStep::fromJson(const Json& params) {
    return {params.at("on").get<bool>(), member<bool>(params, "required")};
}

Json HideUpdatesStep::toJson() const {
    return {{"on", on}, {"required", required}};
}

bool HideUpdatesStep::isDone(const Look& /*look*/) {
    return false;
}

Result<> HideUpdatesStep::apply(StepContext& context) const {
    const Result<> outcome = setOfferedDriversHidden(on, context);
    return required ? outcome : asWarning(outcome, context);
}

} // namespace gpuready
