#include "core/lab/fleet/run_result.h"

#include "core/base/json/json_reader.h"

namespace gpuready {
namespace {

constexpr int resultFormat = 1;

/// JsonReader would take a number too, but a driver of 441.20 has by then lost its zero.
QString quotedText(const Json& object, const JsonReader& reader, const char* key) {
    if (const auto found = object.find(key); found != object.end() && found->is_number()) {
        reader[key].reject(msg("\"%1\" must be text in quotes, not %2."));
    }
    return reader[key].text();
}

Json errorJson(const RunResult& result) {
    if (result.errorCode.isEmpty() && result.errorMessage.isEmpty() && result.errorHint.isEmpty()) {
        return nullptr;
    }
    return {
        {"code", result.errorCode}, {"message", result.errorMessage}, {"hint", result.errorHint}};
}

} // namespace

Json runResultJson(const RunResult& result) {
    Json leftOut = Json::array();
    for (const ReportedLeftOut& each : result.leftOut) {
        leftOut.push_back({{"what", each.what}, {"why", each.why}});
    }
    return {
        {"format", resultFormat},
        {"computer", result.computer},
        {"finished", textOrNull(result.finished)},
        {"written_by", textOrNull(result.writtenBy)},
        {"status", result.status},
        {"error", errorJson(result)},
        {"answers_sha256", textOrNull(result.answersSha256)},
        {"gpus", result.gpus},
        {"driver", textOrNull(result.driver)},
        {"stack", textOrNull(result.stack)},
        {"framework_version", textOrNull(result.frameworkVersion)},
        {"python_version", textOrNull(result.pythonVersion)},
        {"cuda", textOrNull(result.cuda)},
        {"cudnn", textOrNull(result.cudnn)},
        {"verified_on", textOrNull(result.verifiedOn)},
        {"environment", textOrNull(result.environment)},
        {"log", textOrNull(result.log)},
        {"left_out", leftOut},
        {"name", textOrNull(result.name)},
        {"answers_file", textOrNull(result.answersFile)},
        {"packages", textOrNull(result.packages)},
    };
}

Result<RunResult> runResultFromJson(const Json& json) {
    const auto badResult = [](Message cause) {
        return fail(Failure::Input, error_code::badResult, std::move(cause),
                    msg("Run the install on that PC again to write a new result."));
    };
    if (!json.is_object()) {
        return badResult(msg("The file is damaged, or is not a result file."));
    }
    const JsonReader root(json);
    if (root["format"].required().number() > resultFormat) {
        return fail(
            Failure::Input, error_code::laterFormat,
            msg("A newer GPU Ready wrote this file, in format %1.").with(root["format"].text()),
            msg("Update GPU Ready on this PC."));
    }
    const auto text = [&](const char* key) { return quotedText(json, root, key); };
    RunResult result{
        .computer = root["computer"].required().text(),
        .finished = text("finished"),
        .writtenBy = text("written_by"),
        .status = root["status"].required().choice(
            {statusOk, statusFailed, statusRestartNeeded, statusRemoved}),
        .errorCode = root["error"]["code"].text(),
        .errorMessage = root["error"]["message"].text(),
        .errorHint = root["error"]["hint"].text(),
        .answersSha256 = text("answers_sha256"),
        .gpus = root["gpus"].texts(),
        .driver = text("driver"),
        .stack = text("stack"),
        .frameworkVersion = text("framework_version"),
        .pythonVersion = text("python_version"),
        .cuda = text("cuda"),
        .cudnn = text("cudnn"),
        .verifiedOn = text("verified_on"),
        .environment = text("environment"),
        .log = text("log"),
        .name = text("name"),
        .answersFile = text("answers_file"),
        .packages = text("packages"),
    };
    for (const JsonReader& each : root["left_out"].items()) {
        result.leftOut.push_back({each["what"].text(), each["why"].text()});
    }
    // choice() gives its first choice for an empty status, and that must not count as a success.
    for (const char* key : {"computer", "status"}) {
        if (text(key).isEmpty()) {
            root[key].reject(msg("\"%1\" must not be empty."));
        }
    }
    if (!root.problem().isEmpty()) {
        return badResult(root.problem());
    }
    return result;
}

} // namespace gpuready
