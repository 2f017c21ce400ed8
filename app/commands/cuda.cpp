#include "app/commands/command_list.h"
#include "core/base/files/files.h"
#include "core/install/run/workspace.h"
#include "core/system/nvidia/search_path.h"
#include "core/toolbox/tune/machine_commands.h"

namespace gpuready {
namespace {

struct CudaUseArguments : Arguments {
    QString version;

    void declare(Flags flags) override {
        flags.addText("X.Y", "", version, msg("Its version")).required();
    }

    bool isUndoable() const override { return true; }
};

Result<> runCudaList(const Arguments& /*none*/, Terminal& terminal) {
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
                padded(cudnn, 14) + nativePath(toolkit.folder);
        if (!toolkit.reusable) {
            text += "  " + translated(msg("(incomplete)"));
        }
        text += '\n';
    }
    if (text.isEmpty()) {
        text = translated(msg("No CUDA Toolkit is installed.")) + '\n';
    }
    terminal.result({{"toolkits", toolkits}}, text);
    return {};
}

Result<> runCudaUse(const CudaUseArguments& arguments, Terminal& terminal) {
    TRY(terminal.startLog("cuda"));
    const Supervision supervision = terminal.supervision();
    const Adjusted adjusted = TRY(
        useToolkit(TRY(openWorkspace({}, {}, supervision.stop)), arguments.version, supervision));
    const Message outcome = adjusted.changed
                                ? msg("Terminals that you open from now on use CUDA %1.")
                                : msg("CUDA %1 was first on PATH already.");
    terminal.result({{"status", "ok"},
                     {"changed", adjusted.changed},
                     {"warnings", translated(adjusted.warnings)}},
                    translated(outcome.with(arguments.version)) + '\n');
    return {};
}

} // namespace

Subcommand cudaListSubcommand() {
    return makeSubcommand("list", msg("Lists them, and marks the one on PATH"), runCudaList);
}

Subcommand cudaUseSubcommand() {
    return makeSubcommand("use", msg("Puts one first on PATH"), runCudaUse);
}

} // namespace gpuready
