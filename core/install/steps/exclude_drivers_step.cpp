#include "core/install/steps/exclude_drivers_step.h"

#include "core/install/steps/admin_steps.h"
#include "core/system/worker/admin_work.h"
#include "core/system/worker/driver_updates.h"

namespace gpuready {
namespace {

Result<> setAllDriversExcluded(bool excluded, StepContext& context) {
    if (updatesAreManaged()) {
        return updatesManaged();
    }
    return asAdministrator(admin_request::excludeDrivers, {{"excluded", excluded}}, context);
}

} // namespace

ExcludeDriversStep ExcludeDriversStep::fromJson(const Json& params) {
    return {params.at("on").get<bool>(), member<bool>(params, "required")};
}

Json ExcludeDriversStep::toJson() const {
    return {{"on", on}, {"required", required}};
}

bool ExcludeDriversStep::isDone(const Look& /*look*/) const {
    return allDriverUpdatesAreExcluded() == on;
}

Result<> ExcludeDriversStep::apply(StepContext& context) const {
    const Result<> outcome = setAllDriversExcluded(on, context);
    return required ? outcome : asWarning(outcome, context);
}

} // namespace gpuready
