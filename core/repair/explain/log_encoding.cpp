#include "core/repair/explain/log_encoding.h"

#include "core/platform/text_file.h"

#include <QStringDecoder>

#include <algorithm>
#include <optional>

namespace gpuready {
namespace {

using Encoding = QStringConverter::Encoding;

/// Up to and including the next "\n".
QByteArrayView narrowLine(QByteArrayView bytes) {
    const qsizetype end = bytes.indexOf('\n');
    return end < 0 ? bytes : bytes.first(end + 1);
}

/// The same in UTF-16. `newlineAt` is 0 for little-endian and 1 for big-endian.
QByteArrayView wideLine(QByteArrayView bytes, qsizetype newlineAt) {
    for (qsizetype at = 0; at + 1 < bytes.size(); at += 2) {
        if (bytes[at + newlineAt] == '\n' && bytes[at + 1 - newlineAt] == '\0') {
            return bytes.first(at + 2);
        }
    }
    return bytes;
}

/// `start` has a zero, which may belong to a later line. Its first "\n" may be half of 上.
bool startsWithNarrowLine(QByteArrayView start, bool afterNarrowLine) {
    const qsizetype newline = start.indexOf('\n');
    const qsizetype zero = start.indexOf('\0');
    if (newline < 0 || zero < newline) {
        return start.size() > 8 && start.count('\0') == 1 &&
               (zero != newline - 1 || afterNarrowLine); // A stray zero.
    }
    const QByteArrayView line = start.first(newline);
    return line.endsWith('\r') ||
           (zero > newline + 1 && (afterNarrowLine || (newline > 1 && line.isValidUtf8())));
}

/// Of the line that `bytes` starts with; Utf8 stands for GBK too. Without a mark, UTF-16 shows by
/// the zero halves of its ASCII characters and line ends.
Encoding lineEncoding(QByteArrayView bytes, std::optional<Encoding> previous) {
    if (bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF")) {
        return bytes[0] == '\xFF' ? Encoding::Utf16LE : Encoding::Utf16BE;
    }
    const QByteArrayView start = bytes.first(std::min<qsizetype>(bytes.size(), 400));
    if (!start.contains('\0') || startsWithNarrowLine(start, previous == Encoding::Utf8)) {
        return Encoding::Utf8;
    }
    if (previous && previous != Encoding::Utf8) {
        return *previous;
    }
    qsizetype evenMinusOdd = 0;
    for (qsizetype at = start.indexOf('\0'); at >= 0; at = start.indexOf('\0', at + 1)) {
        evenMinusOdd += at % 2 == 0 ? 1 : -1;
    }
    return evenMinusOdd > 0 ? Encoding::Utf16BE : Encoding::Utf16LE;
}

/// UTF-8 with a damaged byte or two still has more whole characters than broken ones.
bool isDamagedUtf8(const QString& decoded) {
    const qsizetype broken = decoded.count(QChar::ReplacementCharacter);
    return std::ranges::count_if(decoded, [](QChar c) { return c.unicode() >= 0x800; }) >
           2 * broken;
}

QString decodeNarrowLine(QByteArrayView line) {
    QString utf8 = QString::fromUtf8(line);
    return line.isValidUtf8() || isDamagedUtf8(utf8) ? utf8 : decodeText(line.toByteArray());
}

QString decodeLineByLine(QByteArrayView bytes) {
    QString text;
    std::optional<Encoding> encoding;
    for (qsizetype at = 0; at < bytes.size();) {
        QByteArrayView line = bytes.sliced(at);
        encoding = lineEncoding(line, encoding);
        if (encoding == Encoding::Utf8) {
            line = narrowLine(line);
            text += decodeNarrowLine(line);
        } else {
            line = wideLine(line, encoding == Encoding::Utf16BE ? 1 : 0);
            text += QString(QStringDecoder(*encoding, QStringConverter::Flag::Stateless)(line));
        }
        at += line.size();
    }
    return text;
}

} // namespace

QString decodeLog(const QByteArray& bytes) {
    const QString text = !bytes.contains('\0') && bytes.isValidUtf8() ? QString::fromUtf8(bytes)
                                                                      : decodeLineByLine(bytes);
    QString tidy;
    tidy.reserve(text.size());
    QChar previous;
    for (const QChar c : text) {
        const bool isNoise = c.isNull() || c == QChar::ByteOrderMark || c == u'\x1a';
        if (!isNoise && (c != u'\n' || previous != u'\r')) {
            tidy += c == u'\r' ? QChar(u'\n') : c;
        }
        previous = c;
    }
    return tidy;
}

} // namespace gpuready
