#include "wizard_pages/failure_text.h"

#include "core/repair/explain/explain.h"
#include "wizard_pages/wizard_wording.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace gpuready {
namespace {

constexpr std::size_t mostDetailsUnfolded = 4;

/// Of the failed imports only the first is explained, since the others often follow from it.
QString textToExplain(const Error& error) {
    QStringList lines;
    for (const Message& detail : error.details) {
        if (withoutQuotedOutput(detail).isEmpty()) {
            lines.append(translated(detail));
        }
    }
    const auto first = std::ranges::find_if(error.imports, &TriedImport::isFailure);
    if (first != error.imports.end()) {
        lines.append(first->problem);
    }
    return lines.join('\n');
}

/// Some fixes are commands for a terminal, and belong with the details.
bool namesACommand(const Message& fix) {
    static const QRegularExpression command(R"(\bpip\b|(?<![\w-])--?[a-z])");
    return translated(fix).contains(command);
}

Message nextStepAfter(const Error& error, const std::vector<Finding>& findings) {
    if (error.offer) {
        return error.offer->proposal;
    }
    // The hint of a failed computation is general, as its maker does not know the cause.
    const bool hasGeneralHint = error.kind == Failure::Verification && error.imports.empty();
    if (hasGeneralHint && !findings.empty() && !namesACommand(findings.front().fix)) {
        return findings.front().fix;
    }
    return error.hint;
}

} // namespace

FailureText failureTextOf(const Error& error) {
    const QString foreign = textToExplain(error);
    FailureText text{.sentences = {withoutQuotedOutput(error.message)}};
    if (!foreign.isEmpty()) {
        text.findings = explainText(foreign);
    }
    if (!text.findings.empty()) {
        text.sentences.push_back(text.findings.front().summary);
    } else if (error.kind == Failure::Verification && !foreign.isEmpty()) {
        text.sentences.push_back(
            msg("GPU Ready does not know the cause. The details may help whoever you ask."));
    }

    std::vector<Message> ours;
    std::ranges::transform(error.details, std::back_inserter(ours), withoutQuotedOutput);
    if (!foreign.isEmpty() || ours != error.details || ours.size() > mostDetailsUnfolded) {
        text.details = causeText(error);
        for (const Finding& finding : text.findings) {
            text.details += "\n\n" + translated({finding.summary, finding.fix}).join('\n');
        }
    }
    const std::size_t mostSentences = text.sentences.size() + mostDetailsUnfolded;
    addNew(text.sentences, ours);
    text.sentences.resize(std::min(text.sentences.size(), mostSentences));
    addNew(text.sentences, {nextStepAfter(error, text.findings)});
    return text;
}

Message labelOfOffer(const Offer& offer) {
    const auto [key, value] = offer.answers.value(0);
    const QMap<QString, Message> labels{{"nearest_version", msg("Use the &nearest versions")},
                                        {"python", msg("&Use Python %1").with(value)},
                                        {"stack", msg("&Use that version")},
                                        {"accelerator", msg("&Use the CPU")},
                                        {"as_of", msg("&Use the older packages")},
                                        {"project_index", msg("Tr&ust that index")},
                                        {"trust_files", msg("Tr&ust that file")}};
    return labels.value(key, msg("&Do that"));
}

} // namespace gpuready
