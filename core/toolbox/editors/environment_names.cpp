#include "core/toolbox/editors/environment_names.h"

#include "core/install/inspect/published.h"
#include "core/platform/sha256.h"
#include "core/platform/system.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gpuready {
namespace {

/// Linux has several Pythons in /usr/bin.
bool sharesFolder(const PythonEnvironment& environment) {
    return hostOs == OsFamily::Linux && environment.kind == PythonEnvironment::Kind::Plain;
}

} // namespace

QString labelOf(const PythonEnvironment& environment) {
    if (sharesFolder(environment)) {
        return QFileInfo(environment.interpreter).fileName();
    }
    if (const auto published = findPublished(environment.folder)) {
        return published->name.left(50);
    }
    const QFileInfo folder(environment.folder);
    const QString project = QFileInfo(folder.path()).fileName();
    const bool saysNothing = QStringList{"venv", ".venv", "env", ".env", ".conda"}.contains(
        folder.fileName(), Qt::CaseInsensitive);
    return (saysNothing && !project.isEmpty() ? project : folder.fileName()).simplified().left(50);
}

QString tagOf(const PythonEnvironment& environment) {
    const QString path = sharesFolder(environment) ? environment.interpreter : environment.folder;
    return sha256Of((hostOs == OsFamily::Windows ? path.toLower() : path).toUtf8()).left(6);
}

QString asciiNameOf(const PythonEnvironment& environment) {
    static const QRegularExpression others("[^a-z0-9]+");
    return QString("gpuready-" + labelOf(environment).toLower() + '-' + tagOf(environment))
        .replace(others, "-");
}

} // namespace gpuready
