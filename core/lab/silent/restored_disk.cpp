#include "core/lab/silent/restored_disk.h"

#include "core/base/files/files.h"
#include "core/base/threads.h"
#include "core/lab/silent/own_results.h"
#include "core/model/answers/user_paths.h"
#include "core/platform/registry_values.h"

namespace gpuready {
namespace {

/// Empty if none that is known is on.
QString activeWriteFilter() {
    const QString unified = R"(HKLM\SYSTEM\CurrentControlSet\Services\uwfvol\Parameters\Static)";
    // It keeps this session's settings and the next one's.
    const bool usesSecondCopy =
        readRegistryValue(unified, "CurrentSettings") == RegistryValue::ofNumber(1);
    if (readRegistryValue(unified + (usesSecondCopy ? "\\Copy1" : "\\Copy0"), "UwfEnabled") ==
        RegistryValue::ofNumber(1)) {
        return "Unified Write Filter";
    }
    const auto deepFreeze =
        readRegistryValue(R"(HKLM\SOFTWARE\WOW6432Node\Faronics\Deep Freeze 6)", "DF Status");
    return deepFreeze && deepFreeze->text() == "Frozen" ? "Deep Freeze" : "";
}

bool resultsShowRestoredDisk(const Setup& setup) {
    const auto folder = localPath(setup.answers().resultDir);
    if (setup.answers().resultDir.isEmpty() || !folder) {
        return false;
    }
    const auto shown = std::make_shared<bool>(false);
    const auto look = [shown, results = OwnResults(setup.home, *folder)] {
        *shown = results.showRestoredDisk();
    };
    return endsWithin(std::chrono::minutes(1), look) && *shown;
}

} // namespace

Result<> requireLastingDisk(const Setup& setup) {
    if (!setup.plan.has<DriverStep>()) {
        return {};
    }
    if (const QString filter = activeWriteFilter(); !filter.isEmpty()) {
        return fail(
            Failure::Step, error_code::diskRestored,
            msg("%1 is on, so a restart would undo the driver that this PC needs.").with(filter),
            msg("Turn off the disk's restore protection (thaw it), restart, and run this again."));
    }
    if (resultsShowRestoredDisk(setup)) {
        return fail(Failure::Step, error_code::diskRestored,
                    msg("This PC has lost the driver that it restarted for, so its disk seems to "
                        "be restored at each start."),
                    msg("Turn off the disk's restore protection (thaw it). Then delete this PC's "
                        "results in %1, and run this again.")
                        .with(nativePath(setup.answers().resultDir)));
    }
    return {};
}

} // namespace gpuready
