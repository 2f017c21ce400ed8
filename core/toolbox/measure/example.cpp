#include "core/toolbox/measure/example.h"

#include "core/base/files/output_file.h"
#include "core/base/text/decoding.h"
#include "core/model/answers/user_paths.h"
#include "core/toolbox/measure/stack_files.h"

#include <QDir>

namespace gpuready {
namespace {

Result<InstalledStack> stackOfExample(const Workspace& workspace, const QString& nameOrPath) {
    InstalledStack stack = TRY(findInstalledStack(workspace, nameOrPath));
    followLibraryAddedLater(stack, workspace.catalog);
    return stack;
}

/// A script with the package's own name would be imported in the package's place.
QString examplePathIn(const QString& folder, const InstalledStack& stack) {
    return QDir(folder).filePath(stack.id + "_example.py");
}

} // namespace

Result<Example> writeExample(const Workspace& workspace, const QString& nameOrPath,
                             const QString& place, bool overwrite) {
    const InstalledStack stack = TRY(stackOfExample(workspace, nameOrPath));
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

bool hasExample(const PythonEnvironment& environment, const Workspace& workspace) {
    const auto stacks = stacksIn(inspectFiles(environment, workspace.catalog, workspace.machine.os),
                                 workspace.catalog);
    return stacks && !stacks->front().file("example.py").isEmpty();
}

Result<QString> requireExampleIn(const QString& folder, const Workspace& workspace,
                                 const QString& nameOrPath) {
    QString path = examplePathIn(folder, TRY(stackOfExample(workspace, nameOrPath)));
    if (!QFileInfo::exists(path)) {
        TRY(writeExample(workspace, nameOrPath, path));
    }
    return path;
}

} // namespace gpuready
