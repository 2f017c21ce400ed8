#include "core/repair/report/source_lines.h"

#include "core/repair/explain/quoted_code.h"

#include <QRegularExpression>

namespace gpuready {
namespace {

/// The column from which the lines after this one quote code, if it names a place in a source file.
/// A column and not an indent, since a log may put a time or a rank before each line.
qsizetype codeColumnAfter(const QString& line) {
    static const QRegularExpression frame(R"(File "[^"]+", line \d+)");
    static const QRegularExpression warning(R"(\S+\.py:\d+: \w*Warning: )");
    if (const qsizetype column = line.indexOf(frame); column >= 0) {
        return column;
    }
    return line.contains(warning) ? 0 : -1;
}

bool isIndentedPast(const QString& line, qsizetype column) {
    return line.size() > column + 1 && line[column].isSpace() && line[column + 1].isSpace();
}

} // namespace

QString withoutSourceLines(const QString& text) {
    static const QRegularExpression colour(R"(\x1b\[[0-9;?]*[A-Za-z])");
    static const QRegularExpression report(R"(\A\s*(?:\[\w+\]: *)?[\w.]+(?::|\z)|Traceback \()");
    QuotedCode quoted;
    QStringList kept;
    qsizetype codeColumn = -1;
    bool followsFrame = false;
    // Through UTF-8, because no regular expression matches text that has half an emoji in it.
    for (const QString& line : QString::fromUtf8(text.toUtf8()).remove(colour).split('\n')) {
        if (line.trimmed().isEmpty()) {
            kept.append(line);
            continue;
        }
        const bool isQuoted = quoted.claims(line);
        if (const qsizetype column = codeColumnAfter(line); column >= 0) {
            codeColumn = column;
            followsFrame = line.contains("File \"");
            kept.append(line);
            continue;
        }
        if (codeColumn >= 0 && !isIndentedPast(line, codeColumn)) {
            codeColumn = -1;
        }
        // Pasting can lose the indents. What follows a frame is then code, unless it is the error.
        const bool isBareCode = std::exchange(followsFrame, false) && !line.contains(report) &&
                                !line.contains("Error: ");
        if (codeColumn < 0 && !isQuoted && !isBareCode) {
            kept.append(line);
        }
    }
    return kept.join('\n');
}

} // namespace gpuready
