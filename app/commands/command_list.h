// The one list of the commands of `gpuready`.
#pragma once

#include "app/subcommand.h"

namespace gpuready {

[[nodiscard]] Subcommand adviseSubcommand();
[[nodiscard]] Subcommand answersCheckSubcommand();
[[nodiscard]] Subcommand answersInitSubcommand();
[[nodiscard]] Subcommand benchSubcommand();
[[nodiscard]] Subcommand bundleCreateSubcommand();
[[nodiscard]] Subcommand bundleRemoveSubcommand();
[[nodiscard]] Subcommand bundleVerifySubcommand();
[[nodiscard]] Subcommand cacheCleanSubcommand();
[[nodiscard]] Subcommand cacheListSubcommand();
[[nodiscard]] Subcommand checkSubcommand();
[[nodiscard]] Subcommand cudaListSubcommand();
[[nodiscard]] Subcommand cudaUseSubcommand();
[[nodiscard]] Subcommand detectSubcommand();
[[nodiscard]] Subcommand doctorSubcommand();
[[nodiscard]] Subcommand downloadSubcommand();
[[nodiscard]] Subcommand editorJupyterSubcommand();
[[nodiscard]] Subcommand editorPyCharmSubcommand();
[[nodiscard]] Subcommand editorTerminalSubcommand();
[[nodiscard]] Subcommand editorVsCodeSubcommand();
[[nodiscard]] Subcommand envAddSubcommand();
[[nodiscard]] Subcommand envExportSubcommand();
[[nodiscard]] Subcommand envListSubcommand();
[[nodiscard]] Subcommand envRebuildSubcommand();
[[nodiscard]] Subcommand envRemoveSubcommand();
[[nodiscard]] Subcommand envShellSubcommand();
[[nodiscard]] Subcommand exampleSubcommand();
[[nodiscard]] Subcommand explainSubcommand();
[[nodiscard]] Subcommand fleetSubcommand();
[[nodiscard]] Subcommand installSubcommand();
[[nodiscard]] Subcommand notebookSubcommand();
[[nodiscard]] Subcommand planSubcommand();
[[nodiscard]] Subcommand repairSubcommand();
[[nodiscard]] Subcommand reportSubcommand();
[[nodiscard]] Subcommand resumeSubcommand();
[[nodiscard]] Subcommand runSubcommand();
[[nodiscard]] Subcommand tuneSubcommand();
[[nodiscard]] Subcommand undoSubcommand();
[[nodiscard]] Subcommand updatesHideSubcommand();
[[nodiscard]] Subcommand updatesListSubcommand();
[[nodiscard]] Subcommand updatesUnhideSubcommand();
[[nodiscard]] Subcommand verifySubcommand();
[[nodiscard]] Subcommand watchSubcommand();

/// In the order in which the help lists them.
[[nodiscard]] inline std::vector<Subcommand> allSubcommands() {
    return {
        detectSubcommand(),
        planSubcommand(),
        installSubcommand(),
        verifySubcommand(),
        undoSubcommand(),
        tuneSubcommand(),
        benchSubcommand(),
        adviseSubcommand(),
        watchSubcommand(),
        exampleSubcommand(),
        notebookSubcommand(),
        runSubcommand(),
        makeGroup("editor", msg("Connects an environment to your editor"),
                  {editorJupyterSubcommand(), editorVsCodeSubcommand(), editorPyCharmSubcommand(),
                   editorTerminalSubcommand()}),
        makeGroup("env", msg("Lists, extends, opens, copies or removes environments"),
                  {envListSubcommand(), envAddSubcommand(), envShellSubcommand(),
                   envExportSubcommand(), envRebuildSubcommand(), envRemoveSubcommand()}),
        makeGroup("cache", msg("Shows or frees the disk space that GPU Ready uses"),
                  {cacheListSubcommand(), cacheCleanSubcommand()}),
        doctorSubcommand(),
        explainSubcommand(),
        repairSubcommand(),
        reportSubcommand(),
        makeGroup("answers", msg("Creates or checks an answer file"),
                  {answersInitSubcommand(), answersCheckSubcommand()}),
        makeGroup("bundle", msg("Collects everything that PCs with no internet need"),
                  {bundleCreateSubcommand(), bundleRemoveSubcommand(), bundleVerifySubcommand()}),
        checkSubcommand(),
        fleetSubcommand(),
        makeGroup("cuda", msg("Lists the CUDA Toolkits, or switches between them"),
                  {cudaListSubcommand(), cudaUseSubcommand()}),
        makeGroup("updates", msg("Keeps Windows Update from replacing the NVIDIA driver"),
                  {updatesListSubcommand(), updatesHideSubcommand(), updatesUnhideSubcommand()}),
        resumeSubcommand(),
        downloadSubcommand(),
    };
}

} // namespace gpuready
