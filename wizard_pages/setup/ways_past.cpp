#include "wizard_pages/setup/ways_past.h"

#include "core/repair/explain/cause_ids.h"
#include "wizard_pages/failure_text.h"

#include <algorithm>

namespace gpuready {

bool repairMayHelp(const Error& error) {
    return error.kind == Failure::Verification;
}

bool otherPythonMayHelp(const Error& error) {
    using namespace error_code;
    const QStringList codes{badPython,    buildFailed,      folderHasOtherPython, noCompiler,
                            noSuchPython, pythonDoesNotRun, sourceOnly,           venvFailed};
    const QStringList causes{cause_id::embeddedPython, cause_id::noWheelForPython,
                             cause_id::python32Bit};
    return codes.contains(error.code) ||
           std::ranges::any_of(failureTextOf(error).findings,
                               [&](const Finding& it) { return causes.contains(it.cause); });
}

bool cpuMayHelp(const Error& error) {
    using namespace error_code;
    const QStringList codes{cannotCompute, cardUnused,         cudnnMismatch,  driverBlocked,
                            noDriver,      driverNotAnswering, driverTooNew,   installerFailed,
                            installerHung, manualStep,         noDriverSource, noGpu,
                            noSuchBuild,   noToolkit,          wrongResult};
    return codes.contains(error.code);
}

} // namespace gpuready
