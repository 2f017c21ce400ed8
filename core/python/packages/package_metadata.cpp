#include "core/python/packages/package_metadata.h"

#include "core/base/files/files.h"
#include "core/python/environment/environment.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuready {
namespace {

QString recordedSha256(const QByteArray& field) {
    const QByteArray digest = field.startsWith("sha256=") ? field.mid(7) : QByteArray();
    // The format asks for base64, but some builders write hexadecimal.
    return QString::fromLatin1(
        digest.size() == 64
            ? digest.toLower()
            : QByteArray::fromBase64(digest, QByteArray::Base64UrlEncoding).toHex());
}

} // namespace

std::vector<RecordedFile> recordedFiles(const QString& metadata) {
    const QString site = QFileInfo(metadata).path();
    std::vector<RecordedFile> files;
    for (const QByteArray& bytes : fileContents(metadata + "/RECORD").split('\n')) {
        // CSV, where only the first of three fields may have a comma.
        const qsizetype last = bytes.lastIndexOf(',');
        const qsizetype first = last > 0 ? bytes.lastIndexOf(',', last - 1) : -1;
        if (first <= 0) {
            continue;
        }
        QString path = QString::fromUtf8(bytes.left(first)).replace('\\', '/');
        path = path.startsWith('"') ? path.mid(1).chopped(1).replace("\"\"", "\"") : path;
        files.push_back({QDir::cleanPath(QDir::isAbsolutePath(path) ? path : site + '/' + path),
                         bytes.mid(last + 1).trimmed().toLongLong(),
                         recordedSha256(bytes.mid(first + 1, last - first - 1))});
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
        const auto requirement = line.startsWith(field)
                                     ? Requirement::parse(QString::fromUtf8(line.mid(field.size())))
                                     : std::nullopt;
        if (requirement) {
            requirements.push_back(*requirement);
        }
    }
    return requirements;
}

} // namespace gpuready
