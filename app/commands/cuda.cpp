#include "app/commands/commands.h"
#include "core/base/files/files.h"
#include "core/system/nvidia/search_path.h"
#include "core/toolbox/tune/machine_commands.h"

namespace gpuready {

Result<> runCudaList(const CommandLine& /*line*/, Terminal& terminal) {
    const Machine machine = TRY(openWorkspace({}, {}, terminal.supervision().stop)).machine;
    const QString active = activeToolkitFolder(machine);
    Json toolkits = Json::array();
    QString text;
    for (const CudaToolkit& toolkit : machine.toolkits) {
        toolkits.push_back({{"version", toolkit.version},
                            {"folder", nativePath(toolkit.folder)},
                            {"cudnn", toolkit.cudnn},
                            {"reusable", toolkit.reusable},
                            {"active", toolkit.folder == active}});
        const QString cudnn =
            toolkit.cudnn.isEmpty() ? translated(msg("no cuDNN")) : "cuDNN " + toolkit.cudnn.text();
        text += (toolkit.folder == active ? "* " : "  ") + toolkit.version.text().leftJustified(6) +
                padded(cudnn, 14) + nativePath(toolkit.folder) +
                (toolkit.reusable ? "" : "  " + translated(msg("(incomplete)"))) + '\n';
    }
    terminal.result({{"toolkits", toolkits}},
                    text.isEmpty() ? translated(msg("No CUDA Toolkit is installed.")) + '\n'
                                   : text);
    return {};
}

Result<> runCudaUse(const CommandLine& line, Terminal& terminal) {
    TRY(terminal.startLog("cuda"));
    const Supervision supervision = terminal.supervision();
    const Adjusted adjusted = TRY(
        useToolkit(TRY(openWorkspace({}, {}, supervision.stop)), line.cudaVersion, supervision));
    const Message outcome = adjusted.changed
                                ? msg("Terminals that you open from now on use CUDA %1.")
                                : msg("CUDA %1 was first on PATH already.");
    terminal.result({{"status", "ok"},
                     {"changed", adjusted.changed},
                     {"warnings", translated(adjusted.warnings)}},
                    translated(outcome.with(line.cudaVersion)) + '\n');
    return {};
}

} // namespace gpuready
