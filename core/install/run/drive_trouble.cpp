#include "core/install/run/drive_trouble.h"

#include "core/base/files/files.h"
#include "core/platform/system.h"

#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace gpuready {
namespace {

qint64 roomAt(const QString& folder) {
    return freeBytes(folder).value_or(std::numeric_limits<qint64>::max());
}

/// By number where there is one, since the words are in the system's language.
bool tellsOfFullDrive(const Error& error) {
    static const QRegularExpression full(
        R"(\(os error (28|112)\)|\[(Errno 28|WinError 112)\]|No space left on device)");
    constexpr int windowsDiskFull = 112;
    const QString cause = causeText(error);
    return error.code == error_code::diskFull || cause.contains(full) ||
           (hostOs == OsFamily::Windows && cause.contains(qt_error_string(windowsDiskFull)));
}

Error caused(Error error, const char* code, Message cause, Message hint) {
    error.details.insert(error.details.begin(), error.message);
    return {Failure::Step, code, std::move(cause), std::move(hint), std::move(error.details)};
}

} // namespace

Error withDriveTrouble(Error error, const QStringList& folders) {
    constexpr qint64 nextToNothing = 1'000'000;
    if (error.kind != Failure::Step && error.code != error_code::cannotCompute) {
        return error;
    }
    // A tool that fails often removes what it wrote, so the drive may have room again.
    const QString fullest = std::ranges::min(folders, {}, roomAt);
    if (roomAt(fullest) < nextToNothing || tellsOfFullDrive(error)) {
        return caused(
            std::move(error), error_code::diskFull,
            msg("The disk became full while GPU Ready worked in %1.").with(nativePath(fullest)),
            msg("Free some space, then run this again. It continues where it stopped."));
    }
    if (!QStringList{error_code::writeFailed, error_code::venvFailed, error_code::installFailed}
             .contains(error.code)) {
        return error;
    }
    for (const QString& folder : folders) {
        if (!requireWritable(folder)) {
            return caused(std::move(error), error_code::writeFailed,
                          msg("Nothing can be written in %1.").with(nativePath(folder)),
                          msg("Make that folder writable, then run this again. It continues where "
                              "it stopped."));
        }
    }
    return error;
}

} // namespace gpuready
