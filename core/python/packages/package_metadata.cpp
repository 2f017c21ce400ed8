#include "core/python/packages/package_metadata.h"

#include "core/base/files/files.h"
#include "core/fetch/archive/wheel_record.h"
#include "core/python/environment/environment.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuready {

std::vector<RecordedFile> recordedFiles(const QString& metadata) {
    const QString site = QFileInfo(metadata).path();
    std::vector<RecordedFile> files;
    for (const RecordRow& row : parseRecord(fileContents(metadata + "/RECORD"))) {
        const QString path = QDir::isAbsolutePath(row.path) ? row.path : site + '/' + row.path;
        files.push_back({QDir::cleanPath(path), row.size, row.sha256()});
    }
    return files;
}

QString buildTagOf(const QString& package, const QString& metadata) {
    static const QRegularExpression tagged(R"(__version__ = ['"][^'"+]+\+(cpu|cu[0-9]+|rocm|xpu))");
    static const QRegularExpression cuda(R"(\ncuda\b[^=\n]*= (?:None|['"]([0-9]+)\.([0-9])))");
    // The package index and conda leave the tag out of the version.
    const QString module =
        QString::fromUtf8(fileContents(QFileInfo(metadata).path() + '/' + package + "/version.py"));
    if (const auto match = tagged.match(module); match.hasMatch()) {
        return match.captured(1);
    }
    if (const auto match = cuda.match(module); match.hasMatch()) {
        return match.capturedLength(1) == 0 ? "cpu" : "cu" + match.captured(1) + match.captured(2);
    }
    return Version::parse(versionOfMetadata(metadata)).value_or(Version()).localTag();
}

bool isInstalledByConda(const QString& metadata) {
    return fileContents(metadata + "/INSTALLER").startsWith("conda");
}

std::vector<Requirement> declaredRequirements(const QString& metadata) {
    std::vector<Requirement> requirements = allDeclaredRequirements(metadata);
    std::erase_if(requirements, [](const Requirement& it) { return it.marker.contains("extra"); });
    return requirements;
}

std::vector<Requirement> allDeclaredRequirements(const QString& metadata) {
    const QByteArray field = "Requires-Dist:";
    std::vector<Requirement> requirements;
    QFile file(metadata + "/METADATA");
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text)) {
        return requirements;
    }
    // The fields end at the first empty line.
    for (QByteArray line = file.readLine(); line.size() > 1; line = file.readLine()) {
        if (!line.startsWith(field)) {
            continue;
        }
        if (const auto requirement =
                Requirement::parse(QString::fromUtf8(line.mid(field.size())))) {
            requirements.push_back(*requirement);
        }
    }
    return requirements;
}

} // namespace gpuready
