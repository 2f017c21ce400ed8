// Reads a folder of PCs' results, and shows it as text, JSON, CSV or HTML.
#pragma once

#include "core/lab/fleet/run_result.h"

namespace gpuready {

inline constexpr const char* statusUnreadable = "unreadable";
/// Of a row that stands for a result that never came.
inline constexpr const char* statusMissing = "missing";

/// What is wrong with a row beyond its status.
struct FleetProblem {
    QString code; ///< missing, removed, stale, other-answers or packages-differ.
    Message message;
};

struct FleetRow {
    QString file; ///< Its name, without the folder.
    /// An unreadable file has its name as the computer's, and the reason as the error.
    RunResult result;
    std::vector<FleetProblem> problems;

    /// An environment that was removed on purpose needs none.
    [[nodiscard]] bool needsAttention() const {
        return !problems.empty() || (result.status != statusOk && result.status != statusRemoved);
    }
};

struct Fleet {
    std::vector<FleetRow> rows; ///< By computer, with PC-2 before PC-10.

    [[nodiscard]] qint64 count(const QString& status) const;
    /// Those that are ok, but have left something out.
    [[nodiscard]] qint64 incompleteCount() const;
    [[nodiscard]] qint64 attentionCount() const;
    void sort();
};

/// One row for each *.json in the folder. Only the folder itself can make it fail.
[[nodiscard]] Result<Fleet> readFleet(const QString& folder);

/// For a terminal: aligned, with long cells cut, and a last line of counts.
[[nodiscard]] QString fleetText(const Fleet& fleet);
/// {"machines": [each result, with its "file" and "problems"], "summary": {"total", and a count a
/// status}}
[[nodiscard]] Json fleetJson(const Fleet& fleet);
/// RFC 4180 in UTF-8, with the mark that Excel needs. Headings and statuses are not translated.
[[nodiscard]] QByteArray fleetCsv(const Fleet& fleet);
/// One page, with no script and no outside resource.
[[nodiscard]] QByteArray fleetHtml(const Fleet& fleet);

/// Whether a file that starts so was written by fleetCsv, or by fleetHtml.
[[nodiscard]] bool isFleetCsv(const QByteArray& start);
[[nodiscard]] bool isFleetHtml(const QByteArray& start);

} // namespace gpuready
