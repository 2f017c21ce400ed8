#include "core/toolbox/measure/example.h"

#include "core/base/files/output_file.h"
#include "core/base/text/decoding.h"
#include "core/model/answers/user_paths.h"
#include "core/toolbox/measure/stack_files.h"

#include <QDir>

namespace gpuready {
namespace {

/// A script with the package's own name would be imported in the package's place.
QString examplePathIn(const QString& folder, const InstalledStack& stack) {
    return QDir(folder).filePath(stack.id + "_example.py");
}

Result<Example> writeExampleOf(const InstalledStack& stack, const QString& place, bool overwrite) {
    const QByteArray script = fileContents(TRY(requireFileOf(stack, "example.py")));

    QString path = TRY(localPath(anchoredPath(place.isEmpty() ? "." : place, QDir::currentPath())));
    if (QFileInfo(path).isDir() || QDir::fromNativeSeparators(place).endsWith('/')) {
        path = examplePathIn(path, stack);
    }
    const auto isExample = [&](const QByteArray& start) {
        return decodeText(start).trimmed() == decodeText(script).trimmed();
    };
    TRY(requireReplaceable(path, overwrite, isExample));
    const bool isThere = isExample(fileContents(path));
    if (!isThere) {
        TRY(requireWritable(QFileInfo(path).path()));
        TRY(writeFile(path, script));
    }
    return Example{stack.environment, stack.id, path, !isThere};
}

} // namespace

Result<Example> writeExample(const Workspace& workspace, const QString& nameOrPath,
                             const QString& place, bool overwrite) {
    const InstalledStack stack = TRY(findStackOfScripts(workspace, nameOrPath));
    return writeExampleOf(stack, place, overwrite);
}

bool hasExample(const PythonEnvironment& environment, const Workspace& workspace) {
    const auto stack = stackOfScriptsIn(
        inspectFiles(environment, workspace.catalog, workspace.machine.os), workspace.catalog);
    return stack && !stack->file("example.py").isEmpty();
}

Result<QString> requireExampleIn(const QString& folder, const Workspace& workspace,
                                 const QString& nameOrPath) {
    const InstalledStack stack = TRY(findStackOfScripts(workspace, nameOrPath));
    QString path = examplePathIn(folder, stack);
    if (!QFileInfo::exists(path)) {
        TRY(writeExampleOf(stack, path, false));
    }
    return path;
}

} // namespace gpuready
