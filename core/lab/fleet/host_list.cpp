#include "core/lab/fleet/host_list.h"

#include "core/base/files/files.h"
#include "core/platform/text_file.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gpuready {
namespace {

QStringList cellsOf(const QString& line) {
    static const QRegularExpression cell(
        R"re((?:^|[,;\t，、；]) *(?:"((?:[^"]|"")*)"|([^,;\t，、；]*)))re");
    QStringList cells;
    for (const auto& match : cell.globalMatch(line)) {
        cells.append((match.captured(1) + match.captured(2)).trimmed());
    }
    return cells;
}

/// Of the heading that an export of a directory or a spreadsheet gives the names. -1 if none.
qsizetype columnOfNames(const QStringList& headings) {
    for (const char* name : {"computer", "computername", "hostname", "host", "devicename",
                             "dnshostname", "name", "计算机名", "主机名", "名称"}) {
        for (qsizetype column = 0; column < headings.size(); ++column) {
            if (headings[column].toLower().remove(' ').remove('_') == QString(name)) {
                return column;
            }
        }
    }
    return -1;
}

struct Heading {
    qsizetype line = -1;
    qsizetype column = -1;
};

/// A table may have a title above it. A plain list's heading can only come first.
Heading headingIn(const QStringList& lines) {
    constexpr qsizetype mostLinesAbove = 10;
    bool isFirst = true;
    for (qsizetype at = 0; at < std::min(lines.size(), mostLinesAbove); ++at) {
        const QStringList cells = cellsOf(lines[at]);
        if (const qsizetype column = columnOfNames(cells);
            column >= 0 && (isFirst || cells.size() > 1)) {
            return {at, column};
        }
        isFirst = isFirst && lines[at].isEmpty();
    }
    return {};
}

Result<QStringList> hostsIn(const DecodedFile& file) {
    static const QRegularExpression comment(R"((^|\s)#.*)");
    // PowerShell draws dashes under a heading, and a chat puts a fence around a text.
    static const QRegularExpression nothing(R"(^([-\s,;]*|```\w*)$)");
    static const QRegularExpression host(R"(^[\p{L}\p{N}_][\p{L}\p{N}._-]{0,252}$)");
    QStringList hosts;
    QStringList lines = file.text.split('\n');
    for (QString& line : lines) {
        line.remove(comment).remove(nothing);
    }
    const Heading heading = headingIn(lines);
    for (qsizetype at = heading.line + 1; at < lines.size(); ++at) {
        const QStringList cells = cellsOf(lines[at]);
        const QString names = heading.column >= 0 ? cells.value(heading.column) : cells.join(' ');
        TRY(file.requireReadable(names, at + 1));
        for (const QString& name : names.normalized(QString::NormalizationForm_KC)
                                       .simplified()
                                       .split(' ', Qt::SkipEmptyParts)) {
            if (!name.contains(host)) {
                return fail(
                    Failure::Input, error_code::badArgument,
                    msg("%1, line %2: \"%3\" is not a computer's name.")
                        .with(file.source, at + 1, name.left(80)),
                    msg("Write one name on each line. In a table, head their column \"name\"."));
            }
            hosts.append(name);
        }
    }
    if (hosts.isEmpty()) {
        return fail(Failure::Input, error_code::badArgument,
                    msg("%1 names no computer.").with(file.source),
                    msg("Write one name on each line. In a table, head their column \"name\"."));
    }
    return hosts;
}

} // namespace

Result<QStringList> readHostList(const QString& given) {
    static const QRegularExpression fileName(R"([\\/]|\.(txt|csv|tsv|lst|list|ini)$)",
                                             QRegularExpression::CaseInsensitiveOption);
    if (QFileInfo(given).isFile() || given.contains(fileName)) {
        return readTypedText(absolutePath(given)).and_then(hostsIn);
    }
    return hostsIn({"--expect", given});
}

QString hostKey(const QString& name) {
    static const QRegularExpression address(R"(^[0-9.]+$)");
    return (name.contains(address) ? name : name.section('.', 0, 0)).toCaseFolded();
}

} // namespace gpuready
