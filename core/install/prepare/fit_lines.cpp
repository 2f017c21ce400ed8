#include "core/install/prepare/fit_lines.h"

#include "core/install/plan/wanted.h"
#include "core/model/project/requirement_marker.h"
#include "core/python/packages/wheel_files.h"

namespace gpuready {
namespace {

void decideSystemMarkers(std::vector<Requirement>& lines, OsFamily os) {
    std::erase_if(lines, [&](const Requirement& it) {
        return !markerHolds(it.marker, os, {}).value_or(true);
    });
    for (Requirement& line : lines) {
        if (markerHolds(line.marker, os, {}).has_value()) {
            line.marker.clear();
        }
    }
}

/// A framework, or one of its companions.
bool isPartOfBuild(const QString& package, const Catalog& catalog) {
    return std::ranges::any_of(catalog.stacks, [&](const Stack& it) {
        return it.extends.isEmpty() &&
               (it.ownPackages() + it.companionPackages()).contains(package);
    });
}

/// People write "pytorch" for torch, and its version must choose the release.
void renameFrameworks(Project& project, OsFamily os, const Catalog& catalog) {
    for (Requirement& line : project.requirements) {
        const Unavailable* row = catalog.packages.whyUnavailable(line.name, os);
        if (row != nullptr && line.address.isEmpty() && isPartOfBuild(row->counterpart, catalog)) {
            project.leftOut.push_back({line.shownText(), row->why.with(line.shownText())});
            project.warnings.push_back(
                msg("%1 is installed in place of %2.").with(row->counterpart, line.name));
            line.name = row->counterpart;
        }
    }
}

void putMainFrameworkFirst(Project& project, const Catalog& catalog) {
    const auto rankOf = [&](const Requirement& line) {
        const Stack* stack = catalog.findStack(stackNamedBy({line}, catalog));
        const Stack& framework = catalog.frameworkOf(*stack);
        const auto uses =
            std::ranges::count(project.imports, framework.module, &ProjectImport::module);
        return std::tuple(uses == 0, framework.id != catalog.defaultStack, framework.id);
    };
    std::vector<Requirement>& lines = project.requirements;
    std::vector<std::size_t> places;
    std::vector<Requirement> frameworks;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        if (!stackNamedBy({lines[at]}, catalog).isEmpty()) {
            places.push_back(at);
            frameworks.push_back(lines[at]);
        }
    }
    std::ranges::stable_sort(frameworks, {}, rankOf);
    for (std::size_t at = 0; at < places.size(); ++at) {
        lines[places[at]] = frameworks[at];
    }
}

void leaveOutBroughtPins(Project& project, const Stack& framework) {
    const auto isBrought = [&](const Requirement& it) {
        return !it.specifier.exactVersion().isEmpty() && QDir::match(framework.brings, it.name);
    };
    std::vector<Requirement> brought;
    std::ranges::copy_if(project.requirements, std::back_inserter(brought), isBrought);
    QStringList names;
    std::ranges::transform(brought, std::back_inserter(names), &Requirement::name);
    const Message why = msg("These pins are left out, because %1 brings its own: %2")
                            .with(framework.title, names.join(", "));
    for (const Requirement& line : brought) {
        project.leftOut.push_back({line.shownText(), why});
    }
    std::erase_if(project.requirements, isBrought);
    std::erase_if(project.constraints, isBrought);
}

/// The framework is installed in any case, so a limit on it must reach the planner.
void moveFrameworkConstraints(Project& project, const Stack& framework) {
    const QStringList own = framework.ownPackages() + framework.companionPackages();
    const auto isOwn = [&](const Requirement& it) { return own.contains(it.name); };
    for (auto* limits : {&project.constraints, &project.overrides}) {
        std::ranges::copy_if(*limits, std::back_inserter(project.requirements), isOwn);
    }
    std::erase_if(project.constraints, isOwn);
}

Requirement pinOfWheel(const Requirement& line) {
    const QString version = QUrl(line.address).fileName().section('-', 1, 1);
    return {.name = line.name,
            .specifier = Specifier::parse("==" + version).value_or(Specifier()),
            .marker = line.marker};
}

Failed frameworkFromElsewhere(const Requirement& line) {
    return fail(Failure::Input, error_code::badRequirement,
                msg("%1 names a build of the framework that is not on its publisher's index.")
                    .with(line.shownText()),
                msg("Put its version in place of the address. To use exactly that wheel, also give "
                    "it with --from."));
}

} // namespace

Project fittedTo(Project project, OsFamily os, const Catalog& catalog) {
    for (auto* lines : {&project.requirements, &project.constraints, &project.overrides}) {
        decideSystemMarkers(*lines, os);
    }
    renameFrameworks(project, os, catalog);
    putMainFrameworkFirst(project, catalog);
    if (const Stack* stack = catalog.findStack(stackNamedBy(project.requirements, catalog))) {
        leaveOutBroughtPins(project, catalog.frameworkOf(*stack));
        moveFrameworkConstraints(project, catalog.frameworkOf(*stack));
    }
    return project;
}

Result<> settleAddresses(std::vector<Requirement>& lines, std::vector<LeftOut>& leftOut,
                         OsFamily os, const Catalog& catalog) {
    std::vector<Requirement> kept;
    for (const Requirement& line : lines) {
        const QString shown = line.shownText();
        const bool isWheelLine = line.form() == Requirement::Form::Wheel;
        const bool isForOtherSystem =
            isWheelLine && !isWheelForSystem(QUrl(line.address).fileName(), os);
        const bool applies = markerHolds(line.marker, os, {}).value_or(true);
        const bool isInQuestion = applies && !line.address.isEmpty();
        if (isInQuestion && isPartOfBuild(line.name, catalog)) {
            if (!isWheelLine || (!isForOtherSystem && !catalog.isKnownSource(line.address))) {
                return frameworkFromElsewhere(line);
            }
            kept.push_back(pinOfWheel(line));
            if (isForOtherSystem) {
                leftOut.push_back({shown, msg("%1 is for another system, so this system's wheel of "
                                              "that release is used.")
                                              .with(shown)});
            }
        } else if (isInQuestion && isForOtherSystem) {
            leftOut.push_back(
                {shown, msg("%1 is left out, because it is for another system.").with(shown)});
        } else {
            kept.push_back(line);
        }
    }
    lines = kept;
    return {};
}

} // namespace gpuready
