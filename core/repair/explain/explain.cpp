#include "core/repair/explain/explain.h"

#include "core/repair/explain/causes.h"
#include "core/repair/explain/error_text.h"
#include "core/repair/explain/log_scanner.h"

#include <algorithm>

namespace gpuready {
namespace {

/// A rule this much lighter than the heaviest describes a consequence, or noise.
constexpr qint64 outrankedBy = 20;
constexpr std::size_t mostEvidenceLines = 4;
constexpr qsizetype keptOfLog = 200'000;

struct FiredRule {
    const ErrorRule* rule = nullptr;
    std::vector<PatternMatch> matches; ///< In the order of the text.
};

std::vector<PatternMatch> matchesOf(const PatternSet& patterns, const PatternMatches& all) {
    std::vector<PatternMatch> matches;
    for (const std::size_t pattern : patterns) {
        if (all[pattern]) {
            matches.push_back(*all[pattern]);
        }
    }
    std::ranges::sort(matches, {}, [](const PatternMatch& it) { return it.span.start; });
    return matches;
}

/// Heaviest first; of equals, the later in the text.
std::vector<FiredRule> firedRules(const std::vector<ErrorRule>& rules, const PatternMatches& all) {
    const auto isShown = [&](const QString& sign) {
        return !matchesOf(errorRules().signs.value(sign), all).empty();
    };
    std::vector<FiredRule> fired;
    for (const ErrorRule& rule : rules) {
        auto matches = matchesOf(rule.patterns, all);
        if (!matches.empty() && std::ranges::all_of(rule.needed, isShown) &&
            std::ranges::none_of(rule.forbidden, isShown)) {
            fired.push_back({&rule, std::move(matches)});
        }
    }
    std::ranges::stable_sort(fired, std::greater(), [](const FiredRule& one) {
        return std::pair(one.rule->weight, one.matches.back().span.start);
    });
    return fired;
}

std::vector<Message> evidenceLines(const std::vector<PatternMatch>& matches) {
    std::vector<Message> lines;
    for (const PatternMatch& match : matches) {
        for (const QString& line : match.lines) {
            if (std::ranges::count(lines, verbatim(line)) == 0) {
                lines.push_back(verbatim(line));
            }
        }
    }
    lines.resize(std::min(lines.size(), mostEvidenceLines));
    return lines;
}

std::vector<Finding> findingsIn(const PatternMatches& all) {
    const auto fired = firedRules(errorRules().rules, all);
    std::vector<Finding> findings;
    for (const auto& [rule, matches] : fired) {
        if (rule->weight <= fired.front().rule->weight - outrankedBy) {
            break;
        }
        const std::vector<Message> evidence = evidenceLines(matches);
        for (const QString& cause : rule->causes) {
            if (std::ranges::count(findings, cause, &Finding::cause) == 0) {
                findings.push_back(findingOf(cause, evidence));
            }
        }
    }
    return findings;
}

/// Only the last error counts: the program may have survived an earlier mistake.
bool endsWithProgramError(const PatternMatches& all) {
    const auto troubles = matchesOf(errorRules().signs.value("any-trouble"), all);
    const qsizetype lastTrouble = troubles.empty() ? 0 : troubles.back().span.start;
    return std::ranges::any_of(
        firedRules(errorRules().programRules, all),
        [&](const FiredRule& it) { return it.matches.back().span.end > lastTrouble; });
}

Explanation explanationFrom(const PatternMatches& all) {
    Explanation explanation{findingsIn(all)};
    if (!explanation.findings.empty()) {
        explanation.verdict = Verdict::Installation;
    } else if (endsWithProgramError(all)) {
        explanation.verdict = Verdict::Program;
    }
    return explanation;
}

} // namespace

Explanation explanationOf(const QString& text) {
    LogScanner scanner;
    scanner.add(text);
    return explanationFrom(scanner.finish());
}

std::vector<Finding> explainText(const QString& text) {
    return explanationOf(text).findings;
}

Result<ExplainedLog> explainFile(const QString& pathOrDash) {
    LogScanner scanner;
    QString end;
    TRY(readErrorText(pathOrDash, [&](const QString& piece) {
        scanner.add(piece);
        end = QString(end + piece).right(keptOfLog);
    }));
    return ExplainedLog{explanationFrom(scanner.finish()), end};
}

QString verdictName(Verdict verdict) {
    return QStringList{"installation", "program", "unknown"}[static_cast<qsizetype>(verdict)];
}

Message adviceWithoutFindings(Verdict verdict) {
    if (verdict == Verdict::Program) {
        return msg("This error comes from the program or its data, so reinstalling will not help. "
                   "Start at the last line of the error.");
    }
    return msg("GPU Ready does not know this error. The cause may be in the installation or in the "
               "program. \"gpuready doctor --deep\" tests the installation.");
}

} // namespace gpuready
