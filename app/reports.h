// Prints what a command did for each environment of an answer file, as one result.
#pragma once

#include "app/terminal.h"
#include "core/model/answers/answers.h"

#include <functional>
#include <vector>

namespace gpuready {

struct Report {
    Json json = Json::object();
    QString text;
    std::optional<Error> failure; ///< It may still have something to show.

    [[nodiscard]] static Report of(const Result<Report>& result) {
        return result ? *result : Report{.failure = result.error()};
    }
};

/// `reports` has one for each of `list`. With several, the JSON is the first one's with
/// "environments" added, and the failure is the one that a deployment tool must act on first.
[[nodiscard]] Result<> showReports(const std::vector<Answers>& list,
                                   const std::vector<Report>& reports, Terminal& terminal);

/// Does the work for each, even after one has failed, and shows that.
[[nodiscard]] Result<> reportOnEach(const std::vector<Answers>& list,
                                    const std::function<Result<Report>(const Answers&)>& work,
                                    Terminal& terminal);

} // namespace gpuready
