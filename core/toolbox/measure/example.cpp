#include "core/toolbox/measure/example.h"

#include "core/base/files/output_file.h"
#include "core/base/text/decoding.h"
#include "core/model/answers/user_paths.h"
#include "core/toolbox/measure/stack_files.h"

#include <QDir>

namespace gpuready {

Result<Example> writeExample(const Workspace& workspace, const QString& nameOrPath,
                             const QString& place, bool overwrite) {
    InstalledStack stack = TRY(findInstalledStack(workspace, nameOrPath));
    followLibraryAddedLater(stack, workspace.catalog);
    const QByteArray script = fileContents(TRY(requireFileOf(stack, "example.py")));

    QString path = TRY(localPath(anchoredPath(place.isEmpty() ? "." : place, QDir::currentPath())));
    if (QFileInfo(path).isDir() || QDir::fromNativeSeparators(place).endsWith('/')) {
        // A script with the package's own name would be imported in the package's place.
        path = QDir(path).filePath(stack.id + "_example.py");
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

} // namespace gpuready
