#include "core/model/answers/user_paths.h"

#include "core/base/files/files.h"
#include "core/platform/system.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuready {
namespace {

const QRegularExpression& variablePattern() {
    static const QRegularExpression pattern(R"(%([A-Za-z_][A-Za-z0-9_()]*)%)");
    return pattern;
}

bool startsAtHome(const QString& path) {
    return path == "~" || path.startsWith("~/") || path.startsWith("~\\");
}

Failed badPath(Message cause, Message hint) {
    return fail(Failure::Input, error_code::badPath, std::move(cause), std::move(hint));
}

/// Links are resolved as far as the path exists.
QString comparablePath(const QString& path) {
    const QString clean = absolutePath(path);
    const QString existing = nearestExistingPath(clean);
    const QString real =
        QDir::cleanPath(QFileInfo(existing).canonicalFilePath() + '/' + clean.mid(existing.size()));
    return (hostOs == OsFamily::Windows ? real.toLower() : real) + '/';
}

} // namespace

QString anchoredPath(const QString& typed, const QString& folder) {
    // Explorer's "Copy as path" adds quotes, and cmd turns the end of "D:\env\" into one.
    static const QRegularExpression outerQuotes(R"(^"|"$)");
    QString path = typed.trimmed().remove(outerQuotes);
    if (path.isEmpty() || isWindowsAbsolutePath(path) || startsAtHome(path) ||
        path.indexOf(variablePattern()) == 0) {
        return path;
    }
    return QDir::cleanPath(QDir(folder).absoluteFilePath(QString(path).replace('\\', '/')));
}

Result<QString> localPath(const QString& path) {
    QString expanded = startsAtHome(path) ? QDir::homePath() : QString();
    qsizetype copied = startsAtHome(path) ? 1 : 0;
    for (const auto& variable : variablePattern().globalMatch(path)) {
        const QString value = qEnvironmentVariable(variable.captured(1).toLatin1().constData());
        if (value.isEmpty()) {
            return badPath(
                msg("%1 uses the variable %2, which is not set.").with(path, variable.captured(1)),
                msg("Set the variable, or write the path in full."));
        }
        expanded += path.mid(copied, variable.capturedStart() - copied) + value;
        copied = variable.capturedEnd();
    }
    expanded += path.mid(copied);

    static const QRegularExpression notInWindowsNames(R"([<>"|?*\x00-\x1f]|(?<!^[A-Za-z]):)");
    if (hostOs == OsFamily::Windows && expanded.contains(notInWindowsNames)) {
        return badPath(msg("%1 has a character that Windows does not allow in a name.").with(path),
                       msg("Leave out any of < > : \" | ? *"));
    }
    if (hostOs == OsFamily::Linux && isWindowsAbsolutePath(expanded)) {
        return badPath(msg("%1 is a Windows path, and this is Linux.").with(path),
                       msg("Give a path on this computer."));
    }
    return absolutePath(expanded.replace('\\', '/'));
}

bool liesIn(const QString& path, const QString& folder) {
    return !path.isEmpty() && !folder.isEmpty() &&
           comparablePath(path).startsWith(comparablePath(folder));
}

bool isSamePlace(const QString& path, const QString& other) {
    return !path.isEmpty() && !other.isEmpty() && comparablePath(path) == comparablePath(other);
}

} // namespace gpuready
