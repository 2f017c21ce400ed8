#include "core/base/text/columns.h"
#include "core/lab/fleet/fleet_cells.h"

#include <algorithm>

namespace gpuready {
namespace {

/// One long value would otherwise widen every line.
constexpr qsizetype widestCell = 72;
constexpr qsizetype widestCause = 240;

QString shortened(QString text, qsizetype columns) {
    if (columnsOf(text) <= columns) {
        return text;
    }
    const QString dots = "...";
    text.truncate(columns);
    while (columnsOf(text) + dots.size() > columns || text.back().isHighSurrogate()) {
        text.chop(1);
    }
    return text + dots;
}

QString alignedLines(QList<QStringList> lines) {
    const qsizetype last = lines.first().size() - 1;
    QList<qsizetype> widths(last + 1);
    for (QStringList& cells : lines) {
        for (qsizetype column = 0; column <= last; ++column) {
            QString& cell = cells[column];
            if (column == last) {
                cell = shortened(cell, widestCause);
            } else if (cell.isEmpty()) {
                cell = "-";
            } else {
                cell = shortened(cell, widestCell);
            }
            widths[column] = std::max(widths[column], columnsOf(cell));
        }
    }
    QString text;
    for (const QStringList& cells : lines) {
        QString line;
        for (qsizetype column = 0; column < last; ++column) {
            line += padded(cells[column], widths[column] + 2);
        }
        text += (line + cells[last]).trimmed() + '\n';
    }
    return text;
}

} // namespace

QString fleetText(const Fleet& fleet) {
    if (fleet.rows.empty()) {
        return translated(msg("No result was found in this folder.")) + '\n';
    }
    QList<QStringList> lines{fleetHeadings(Audience::People)};
    for (const FleetRow& row : fleet.rows) {
        lines.append(fleetCells(row, Audience::People));
    }
    const Message summary =
        msg("%1 in all: %2 ok, %3 failed, %4 waiting for a restart, %5 unreadable.")
            .with(std::ssize(fleet.rows), fleet.count(statusOk), fleet.count(statusFailed),
                  fleet.count(statusRestartNeeded), fleet.count(statusUnreadable));
    QString counts = translated(summary);
    if (fleet.incompleteCount() > 0) {
        counts +=
            ' ' +
            translated(
                msg("Of those that are ok, %1 left something out.").with(fleet.incompleteCount()));
    }
    if (const qint64 absent = fleet.count(statusMissing) + fleet.count(statusRemoved); absent > 0) {
        counts +=
            ' ' + translated(msg("%1 missing, %2 removed.")
                                 .with(fleet.count(statusMissing), fleet.count(statusRemoved)));
    }
    const auto isDoubtful = [](const FleetRow& it) {
        return it.result.status == statusOk && !it.problems.empty();
    };
    if (const qint64 doubtful = std::ranges::count_if(fleet.rows, isDoubtful); doubtful > 0) {
        counts += ' ' + translated(msg("Of those that are ok, %1 need attention.").with(doubtful));
    }
    return alignedLines(std::move(lines)) + '\n' + counts + '\n';
}

} // namespace gpuready
