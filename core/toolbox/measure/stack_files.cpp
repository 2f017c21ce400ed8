#include "core/toolbox/measure/stack_files.h"

namespace gpuready {

Result<QString> requireFileOf(const InstalledStack& stack, const QString& name) {
    if (QString path = stack.file(name); !path.isEmpty()) {
        return path;
    }
    return fail(Failure::Input, error_code::badCatalog,
                msg("The stack \"%1\" has no %2.").with(stack.id, name),
                msg("Put one beside its verify script; docs/catalog.md describes it."));
}

void followLibraryAddedLater(InstalledStack& stack, const Catalog& catalog) {
    const Stack* library = catalog.findStack(stack.libraryAddedLater);
    if (library != nullptr && !library->verifyScript.isEmpty()) {
        stack.id = library->id;
        stack.task.scripts.append(library->verifyScript);
    }
}

} // namespace gpuready
