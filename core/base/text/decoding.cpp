#include "core/base/text/decoding.h"

#include <QStringDecoder>

#include <algorithm>

namespace gpuready {

QStringConverter::Encoding encodingOf(QByteArrayView start) {
    return QStringConverter::encodingForData(start).value_or(QStringConverter::Utf8);
}

QString withPlainLineEnds(QString text) {
    // Joined files hold further byte-order marks, and `copy a+b` ends its output with Ctrl-Z.
    text.remove(QChar(QChar::ByteOrderMark)).remove('\x1a');
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

QString decodeText(const QByteArray& bytes) {
    return DecodedFile::of(bytes, {}).text;
}

DecodedFile DecodedFile::of(const QByteArray& bytes, const QString& source) {
    QStringDecoder decoder(encodingOf(bytes), QStringConverter::Flag::Stateless);
    const QString text = withPlainLineEnds(decoder(bytes));
    return {source, text, decoder.hasError()};
}

Result<> DecodedFile::requireReadable(QStringView value, qsizetype line) const {
    // UTF-16 without a mark is valid UTF-8 that is full of zeros.
    const auto* unsure = std::ranges::find_if(value, [&](QChar letter) {
        return letter.isNull() || (hasBadBytes && letter.unicode() > 0x7f);
    });
    if (unsure == value.end()) {
        return {};
    }
    return fail(Failure::Input, error_code::notUtf8,
                msg("%1, line %2: the text is not UTF-8.")
                    .with(source, line + std::count(value.begin(), unsure, QChar('\n'))),
                msg("Open the file in an editor and save it as UTF-8."));
}

} // namespace gpuready
