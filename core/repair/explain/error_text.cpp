#include "core/repair/explain/error_text.h"

#include "core/base/files/files.h"
#include "core/base/text/decoding.h"
#include "core/platform/binary_input.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

#include <cstdio>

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

using TextSink = std::function<void(const QString&)>;

Result<> decodeInPieces(const QString& pathOrDash, const TextSink& take) {
    QFile file;
    if (!openErrorText(file, pathOrDash)) {
        return unreadableErrorText(nativePath(pathOrDash), file);
    }
    QByteArray block = file.read(pieceBytes);
    QStringDecoder decoder(encodingOf(block));
    for (qint64 total = 0; !block.isEmpty(); block = file.read(pieceBytes)) {
        total += block.size();
        if (std::max(total, file.size()) > maxErrorTextBytes) {
            return fail(
                Failure::Input, error_code::fileTooLarge, msg("The text is larger than 50 MB."),
                msg("Copy the end of it, where the error is, into a new file and use that."));
        }
        take(decoder(block));
    }
    if (file.error() != QFile::NoError) {
        return unreadableErrorText(nativePath(pathOrDash), file);
    }
    return {};
}

} // namespace

Result<> readErrorText(const QString& pathOrDash, const std::function<void(const QString&)>& take) {
    bool isBlank = true;
    bool endedInReturn = false;
    const auto passOn = [&](QString piece) {
        // Without its zeros, the ASCII in UTF-16 that PowerShell appended to a log still matches.
        piece.remove(QChar(QChar::Null));
        const bool startsInsideLineEnd = endedInReturn && piece.startsWith('\n');
        endedInReturn = piece.endsWith('\r');
        const QString text = withPlainLineEnds(piece.mid(startsInsideLineEnd ? 1 : 0));
        isBlank = isBlank && QStringView(text).trimmed().isEmpty();
        take(text);
    };
    if (const auto pasted = pathOrDash == "-" ? readConsoleText() : std::nullopt) {
        passOn(*pasted);
    } else {
        TRY(decodeInPieces(pathOrDash, passOn));
    }
    if (isBlank) {
        return fail(Failure::Input, error_code::emptyInput, msg("There is no text to explain."),
                    msg("Copy the whole error message into a file and use that. To save a "
                        "program's errors, end its command with: > log.txt 2>&1"));
    }
    return {};
}

} // namespace gpuready
