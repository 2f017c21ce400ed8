#include "core/toolbox/tune/machine_commands.h"

#include "core/model/machine/find_toolkits.h"
#include "core/platform/elevation.h"
#include "core/platform/system.h"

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
            if (toolkit.reusable) {
                installed.append(toolkit.version.text());
            }
        }
        return fail(Failure::Input, error_code::noToolkit,
                    msg("There is no complete CUDA Toolkit \"%1\" on this PC.").with(version),
                    installed.isEmpty()
                        ? msg("\"gpuready install --cuda-scope system\" installs one.")
                        : msg("Choose one of: %1.").with(installed.join(", ")));
    }
    const Step path = adminStep(CudaPathStep{.cuda = cuda, .required = true}, Stage::Cudnn,
                                msg("Put CUDA %1 first on PATH").with(cuda));
    const Step check =
        workStep(CudnnCheckStep{cuda, CudnnCheckStep::condaFoldersOf(workspace.machine)},
                 Stage::Cudnn, msg("Check which cuDNN Windows loads"));
    const auto run = TRY(Run::start(workspace.home, supervision));
    return run->adjust("cuda use " + cuda.text(), {path, check});
}

Result<Adjusted> holdBackDriverUpdates(const Home& home, bool on, bool allDrivers,
                                       const Supervision& supervision) {
    const QString command = on ? "updates hide" : "updates unhide";
    const auto run = TRY(Run::start(home, supervision));
    if (allDrivers) {
        const Message title = on ? msg("Keep all drivers out of Windows Update")
                                 : msg("Let Windows Update offer drivers");
        return run->adjust(
            command + " --all-drivers",
            {adminStep(ExcludeDriversStep{.on = on, .required = true}, Stage::Driver, title)});
    }
    const Message title = on ? msg("Hide NVIDIA display drivers in Windows Update")
                             : msg("Show NVIDIA display drivers in Windows Update");
    return run->adjust(
        command, {adminStep(HideUpdatesStep{.on = on, .required = true}, Stage::Driver, title)});
}

} // namespace gpuready
