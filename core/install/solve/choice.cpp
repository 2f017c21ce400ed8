#include "core/install/solve/choice.h"

#include "core/install/resolve/lock_plan.h"

namespace gpuready {
namespace {

QString replacementOf(const LineChange& change, const Solution& solution) {
    const QString version = solution.versions.value(change.line.name);
    return version.isEmpty() ? "✕" : version;
}

Message sentenceOf(const LineChange& change, const Solution& solution) {
    const QString version = solution.versions.value(change.line.name);
    if (version.isEmpty()) {
        return msg("%1 is left out, because none of the versions that it allows can be installed "
                   "here.")
            .with(change.line.shownText());
    }
    return msg("%1 cannot be met here, so version %2 is used.")
        .with(change.line.shownText(), version);
}

void noteDate(Plan& plan, const Solving& solving) {
    const Request& request = solving.request;
    if (plan.asOf.isValid()) {
        plan.warnings.push_back(msg("Packages with no pin are taken as they were on %1. For the "
                                    "newest, set \"as_of\" to \"today\".")
                                    .with(plan.asOf.toString(Qt::ISODate)));
        return;
    }
    const bool hasPins = std::ranges::any_of(
        plan.lines, [](const Requirement& it) { return !it.specifier.exactVersion().isEmpty(); });
    if (request.asOf.isValid() || (!request.isDateSettled && hasPins)) {
        plan.warnings.push_back(
            msg("No index that answered says when its files were published, so the newest packages "
                "are used. An older project may not run with them."));
    }
}

/// A source comes after those that its own build needs.
std::vector<SourcePackage> inBuildOrder(std::vector<SourcePackage> sources) {
    QStringList names;
    std::ranges::transform(sources, std::back_inserter(names), &SourcePackage::name);
    const auto needsAnother = [&](const SourcePackage& source) {
        return std::ranges::any_of(source.facts.buildImports + source.facts.buildRequirements,
                                   [&](const QString& it) {
                                       const QString name = packageNamedIn(it);
                                       return name != source.name && names.contains(name);
                                   });
    };
    std::ranges::sort(sources, {}, [&](const SourcePackage& it) {
        return std::tuple(it.optional, needsAnother(it), !it.origin.isEmpty(), it.name);
    });
    return sources;
}

/// A line's hashes are those of the package index's files, which a build for the card is not.
Result<> checkFrameworkHashes(Lock& wheels, Plan& plan, const Answers& answers) {
    for (const Requirement& line : answers.packages) {
        const auto wheel = std::ranges::find(wheels, line.name, &LockedPackage::name);
        if (line.hashes.isEmpty() || wheel == wheels.end() ||
            line.hashes.contains(wheel->file.sha256)) {
            continue;
        }
        const Version chosen = Version::parse(wheel->version).value_or(Version());
        const Version named = line.specifier.exactVersion();
        const bool isNamedFile = named == chosen && named.localTag() == chosen.localTag();
        if (isNamedFile && !wheel->file.sha256.isEmpty()) {
            return hashNotListed(line, wheel->file);
        }
        if (isNamedFile && line.hashes.size() == 1) {
            wheel->file.sha256 = line.hashes.first();
            continue;
        }
        plan.leaveOut({line.shownText() + " --hash",
                       msg("The hashes of %1 are not used, because this PC gets the file %2.")
                           .with(line.shownText(), wheel->file.fileName)});
    }
    return {};
}

/// The versions came from an index that has dates. A faster one may have the same files.
void fetchFrom(const QString& index, Lock& lock, Resolving& resolving) {
    QList<QUrl> pages;
    for (const LockedPackage& package : lock) {
        pages.append(packagePage(index, package.name));
    }
    resolving.sources.loadPages(pages);
    for (LockedPackage& package : lock) {
        Artifact& file = package.file;
        for (const Link& link : resolving.sources.links(packagePage(index, package.name))) {
            if (!file.sha256.isEmpty() && link.file.fileName == file.fileName &&
                link.file.sha256 == file.sha256) {
                file.urls = link.file.urls + file.urls;
            }
        }
    }
}

} // namespace

Result<Choice> choiceOf(Attempt attempt, Solving& solving) {
    Resolving& resolving = solving.resolving;
    const Solution& solution = attempt.solution;
    Plan& plan = attempt.plan;
    noteDate(plan, solving);
    addNew(plan.warnings, solving.request.warnings);
    addNew(plan.warnings, solution.warnings);
    addNew(plan.warnings, solving.sourceCode.warnings());
    for (const LeftOut& item : solution.leftOut) {
        plan.leaveOut(item);
    }
    for (const LineChange& change : solution.changes) {
        addNew(plan.warnings, {change.cause});
        plan.leaveOut({change.line.shownText(), sentenceOf(change, solution)});
    }
    plan.sources = inBuildOrder(solution.sources);

    Lock lock = attempt.frameworkWheels;
    TRY(checkFrameworkHashes(lock, plan, solving.request.answers));
    std::ranges::copy(solution.wheels, std::back_inserter(lock));
    const QString fastest = resolving.sources.indexes().value(0);
    if (!solving.onlyLooks) {
        addSizesAndMirrors(lock, resolving, solving.pages.index());
    }
    const bool movedForDates = plan.asOf.isValid() && fastest != solving.pages.index();
    if (movedForDates && !solving.onlyLooks) {
        fetchFrom(fastest, lock, resolving);
    }
    noteFrameworks(plan, attempt.frameworks, lock);
    return Choice{plan, {lock, solving.pages.index()}};
}

Failed nothingResolves(const std::optional<Attempt>& changed, const Clash& clash, const Plan& base,
                       const Catalog& catalog) {
    if (!changed || changed->solution.changes.empty()) {
        const QStringList ours = catalog.findStack(base.main().framework)->companionPackages()
                                 << base.main().build.package;
        std::vector details{verbatim(clash.reasoning(ours))};
        QStringList involved;
        for (const Requirement& line : base.lines) {
            if (clash.words().contains(line.name)) {
                involved.append(line.shownText());
            }
        }
        if (!involved.isEmpty()) {
            details.push_back(msg("These requirements are involved: %1").with(involved.join(", ")));
        }
        return fail(
            Failure::NoFit, error_code::noSolution,
            msg("No set of package versions meets every requirement."),
            msg("Check the name and version of the package named above, or leave its version out."),
            details);
    }
    const std::vector<LineChange>& changes = changed->solution.changes;
    std::vector<Message> details;
    QStringList moves;
    for (const LineChange& change : changes) {
        if (&change != &changes.front()) {
            details.push_back(change.cause);
        }
        moves.append(change.line.shownText() + " → " + replacementOf(change, changed->solution));
    }
    if (changes.size() == 1) {
        details.push_back(verbatim(changes.front().evidence));
    }
    const Plan& plan = changed->plan;
    Message proposal = msg("These changes let the rest be installed, on Python %1: %2")
                           .with(plan.python.first(2), moves.join(", "));
    if (changes.size() == 1 && changes.front().isDropped) {
        proposal = msg("Everything else can be installed without %1.")
                       .with(changes.front().line.shownText());
    }
    return withOffer(fail(Failure::NoFit, error_code::noSolution, changes.front().cause,
                          msg("Correct that requirement, or leave its version out."), details),
                     {proposal, {{"nearest_version", "true"}}});
}

} // namespace gpuready
