#include "core/lab/fleet/fleet_cells.h"

namespace gpuready {

QByteArray fleetCsv(const Fleet& fleet) {
    QByteArray csv = csvHeading(fleetHeadings(Audience::Scripts));
    for (const FleetRow& row : fleet.rows) {
        csv += csvRecord(fleetCells(row.result, Audience::Scripts));
    }
    return csv;
}

bool isFleetCsv(const QByteArray& start) {
    return start.startsWith(csvHeading(fleetHeadings(Audience::Scripts)));
}

} // namespace gpuready
