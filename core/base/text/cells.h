// Makes foreign text safe for a table's cell or a CSV file.
#pragma once

#include <QStringList>

namespace gpuready {

/// For text from elsewhere: nothing in it may move a cursor or reverse the text.
[[nodiscard]] QString plainLine(QString text);

/// One line of a CSV file, whose cells a spreadsheet never takes for formulas.
[[nodiscard]] QByteArray csvRecord(QStringList cells);
/// The first line, with the mark by which Excel knows UTF-8.
[[nodiscard]] QByteArray csvHeading(const QStringList& names);

} // namespace gpuready
