#include "app/reports.h"

#include "core/base/log.h"
#include "core/base/text/address.h"

namespace gpuready {
namespace {

/// A restart, or another try, may still set the other environments up.
int urgencyOf(const Report& report) {
    if (!report.failure) {
        return 0;
    }
    if (report.failure->isRestart()) {
        return 3;
    }
    return report.failure->kind == Failure::Busy || report.failure->kind == Failure::Cancelled ? 2
                                                                                               : 1;
}

Json jsonOfReport(const Answers& answers, const Report& report) {
    Json json{{"name", textOrNull(answers.name)}};
    if (report.failure) {
        json["status"] = report.failure->isRestart() ? "restart-needed" : "failed";
        json["error"] = {{"code", report.failure->code},
                         {"message", withoutPasswords(causeText(*report.failure))},
                         {"hint", translated(report.failure->hint)}};
    }
    json.update(report.json);
    return json;
}

Result<> showOneReport(const Report& report, Terminal& terminal) {
    if (report.failure) {
        terminal.addToFailure(report.json, report.text);
        return Failed(*report.failure);
    }
    terminal.result(report.json, report.text);
    return {};
}

} // namespace

Result<> showReports(const std::vector<Answers>& list, const std::vector<Report>& reports,
                     Terminal& terminal) {
    if (list.size() == 1 && list.front().listLength == 0) {
        return showOneReport(reports.front(), terminal);
    }
    const auto worst = std::ranges::max_element(reports, {}, urgencyOf);
    Report all{worst->json, {}, worst->failure};
    Json environments = Json::array();
    for (std::size_t at = 0; at < list.size(); ++at) {
        const Report& report = reports[at];
        const QString name = list[at].name.isEmpty() ? list[at].dir : list[at].name;
        environments.push_back(jsonOfReport(list[at], report));
        if (member<bool>(report.json, "changed")) {
            all.json["changed"] = true;
        }
        if (!report.text.isEmpty()) {
            all.text += "== " + name + '\n' + report.text + '\n';
        }
        if (!report.failure || report.failure->isRestart()) {
            continue;
        }
        if (&report == &*worst) {
            all.failure->message = verbatim(name + ": " + translated(report.failure->message));
        } else {
            logError(*report.failure);
            terminal.note(name + ": " + withoutPasswords(causeText(*report.failure)) + '\n' +
                          translated(report.failure->hint) + '\n');
        }
    }
    all.json["environments"] = environments;
    return showOneReport(all, terminal);
}

Result<> reportOnEach(const std::vector<Answers>& list,
                      const std::function<Result<Report>(const Answers&)>& work,
                      Terminal& terminal) {
    std::vector<Report> reports;
    for (const Answers& answers : list) {
        reports.push_back(Report::of(work(answers)));
        if (reports.back().failure && reports.back().failure->kind == Failure::Cancelled) {
            return Failed(*reports.back().failure);
        }
    }
    return showReports(list, reports, terminal);
}

} // namespace gpuready
