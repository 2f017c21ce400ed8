#include "core/repair/explain/error_text.h"

#include "core/base/files/files.h"
#include "core/platform/binary_input.h"
#include "core/repair/explain/log_encoding.h"

#include <QFile>
#include <QFileInfo>

#include <cstdio>
#include <utility>

namespace gpuready {
namespace {

constexpr qsizetype pieceBytes = 1 << 18;

bool openErrorText(QFile& file, const QString& pathOrDash) {
    if (pathOrDash == "-") {
        useBinaryInput();
        return file.open(stdin, QIODevice::ReadOnly);
    }
    file.setFileName(pathOrDash);
    return file.open(QIODevice::ReadOnly);
}

Failed unreadableErrorText(const QString& name, const QFile& file) {
    return fail(Failure::Input, error_code::readFailed, msg("%1 could not be read.").with(name),
                QFileInfo::exists(name + ".txt")
                    ? msg("Notepad saved it as %1.txt. Rename it.").with(name)
                    : msg("Check that it exists and that you may read it."),
                {verbatim(file.errorString())});
}

/// Where `bytes` can be cut without cutting a character: after a line if there is one.
qsizetype narrowPieceLength(const QByteArray& bytes) {
    for (const char mark : {'\n', '\r', ' '}) {
        if (const qsizetype at = bytes.lastIndexOf(mark, -2); at >= bytes.size() / 2) {
            return bytes[at + 1] == '\0' ? at + 2 : at + 1;
        }
    }
    qsizetype length = bytes.size() - 2;
    while (length > bytes.size() - 5 && (static_cast<uchar>(bytes[length]) & 0xC0U) == 0x80U) {
        --length;
    }
    return length;
}

/// Takes from `bytes` a piece that can be decoded alone, and leaves a rest that can be too.
QByteArray takePiece(QByteArray& bytes) {
    const bool hasWideMark = bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF");
    if (hasWideMark && bytes.right(pieceBytes / 2).contains('\0')) {
        const qsizetype length = bytes.size() - (bytes.size() % 2);
        return std::exchange(bytes, bytes.left(2) + bytes.mid(length)).left(length);
    }
    const qsizetype length = narrowPieceLength(bytes);
    return std::exchange(bytes, bytes.mid(length)).left(length);
}

} // namespace

Result<> readErrorText(const QString& pathOrDash, const std::function<void(const QString&)>& take) {
    QFile file;
    if (!openErrorText(file, pathOrDash)) {
        return unreadableErrorText(nativePath(pathOrDash), file);
    }
    bool isBlank = true;
    const auto passOn = [&](const QByteArray& piece) {
        const QString text = decodeLog(piece);
        isBlank = isBlank && QStringView(text).trimmed().isEmpty();
        take(text);
    };
    QByteArray bytes;
    qint64 total = 0;
    for (QByteArray block; !(block = file.read(pieceBytes)).isEmpty();) {
        total += block.size();
        if (std::max(total, file.size()) > maxErrorTextBytes) {
            return fail(
                Failure::Input, error_code::fileTooLarge, msg("The text is larger than 50 MB."),
                msg("Copy the end of it, where the error is, into a new file and use that."));
        }
        if (bytes.size() >= pieceBytes) {
            passOn(takePiece(bytes));
        }
        bytes += block;
    }
    if (file.error() != QFile::NoError) {
        return unreadableErrorText(nativePath(pathOrDash), file);
    }
    passOn(bytes);
    if (isBlank) {
        return fail(Failure::Input, error_code::emptyInput, msg("There is no text to explain."),
                    msg("Copy the whole error message into a file and use that. To save a "
                        "program's errors, end its command with: > log.txt 2>&1"));
    }
    return {};
}

} // namespace gpuready
