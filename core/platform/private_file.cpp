#include "core/platform/private_file.h"

#include "core/base/files/files.h"
#include "core/base/files/held_files.h"
#include "core/base/files/whole_file.h"
#include "core/platform/folders.h"

#include <QFileInfo>
#include <QScopeGuard>

namespace gpuready {

Result<> writePrivateFile(const QString& path, const QByteArray& contents) {
    TRY(makeFolder(QFileInfo(path).path()));
    const auto cleanUp = qScopeGuard([&] { removeUnfinishedSaves(path); });
    QFile file(path + unfinishedSuffix);
    TRY(removeWhenFree(file.fileName()));
    if (!createPrivateFile(file.fileName())) {
        return fail(Failure::Step, error_code::writeFailed,
                    msg("%1 could not be written.").with(nativePath(path)),
                    msg("Check that the drive has free space and that you may write there, then "
                        "run it again."));
    }
    // ReadWrite, so that the file is opened as it was made and not made anew.
    if (!openWhenFree(file, QIODevice::ReadWrite | QIODevice::Unbuffered) ||
        file.write(contents) != contents.size() || !syncToDisk(file)) {
        return writeFailure(file);
    }
    file.close();
    return movePath(file.fileName(), path);
}

} // namespace gpuready
