// Finds the likely causes of an error in its text.
#pragma once

#include "core/base/error.h"
#include "core/repair/explain/finding.h"

namespace gpuready {

/// Whose fault an error is, as far as its text shows.
enum class Verdict : std::uint8_t { Installation, Program, Unknown };

struct Explanation {
    /// Likeliest first. Where the text cannot tell several causes apart, it has them all.
    std::vector<Finding> findings;
    /// Installation if there are findings. Program only if a rule shows it.
    Verdict verdict = Verdict::Unknown;
};

/// A saved error or log, which is too large to keep whole.
struct ExplainedLog {
    Explanation explanation;
    QString end; ///< Its last lines.
};

[[nodiscard]] Explanation explanationOf(const QString& text);
/// The findings alone. To have none does not clear the installation.
[[nodiscard]] std::vector<Finding> explainText(const QString& text);
/// See readErrorText.
[[nodiscard]] Result<ExplainedLog> explainFile(const QString& pathOrDash);

/// As JSON has it.
[[nodiscard]] QString verdictName(Verdict verdict);
/// What to tell someone whose error gave no finding.
[[nodiscard]] Message adviceWithoutFindings(Verdict verdict);

} // namespace gpuready
