#include "core/lab/fleet/fleet_cells.h"

namespace gpuready {

QByteArray fleetCsv(const Fleet& fleet) {
    QByteArray csv = csvHeading(fleetHeadings(Audience::Scripts));
    for (const FleetRow& row : fleet.rows) {
        csv += csvRecord(fleetCells(row, Audience::Scripts));
    }
    return csv;
}

bool isFleetCsv(const QByteArray& start) {
    // Every release has these columns first.
    constexpr qsizetype firstColumns = 8;
    return start.startsWith(
        csvHeading(fleetHeadings(Audience::Scripts).first(firstColumns)).trimmed());
}

} // namespace gpuready
