#include "core/fetch/archive/entry_paths.h"

#include "core/platform/system.h"

#include <QRegularExpression>

namespace gpuready {

bool leavesFolder(const QString& entryPath) {
    // Windows drops the dots and spaces at the end of a name.
    static const QRegularExpression outward(R"(^/|^[A-Za-z]:|\\|(^|/)\.\.[. ]*(/|$))");
    // A pattern matches nothing at all in text that is not valid.
    return entryPath.isEmpty() || !entryPath.isValidUtf16() || entryPath.contains(outward);
}

bool isSpecialOnWindows(const QString& entryPath) {
    static const QRegularExpression special(
        R"([:\x00-\x1f]|(^|/)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9\xb9\xb2\xb3]))"
        R"( *(\.[^/]*)?(/|$))",
        QRegularExpression::CaseInsensitiveOption);
    return entryPath.contains(special);
}

bool isUnsafeInWheel(const QString& entryPath) {
    return leavesFolder(entryPath) ||
           (hostOs == OsFamily::Windows && isSpecialOnWindows(entryPath));
}

} // namespace gpuready
