#include "core/lab/fleet/fleet_table.h"

#include "core/base/files/files.h"
#include "core/base/threads.h"
#include "core/lab/fleet/fleet_cells.h"
#include "core/platform/sha256.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace gpuready {
namespace {

/// On a share, each file is mostly a wait for the server.
constexpr std::size_t readingThreads = 8;

QString computerOfFile(const QString& file) {
    static const QRegularExpression slot(R"((?<=.)\+[0-9]+$)");
    return file.left(std::max<qsizetype>(file.lastIndexOf('.'), 1)).remove(slot);
}

FleetRow readRow(const QString& folder, const QString& file) {
    Result<RunResult> read = readRunResult(folder + '/' + file);
    if (read) {
        return {file, *std::move(read)};
    }
    return {file,
            {.computer = computerOfFile(file),
             .status = statusUnreadable,
             .errorCode = read.error().code,
             .errorMessage = causeText(read.error()),
             .errorHint = translated(read.error().hint)}};
}

/// Pads each number, so that plain comparison is natural. QCollator needs ICU or a locale for it.
QString naturalKey(const QString& name) {
    constexpr qsizetype numberWidth = 20;
    QString key;
    QString digits;
    const QChar terminator; // It ends a number that ends the name.
    for (const QChar letter : name.toCaseFolded() + terminator) {
        if (letter >= '0' && letter <= '9') {
            digits += letter;
            continue;
        }
        if (!digits.isEmpty()) {
            key += std::exchange(digits, {}).rightJustified(numberWidth, '0');
        }
        key += letter;
    }
    return key;
}

} // namespace

void Fleet::sort() {
    std::multimap<std::tuple<QString, QString, QString>, FleetRow> sorted;
    for (FleetRow& row : rows) {
        auto key = std::tuple(naturalKey(row.result.computer), naturalKey(row.result.shownName()),
                              row.file);
        sorted.emplace(std::move(key), std::move(row));
    }
    rows.clear();
    for (auto& [key, row] : sorted) {
        rows.push_back(std::move(row));
    }
}

qint64 Fleet::attentionCount() const {
    return std::ranges::count_if(rows, &FleetRow::needsAttention);
}

qint64 Fleet::count(const QString& status) const {
    return std::ranges::count_if(rows,
                                 [&](const FleetRow& row) { return row.result.status == status; });
}

qint64 Fleet::incompleteCount() const {
    return std::ranges::count_if(rows, &RunResult::isIncomplete, &FleetRow::result);
}

Result<Fleet> readFleet(const QString& folder) {
    const QFileInfo place(folder);
    if (!place.isDir() || !place.isReadable()) {
        const Message cause = place.exists() ? msg("%1 is not a folder that can be read.")
                                             : msg("%1 does not exist.");
        return fail(Failure::Input, error_code::readFailed, cause.with(nativePath(folder)),
                    msg("Give the folder that the answer file names as \"result_dir\"."));
    }
    const QStringList files = QDir(folder).entryList({"*.json"}, QDir::Files, QDir::Unsorted);
    Fleet fleet;
    fleet.rows.resize(static_cast<std::size_t>(files.size()));
    forEachInParallel(fleet.rows.size(), readingThreads, [&](std::size_t index) {
        fleet.rows[index] = readRow(folder, files[static_cast<qsizetype>(index)]);
    });
    fleet.sort();
    return fleet;
}

Json fleetJson(const Fleet& fleet) {
    Json machines = Json::array();
    for (const FleetRow& row : fleet.rows) {
        Json machine = runResultJson(row.result);
        machine.erase("format");
        machine.erase("packages");
        machine["name"] = textOrNull(row.result.shownName());
        machine["packages_sha256"] =
            row.result.packages.isEmpty() ? Json() : Json(sha256Of(row.result.packages.toUtf8()));
        machine["file"] = textOrNull(row.file);
        Json& problems = machine["problems"] = Json::array();
        for (const FleetProblem& problem : row.problems) {
            problems.push_back({{"code", problem.code}, {"message", translated(problem.message)}});
        }
        machines.push_back(std::move(machine));
    }
    Json summary{{"total", fleet.rows.size()}};
    for (const char* status : fleetStatuses) {
        summary[QString(status).replace('-', '_').toStdString()] = fleet.count(status);
    }
    summary["need_attention"] = fleet.attentionCount();
    // Both keys first: an ordered object copies its values whenever it grows.
    Json document{{"machines", nullptr}, {"summary", std::move(summary)}};
    document["machines"] = std::move(machines);
    return document;
}

} // namespace gpuready
