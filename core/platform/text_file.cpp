#include "core/platform/text_file.h"

#include "core/base/files/files.h"
#include "core/platform/code_pages.h"
#include "core/platform/sha256.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

namespace gpuready {
namespace {

/// Western text is often valid GBK too ("Müller", "Größe"). It gives itself away by having no
/// pair from the block of common characters, and by an ASCII letter beside every accent.
bool looksChinese(const QByteArray& bytes) {
    static const QRegularExpression commonCharacter(R"([\x{A1}-\x{D7}][\x{A1}-\x{FE}])");
    static const QRegularExpression apartFromLetters(
        R"((?<![A-Za-z\x{80}-\x{FF}])[\x{80}-\x{FF}]{2,}+(?![A-Za-z]))");
    const QString raw = QString::fromLatin1(bytes);
    return raw.contains(commonCharacter) || raw.contains(apartFromLetters);
}

QString decodeLegacy(const QByteArray& bytes) {
    const bool gbkFirst = ansiCodePage() == westernCodePage && looksChinese(bytes);
    for (const unsigned page :
         {gbkFirst ? gbkCodePage : ansiCodePage(), ansiCodePage(), gbkCodePage}) {
        if (const auto text = decodeCodePage(bytes, page)) {
            return *text;
        }
    }
    return QString::fromLatin1(bytes);
}

QStringConverter::Encoding unicodeEncoding(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return *marked;
    }
    // Without a mark, the zero half of the first ASCII character shows UTF-16.
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        return bytes[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    return QStringConverter::Utf8;
}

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

QString decodeText(const QByteArray& bytes) {
    const auto encoding = unicodeEncoding(bytes);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() && encoding == QStringConverter::Utf8) {
        text = decodeLegacy(bytes);
    }
    // Joined files hold further marks, and `copy a+b` ends its output with Ctrl-Z.
    text.remove(QChar(QChar::ByteOrderMark)).remove('\x1a');
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

Result<QString> readTypedText(const QString& path) {
    return readTypedBytes(path).map(decodeText);
}

Result<TypedJson> readTypedJson(const QString& path) {
    const QByteArray bytes = TRY(readTypedBytes(path));
    TypedJson document = TRY(parseTypedJson(decodeText(bytes), nativePath(path)));
    document.sha256 = sha256Of(bytes);
    return document;
}

} // namespace gpuready
