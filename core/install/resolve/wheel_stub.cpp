#include "core/install/resolve/wheel_stub.h"

#include "core/base/files/files.h"
#include "core/fetch/archive/wheel_member.h"
#include "core/fetch/archive/zip_writer.h"
#include "core/platform/sha256.h"
#include "core/python/environment/environment.h"

namespace gpuready {
namespace {

Result<QByteArray> metadataOfWheel(const Artifact& wheel, Resolving& resolving) {
    static const QRegularExpression name(R"(^[^/]+\.dist-info/METADATA$)");
    const std::stop_token& stop = resolving.supervision.stop;
    QList<QUrl> copies = wheel.urls;
    if (const Cache& cache = resolving.store.cache(); cache.knownSizeOf(wheel)) {
        copies.prepend(QUrl::fromLocalFile(cache.pathOf(wheel)));
    }
    for (const QUrl& copy : copies) {
        if (const auto metadata = readWheelMember(copy, name, stop)) {
            return *metadata;
        }
    }
    // No host gives a part of it. Fetched whole, it is at least not fetched twice.
    const QString path = TRY(resolving.store.get(wheel)).path;
    if (const auto metadata = readWheelMember(QUrl::fromLocalFile(path), name, stop)) {
        return *metadata;
    }
    return fail(Failure::Step, error_code::badArchive,
                msg("The archive %1 cannot be used.").with(nativePath(path)),
                msg("Get it again, or try another mirror."));
}

Result<QString> folderForStubs(const QString& name, Resolving& resolving) {
    if (!resolving.stubs) {
        resolving.stubs = std::make_shared<const Scratch>(TRY(Scratch::make()));
    }
    QString folder = resolving.stubs->pathOf(name);
    TRY(makeFolder(folder));
    return folder;
}

Result<> writeStub(const QString& path, const QByteArray& metadata) {
    const QString inside = QFileInfo(path).fileName().section('-', 0, 1) + ".dist-info/";
    ZipWriter zip = TRY(ZipWriter::create(path));
    TRY(zip.add(inside + "METADATA", metadata));
    TRY(zip.add(inside + "WHEEL", "Wheel-Version: 1.0\n"));
    return zip.finish();
}

} // namespace

Result<QUrl> stubOf(const Artifact& wheel, Resolving& resolving) {
    const QString path =
        TRY(folderForStubs(sha256Of(wheel.distinctName().toUtf8()).left(8), resolving)) + '/' +
        wheel.fileName;
    if (!QFileInfo::exists(path)) {
        const QByteArray metadata = TRY(metadataOfWheel(wheel, resolving));
        TRY(writeStub(path, metadata));
    }
    return QUrl::fromLocalFile(path);
}

Result<QUrl> stubsOfInstalled(const QMap<QString, QString>& metadata, Resolving& resolving) {
    const QString folder = TRY(folderForStubs("installed", resolving));
    for (auto it = metadata.cbegin(); it != metadata.cend(); ++it) {
        const QString path = folder + '/' + QString(it.key()).replace('-', '_') + '-' +
                             versionOfMetadata(it.value()) + "-py3-none-any.whl";
        if (const QByteArray text = fileContents(it.value() + "/METADATA");
            !text.isEmpty() && !QFileInfo::exists(path)) {
            TRY(writeStub(path, text));
        }
    }
    return QUrl::fromLocalFile(folder);
}

} // namespace gpuready
