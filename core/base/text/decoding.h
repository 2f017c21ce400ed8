// Turns bytes into text: a byte-order mark decides the encoding, else it is UTF-8.
#pragma once

#include "core/base/error.h"

#include <QStringConverter>

namespace gpuready {

/// `start` is the first four bytes or more. Code pages are never guessed, since GBK, Big5 and
/// Shift-JIS all read each other's bytes without an error.
[[nodiscard]] QStringConverter::Encoding encodingOf(QByteArrayView start);

/// With every line ending in "\n", and without the marks that joining files leaves in them.
[[nodiscard]] QString withPlainLineEnds(QString text);

/// For text that is only searched or compared. A byte that cannot be decoded becomes U+FFFD.
[[nodiscard]] QString decodeText(const QByteArray& bytes);

/// A file whose values are used, so that none of them may be garbled.
struct DecodedFile {
    QString source; ///< Its name, for messages.
    QString text;   ///< As decodeText gives it.
    bool hasBadBytes = false;

    [[nodiscard]] static DecodedFile of(const QByteArray& bytes, const QString& source);

    /// Refuses `value`, a part of the file that starts on `line`, unless it is surely what its
    /// author wrote. In a file with bad bytes only ASCII is: GBK's 学习 is also UTF-8 for "ѧϰ".
    [[nodiscard]] Result<> requireReadable(QStringView value, qsizetype line) const;
};

} // namespace gpuready
