#include "core/platform/text_file.h"

#include "core/base/files/files.h"
#include "core/platform/sha256.h"

#include <QFile>
#include <QFileInfo>

namespace gpuready {
namespace {

Result<QByteArray> readTypedBytes(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        const bool hasHiddenExtension = QFileInfo::exists(path + ".txt");
        return fail(Failure::Input, error_code::readFailed,
                    msg("%1 could not be read.").with(nativePath(path)),
                    hasHiddenExtension
                        ? msg("Notepad saved it as %1.txt. Rename it.").with(nativePath(path))
                        : msg("Check that it exists and that you may read it."),
                    {verbatim(file.errorString())});
    }
    QByteArray bytes = file.read(maxTypedFileBytes + 1);
    if (bytes.size() > maxTypedFileBytes) {
        return fail(Failure::Input, error_code::fileTooLarge,
                    msg("%1 is larger than 1 MB.").with(nativePath(path)),
                    msg("Check that this is the right file."));
    }
    return bytes;
}

} // namespace

Result<DecodedFile> readTypedText(const QString& path) {
    const QByteArray bytes = TRY(readTypedBytes(path));
    return DecodedFile::of(bytes, nativePath(path));
}

Result<TypedJson> readTypedJson(const QString& path) {
    const QByteArray bytes = TRY(readTypedBytes(path));
    TypedJson document = TRY(parseTypedJson(DecodedFile::of(bytes, nativePath(path))));
    document.sha256 = sha256Of(bytes);
    return document;
}

} // namespace gpuready
