#include "core/toolbox/editors/own_files.h"

#include "core/base/files/files.h"
#include "core/base/files/held_files.h"
#include "core/base/files/output_file.h"
#include "core/journal/file_changes.h"

#include <QFileInfo>

namespace gpuready {

Result<> requireUnedited(const Home& home, const QString& path, const QByteArray& wanted,
                         bool overwrite) {
    return requireReplaceable(path, overwrite, [&](const QByteArray& start) {
        return start == wanted || isAsARunLeftIt(home.journals(), path);
    });
}

Result<bool> removeIfUnedited(const QString& path, const QByteArray& written) {
    if (!QFileInfo::exists(path)) {
        return false;
    }
    if (fileContents(path) != written) {
        return fail(
            Failure::Step, error_code::fileExists,
            msg("%1 has been changed since, so it is left as it is.").with(nativePath(path)),
            msg("Delete it yourself if you no longer need it."));
    }
    TRY(removeWhenFree(path));
    return true;
}

} // namespace gpuready
