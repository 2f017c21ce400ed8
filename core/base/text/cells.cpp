#include "core/base/text/cells.h"

#include <QRegularExpression>

namespace gpuready {
namespace {

/// A cell has no tab or line break left, which a spreadsheet would skip to find a formula.
QString csvField(QString cell) {
    // Where the decimal mark is a comma, Excel starts a cell at each semicolon, quoted or not.
    static const QRegularExpression formulaStart(R"((^|;)(?=[ "]*[-=+@－＝＋＠]))");
    static const QRegularExpression needsQuotes(R"([",;])");
    cell.replace(formulaStart, R"(\1')");
    return cell.contains(needsQuotes) ? '"' + cell.replace('"', R"("")") + '"' : cell;
}

} // namespace

QString plainLine(QString text) {
    text = std::move(text).simplified();
    for (QChar& letter : text) {
        const QChar::Category category = letter.category();
        if (category == QChar::Other_Control || category == QChar::Other_Format) {
            letter = '?';
        }
    }
    return text;
}

QByteArray csvRecord(QStringList cells) {
    for (QString& cell : cells) {
        cell = csvField(plainLine(cell));
    }
    return cells.join(',').toUtf8() + "\r\n";
}

QByteArray csvHeading(const QStringList& names) {
    return "\xEF\xBB\xBF" + csvRecord(names);
}

} // namespace gpuready
