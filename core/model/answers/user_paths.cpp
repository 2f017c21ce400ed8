#include "core/model/answers/user_paths.h"

#include "core/base/files/files.h"
#include "core/base/text/percent_variables.h"
#include "core/platform/system.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuready {
namespace {

/// Narrower than what Windows allows, so that the text between two plain "%" is no variable.
bool isVariableName(const QString& name) {
    static const QRegularExpression pattern(R"(\A[A-Za-z_][A-Za-z0-9_()]*\z)");
    return name.contains(pattern);
}

bool startsWithVariable(const QString& path) {
    return path.startsWith('%') && path.count('%') > 1 && isVariableName(path.section('%', 1, 1));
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
        startsWithVariable(path)) {
        return path;
    }
    return QDir::cleanPath(QDir(folder).absoluteFilePath(QString(path).replace('\\', '/')));
}

Result<QString> localPath(const QString& path) {
    QStringList unset;
    QString expanded = withVariablesExpanded(path, [&](const QString& name) {
        if (!isVariableName(name)) {
            return QString();
        }
        QString value = qEnvironmentVariable(name.toLatin1().constData());
        if (value.isEmpty()) {
            unset.append(name);
        }
        return value;
    });
    if (!unset.isEmpty()) {
        return badPath(msg("%1 uses the variable %2, which is not set.").with(path, unset.first()),
                       msg("Set the variable, or write the path in full."));
    }
    if (startsAtHome(path)) {
        expanded.replace(0, 1, QDir::homePath());
    }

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
