#include "core/install/plan/python_order.h"

#include "core/install/plan/wanted.h"
#include "core/model/project/requirement_marker.h"

namespace gpuready {
namespace {

// After a Python's release, most packages have wheels for it within months, and nearly all within
// a year.
constexpr qint64 daysUntilMostWheels = 150;
constexpr qint64 daysUntilAllWheels = 365;

void keepUnlessNone(QList<Version>& pythons, const std::function<bool(const Version&)>& isKept) {
    if (std::ranges::any_of(pythons, isKept)) {
        pythons.removeIf(std::not_fn(isKept));
    }
}

bool isMarkedFrameworkLine(const Requirement& line, const Catalog& catalog) {
    return !line.marker.isEmpty() && namesLeadingStack(line.name, catalog);
}

QStringList markedFrameworkLinesOn(const Version& python, const std::vector<Requirement>& packages,
                                   OsFamily os, const Catalog& catalog) {
    QStringList lines;
    for (const Requirement& line : packages) {
        if (isMarkedFrameworkLine(line, catalog) &&
            markerHolds(line.marker, os, python).value_or(true)) {
            lines.append(line.name + line.specifier.textWithoutLocalTags());
        }
    }
    return lines;
}

void putInOrderOfTime(QList<Version>& pythons, const QDate& day, const Machine& machine,
                      const Catalog& catalog) {
    const auto ageOf = [&](const Version& python) {
        return catalog.pythonReleases.value(python).daysTo(day);
    };
    const auto later = std::ranges::stable_partition(
        pythons, [&](const Version& it) { return ageOf(it) >= daysUntilAllWheels; });
    std::ranges::sort(later);
    // One that is here already saves a download, if the packages of that day were made for it.
    constexpr qint64 daysUntilDropped = 4 * daysUntilAllWheels;
    std::ranges::stable_partition(pythons, [&](const Version& python) {
        const bool isInstalled = std::ranges::any_of(machine.pythons, [&](const PythonInstall& it) {
            return it.version.startsWith(python) && it.takesOurWheels() && !it.isConda;
        });
        return isInstalled && ageOf(python) >= daysUntilAllWheels &&
               ageOf(python) < daysUntilDropped;
    });
}

} // namespace

QList<Version> pythonsInOrder(const Request& request, const Machine& machine,
                              const Catalog& catalog) {
    const Project& project = request.project;
    QList<Version> pythons = catalog.pythonPreference;
    if (request.asOf.isValid()) {
        putInOrderOfTime(pythons, request.asOf, machine, catalog);
    }
    std::ranges::stable_partition(
        pythons, [&](const Version& it) { return it == project.preferredPython.first(2); });
    keepUnlessNone(pythons, [&](const Version& it) {
        return project.pythons.allowsAnyBetween(it, Version::of({it[0], it[1], 99}));
    });

    const auto linesOn = [&](const Version& python) {
        return markedFrameworkLinesOn(python, request.answers.packages, machine.os, catalog);
    };
    keepUnlessNone(pythons, [&](const Version& it) { return !linesOn(it).isEmpty(); });
    if (!pythons.isEmpty()) {
        const QStringList lines = linesOn(pythons.first());
        pythons.removeIf([&](const Version& it) { return linesOn(it) != lines; });
    }
    return pythons;
}

std::vector<Requirement> withFrameworkMarkersDecided(std::vector<Requirement> packages,
                                                     const Version& python, OsFamily os,
                                                     const Catalog& catalog) {
    std::erase_if(packages, [&](const Requirement& it) {
        return isMarkedFrameworkLine(it, catalog) &&
               !markerHolds(it.marker, os, python).value_or(true);
    });
    for (Requirement& line : packages) {
        if (isMarkedFrameworkLine(line, catalog)) {
            line.marker.clear();
        }
    }
    return packages;
}

QDate dayForPython(const QDate& day, const Version& python, const Catalog& catalog) {
    const QDate released = catalog.pythonReleases.value(python.first(2));
    if (!day.isValid() || !released.isValid()) {
        return day;
    }
    return std::max(day, released.addDays(daysUntilMostWheels));
}

} // namespace gpuready
