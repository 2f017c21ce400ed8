#include "core/lab/fleet/fleet_cells.h"

#include <QDateTime>

namespace gpuready {
namespace {

/// "2 x NVIDIA GeForce RTX 3060, NVIDIA T400"
QString cardsCell(QStringList gpus) {
    const QStringList all = gpus;
    gpus.removeDuplicates();
    for (QString& name : gpus) {
        if (const qsizetype count = all.count(name); count > 1) {
            name.prepend(QString::number(count) + " x ");
        }
    }
    return gpus.join(", ");
}

/// Each version has its name in front, so that no spreadsheet takes 3.10 for 3.1.
QString versionsCell(const RunResult& result) {
    QStringList parts{(result.stack + ' ' + result.frameworkVersion).trimmed()};
    for (const auto& [name, version] :
         {std::pair("Python ", result.pythonVersion), std::pair("CUDA ", result.cuda),
          std::pair("cuDNN ", result.cudnn)}) {
        if (!version.isEmpty()) {
            parts.append(name + version);
        }
    }
    parts.removeAll(QString());
    return parts.join(", ");
}

QString causeCell(const RunResult& result, Audience audience) {
    if (!result.isIncomplete()) {
        return result.errorMessage.isEmpty() ? result.errorCode : result.errorMessage;
    }
    QStringList lines;
    for (const ReportedLeftOut& each : result.leftOut) {
        lines.append(each.what);
    }
    if (audience == Audience::Scripts) {
        return "Left out: " + lines.join(", ");
    }
    return translated(msg("Left out: %1").with(lines.join(", ")));
}

QString statusCell(const FleetRow& row) {
    const RunResult& result = row.result;
    if (result.status == statusOk && !row.problems.empty()) {
        return translated(msg("needs attention"));
    }
    return result.isIncomplete() ? translated(msg("ok, incomplete")) : statusLabel(result.status);
}

QString toTheMinute(const QString& finished) {
    const QDateTime time = QDateTime::fromString(finished, Qt::ISODate);
    if (!time.isValid() || time.timeSpec() == Qt::LocalTime) {
        return finished;
    }
    return time.toUTC().toString(Qt::ISODate).left(16).replace('T', ' ');
}

} // namespace

QStringList fleetHeadings(Audience audience) {
    if (audience == Audience::Scripts) {
        return {"computer",    "status",   "card",  "driver", "versions",
                "verified_on", "finished", "cause", "name",   "problems"};
    }
    return translated(std::vector{msg("Computer"), msg("Status"), msg("Environment"), msg("Card"),
                                  msg("Driver"), msg("Versions"), msg("Verified on"),
                                  msg("Finished (UTC)"), msg("Cause")});
}

QStringList fleetCells(const FleetRow& row, Audience audience) {
    const RunResult& result = row.result;
    const bool forPeople = audience == Audience::People;
    QStringList cells{result.computer,
                      forPeople ? statusCell(row) : result.status,
                      cardsCell(result.gpus),
                      result.driver,
                      versionsCell(result),
                      result.verifiedOn,
                      forPeople ? toTheMinute(result.finished) : result.finished,
                      causeCell(result, audience)};
    QStringList problems;
    for (const FleetProblem& problem : row.problems) {
        problems.append(forPeople ? translated(problem.message) : problem.code);
    }
    if (forPeople) {
        cells.insert(2, result.shownName());
        cells.last() += ' ' + problems.join(' ');
    } else {
        cells << result.shownName() << problems.join(' ');
    }
    for (QString& cell : cells) {
        cell = plainLine(std::move(cell));
    }
    return cells;
}

QString statusLabel(const QString& status) {
    if (status == statusOk) {
        return translated(msg("ok"));
    }
    if (status == statusFailed) {
        return translated(msg("failed"));
    }
    if (status == statusRestartNeeded) {
        return translated(msg("restart needed"));
    }
    if (status == statusMissing) {
        return translated(msg("missing"));
    }
    if (status == statusRemoved) {
        return translated(msg("removed"));
    }
    return translated(msg("unreadable"));
}

} // namespace gpuready
