#include "core/base/text/columns.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpuready {

qsizetype columnsOf(const QString& text) {
    return text.size() + std::ranges::count_if(text, [](QChar letter) {
               const char16_t code = letter.unicode();
               return (code >= 0x2e80 && code <= 0xa4cf) || (code >= 0xff01 && code <= 0xff60);
           });
}

QString padded(const QString& text, qsizetype columns) {
    return text + QString(std::max<qsizetype>(columns - columnsOf(text), 0), ' ');
}

QString paragraph(const QString& lead, const QString& text) {
    static const QRegularExpression breaks("(?<=[ ，。：；、])");
    constexpr qsizetype width = 96;
    QString lines;
    QString line;
    const auto finishLine = [&] {
        lines += (lines.isEmpty() ? lead : padded({}, columnsOf(lead))) +
                 std::exchange(line, {}).trimmed() + '\n';
    };
    for (const QString& word : text.split(breaks)) {
        if (!line.isEmpty() && columnsOf(lead + line + word.trimmed()) > width) {
            finishLine();
        }
        line += word;
    }
    finishLine();
    return lines;
}

} // namespace gpuready
