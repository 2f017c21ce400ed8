#include "core/base/files/output_file.h"

#include "core/base/files/files.h"
#include "core/base/files/held_files.h"

#include <QFileInfo>

namespace gpuready {

Result<> requireReplaceable(const QString& path, bool overwrite,
                            const OutputTest& isEarlierOutput) {
    constexpr qint64 startBytes = 1 << 16;
    const QFileInfo there(path);
    if (!there.exists()) {
        return {};
    }
    if (!there.isFile()) {
        return fail(Failure::Input, error_code::fileExists,
                    msg("%1 is a folder or a device, not a file.").with(nativePath(path)),
                    msg("Choose another name."));
    }
    if (QFile file(path);
        overwrite || there.size() == 0 ||
        (openWhenFree(file, QIODevice::ReadOnly) && isEarlierOutput(file.read(startBytes)))) {
        return {};
    }
    return fail(Failure::Input, error_code::fileExists,
                msg("%1 already exists, and is not what this command writes. It was left as it is.")
                    .with(nativePath(path)),
                msg("Move that file away or choose another name. To replace it, add --overwrite."));
}

} // namespace gpuready
