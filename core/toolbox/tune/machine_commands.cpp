#include "core/toolbox/tune/machine_commands.h"

#include "core/install/resolve/resolve.h"
#include "core/model/machine/find_toolkits.h"
#include "core/platform/elevation.h"
#include "core/platform/system.h"
#include "core/system/nvidia/search_path.h"

namespace gpuready {

Result<Adjusted> useToolkit(const Workspace& workspace, const QString& version,
                            const Supervision& supervision) {
    if (hostOs != OsFamily::Windows) {
        return windowsOnly();
    }
    const Version cuda = Version::parse(version.trimmed()).value_or(Version()).first(2);
    if (cuda.size() < 2 || !toolkitAmong(workspace.machine.toolkits, cuda)) {
        QStringList installed;
        for (const CudaToolkit& toolkit : workspace.machine.toolkits) {
            installed += toolkit.reusable ? QStringList(toolkit.version.text()) : QStringList();
        }
        return fail(Failure::Input, error_code::noToolkit,
                    msg("There is no whole CUDA Toolkit \"%1\" on this PC.").with(version),
                    installed.isEmpty()
                        ? msg("\"gpuready install --cuda-scope system\" installs one.")
                        : msg("Choose one of: %1.").with(installed.join(", ")));
    }
    return runLooseSteps(
        workspace.home, "cuda use " + cuda.text(),
        {looseStep(step_kind::cudaPath, msg("Put CUDA %1 first on PATH").with(cuda),
                   {{"cuda", cuda}, {"required", true}}),
         looseStep(step_kind::cudnnCheck, msg("Check which cuDNN Windows loads"),
                   cudnnCheckParams(cuda, workspace.machine))},
        supervision);
}

Result<Adjusted> holdBackDriverUpdates(const Home& home, bool on, bool allDrivers,
                                       const Supervision& supervision) {
    const Json params{{"on", on}, {"required", true}};
    const Step step = allDrivers
                          ? looseStep(step_kind::excludeDrivers,
                                      on ? msg("Keep all drivers out of Windows Update")
                                         : msg("Let Windows Update offer drivers"),
                                      params)
                          : looseStep(step_kind::hideUpdates,
                                      on ? msg("Hide NVIDIA display drivers in Windows Update")
                                         : msg("Show NVIDIA display drivers in Windows Update"),
                                      params);
    return runLooseSteps(home,
                         QString(on ? "updates hide" : "updates unhide") +
                             (allDrivers ? " --all-drivers" : ""),
                         {step}, supervision);
}

} // namespace gpuready
