#include "core/toolbox/measure/stack_files.h"

namespace gpuready {
namespace {

InstalledStack withLibraryAddedLater(InstalledStack stack, const Catalog& catalog) {
    const Stack* library = catalog.findStack(stack.libraryAddedLater);
    if (library != nullptr && !library->verifyScript.isEmpty()) {
        stack.id = library->id;
        stack.task.scripts.append(library->verifyScript);
    }
    return stack;
}

} // namespace

Result<QString> requireFileOf(const InstalledStack& stack, const QString& name) {
    if (QString path = stack.file(name); !path.isEmpty()) {
        return path;
    }
    return fail(Failure::Input, error_code::badCatalog,
                msg("The stack \"%1\" has no %2.").with(stack.id, name),
                msg("Put one beside its verify script; docs/catalog.md describes it."));
}

std::optional<InstalledStack> stackOfScriptsIn(const FileInspection& files,
                                               const Catalog& catalog) {
    const auto stacks = stacksIn(files, catalog);
    if (!stacks) {
        return std::nullopt;
    }
    return withLibraryAddedLater(stacks->front(), catalog);
}

Result<InstalledStack> findStackOfScripts(const Workspace& workspace, const QString& nameOrPath,
                                          const std::stop_token& stop) {
    const InstalledStack stack = TRY(findInstalledStack(workspace, nameOrPath, stop));
    return withLibraryAddedLater(stack, workspace.catalog);
}

} // namespace gpuready
