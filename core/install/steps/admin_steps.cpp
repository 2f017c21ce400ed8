#include "core/install/steps/admin_steps.h"

#include "core/journal/changes.h"
#include "core/system/worker/admin_worker.h"

namespace gpuready {

Result<> asAdministrator(const char* request, const Json& inputs, StepContext& context) {
    TRY(context.admin.getRights());
    TRY(announceChange(context.journal, "machine", request, {}, context.journal.id()));
    TRY(context.admin.perform(request, context.journal.id(), inputs));
    return {};
}

Result<> asWarning(const Result<>& outcome, const StepContext& context,
                   const Message& consequence) {
    if (outcome || outcome.error().kind == Failure::Cancelled) {
        return outcome;
    }
    context.warn(outcome.error().message);
    context.warn(consequence.isEmpty() ? outcome.error().hint : consequence);
    return {};
}

} // namespace gpuready
