#include "core/lab/fleet/fleet_review.h"

#include "core/lab/fleet/host_list.h"

#include <QHash>
#include <QMap>

namespace gpuready {
namespace {

using Rows = std::vector<FleetRow*>;

bool isResultOf(const RunResult& result, const Answers& answers) {
    if (answers.name.isEmpty()) {
        return result.answersSha256 == answers.fileSha256;
    }
    return result.shownName().compare(answers.name, Qt::CaseInsensitive) == 0;
}

void noteOwnProblems(FleetRow& row, const Expectation& expected) {
    const RunResult& result = row.result;
    const std::vector<Answers>& wanted = expected.environments;
    if (result.status == statusUnreadable) {
        return;
    }
    if (result.status == statusRemoved) {
        if (wanted.empty() || std::ranges::any_of(wanted, [&](const Answers& it) {
                return isResultOf(result, it);
            })) {
            row.problems.push_back({"removed", msg("The environment has been removed.")});
        }
        return;
    }
    if (!wanted.empty() &&
        std::ranges::count(wanted, result.answersSha256, &Answers::fileSha256) == 0) {
        row.problems.push_back({"other-answers", msg("This result is from other answers.")});
    }
    if (!expected.oldest.isValid()) {
        return;
    }
    const QDateTime finished = QDateTime::fromString(result.finished, Qt::ISODate);
    if (!finished.isValid()) {
        row.problems.push_back({"stale", msg("This result has no date, so its age is unknown.")});
    } else if (finished < expected.oldest) {
        row.problems.push_back(
            {"stale", msg("The last result is %1 days old.")
                          .with(finished.secsTo(QDateTime::currentDateTimeUtc()) / 86'400)});
    }
}

/// "numpy 1.26.4 (2.1.0)", with what most PCs have in brackets.
QString differencesBetween(const QString& packages, const QString& usual) {
    const auto versionsIn = [](const QString& text) {
        QMap<QString, QString> versions;
        for (const QString& pin : text.split(' ', Qt::SkipEmptyParts)) {
            versions[pin.section("==", 0, 0)] = pin.section("==", 1);
        }
        return versions;
    };
    const auto here = versionsIn(packages);
    const auto elsewhere = versionsIn(usual);
    auto both = here;
    both.insert(elsewhere);
    QStringList differences;
    for (const QString& name : both.keys()) {
        if (here.value(name) != elsewhere.value(name)) {
            differences.append(name + ' ' + here.value(name, "-") + " (" +
                               elsewhere.value(name, "-") + ')');
        }
    }
    constexpr qsizetype mostNamed = 5;
    return differences.mid(0, mostNamed).join(", ") +
           (differences.size() > mostNamed ? ", ..." : "");
}

void noteOddPackages(const Rows& peers) {
    QHash<QString, qsizetype> counts;
    for (const FleetRow* row : peers) {
        ++counts[row->result.packages];
    }
    if (counts.size() < 2) {
        return;
    }
    const QString usual = (*std::ranges::max_element(peers, {}, [&](const FleetRow* it) {
                              return counts[it->result.packages];
                          }))->result.packages;
    QHash<QString, QString> differences;
    for (FleetRow* row : peers) {
        const QString& packages = row->result.packages;
        if (packages == usual ||
            std::ranges::count(row->problems, "packages-differ", &FleetProblem::code) > 0) {
            continue;
        }
        if (!differences.contains(packages)) {
            differences[packages] = differencesBetween(packages, usual);
        }
        row->problems.push_back(
            {"packages-differ",
             msg("Its packages differ from those of similar PCs (in brackets): %1")
                 .with(differences[packages])});
    }
}

/// Another card may need another release, so PCs are compared where they have the same cards, and
/// where they have the same build.
void compareLikePcs(Fleet& fleet) {
    QMap<QStringList, Rows> groups;
    for (FleetRow& row : fleet.rows) {
        const RunResult& it = row.result;
        if (it.status == statusOk && !it.packages.isEmpty()) {
            const QStringList shared{it.name, it.answersSha256, it.stack,
                                     it.environment.startsWith('/') ? "linux" : "windows",
                                     it.verifiedOn};
            groups[shared + QStringList{"cards", it.gpus.join(',')}].push_back(&row);
            groups[shared + QStringList{"build", it.frameworkVersion, it.cuda, it.pythonVersion}]
                .push_back(&row);
        }
    }
    for (const Rows& peers : groups) {
        noteOddPackages(peers);
    }
}

/// A row that names no environment, such as that of a refused answer file, may be of any.
bool mayBeResultOf(const FleetRow& row, const Answers& answers) {
    const RunResult& result = row.result;
    const bool isOfOtherAnswers =
        std::ranges::count(row.problems, "other-answers", &FleetProblem::code) > 0;
    return isResultOf(result, answers) || result.shownName().isEmpty() ||
           (answers.name.isEmpty() && result.name.isEmpty() && isOfOtherAnswers);
}

FleetRow missingRow(const QString& computer, const QString& name, Message why) {
    return {{},
            {.computer = computer, .status = statusMissing, .name = name},
            {{"missing", std::move(why)}}};
}

std::vector<FleetRow> missingRows(Fleet& fleet, const Expectation& expected) {
    QMap<QString, Rows> byComputer;
    for (FleetRow& row : fleet.rows) {
        byComputer[hostKey(row.result.computer)].push_back(&row);
    }
    std::vector<FleetRow> missing;
    for (const Rows& rows : byComputer) {
        for (const Answers& answers : expected.environments) {
            if (std::ranges::none_of(
                    rows, [&](const FleetRow* it) { return mayBeResultOf(*it, answers); })) {
                missing.push_back(
                    missingRow(rows.front()->result.computer, answers.name,
                               msg("This PC has left no result for this environment.")));
            }
        }
    }
    for (const QString& computer : expected.computers) {
        if (byComputer.contains(hostKey(computer))) {
            continue;
        }
        byComputer[hostKey(computer)] = {};
        for (const Answers& answers :
             expected.environments.empty() ? std::vector<Answers>(1) : expected.environments) {
            missing.push_back(
                missingRow(computer, answers.name, msg("This PC has never reported.")));
        }
    }
    return missing;
}

} // namespace

void review(Fleet& fleet, const Expectation& expected) {
    for (FleetRow& row : fleet.rows) {
        noteOwnProblems(row, expected);
    }
    compareLikePcs(fleet);
    if (std::vector<FleetRow> missing = missingRows(fleet, expected); !missing.empty()) {
        std::ranges::move(missing, std::back_inserter(fleet.rows));
        fleet.sort();
    }
}

} // namespace gpuready
