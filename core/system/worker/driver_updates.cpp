#include "core/system/worker/driver_updates.h"

#include "core/platform/process.h"
#include "core/system/worker/admin_work.h"

#include <QCoreApplication>

#include <algorithm>

namespace gpuready {
namespace {

constexpr const char* updatePolicyKey = R"(HKLM\SOFTWARE\Policies\Microsoft\Windows\WindowsUpdate)";
constexpr const char* excludeDriversValue = "ExcludeWUDriversInQualityUpdate";

Result<std::vector<DriverUpdate>> askUpdateAgent(const QStringList& arguments,
                                                 const std::stop_token& stop = {}) {
    const ProcessOutcome outcome =
        TRY(runProcess({QCoreApplication::applicationFilePath(),
                        QStringList(updatesCommand) + arguments, std::chrono::minutes(10)},
                       stop));
    const Json reply = parseJson(outcome.output);
    if (reply.contains("error")) {
        return Failed(reply["error"].get<Error>());
    }
    if (!reply.contains("updates")) {
        return fail(Failure::Step, error_code::updatesFailed, msg("Windows Update did not answer."),
                    msg("Check the connection and the Windows Update service, then use \"gpuready "
                        "updates hide\"."),
                    outcome.explanation());
    }
    std::vector<DriverUpdate> updates;
    for (const Json& update : reply["updates"]) {
        updates.push_back({.id = member<QString>(update, "id"),
                           .revision = member<int>(update, "revision"),
                           .title = member<QString>(update, "title"),
                           .hidden = member<bool>(update, "hidden")});
    }
    return updates;
}

/// A second search reads the change back.
Result<> setHidden(const QStringList& ids, bool hidden) {
    TRY(askUpdateAgent(QStringList(hidden ? "hide" : "unhide") + ids));
    for (const DriverUpdate& update : TRY(askUpdateAgent({"recall"}))) {
        if (ids.contains(update.id) && update.hidden != hidden) {
            return fail(Failure::Step, error_code::updatesFailed,
                        msg("Windows Update did not keep the change to \"%1\".").with(update.title),
                        msg("Restart the computer, and try again."));
        }
    }
    return {};
}

} // namespace

bool isNvidiaDisplayUpdate(const DriverUpdate& update) {
    // A PC's maker may be the provider, and NVIDIA's audio and USB drivers are not wanted.
    return QStringList{"display", "video"}.contains(update.driverClass.toLower()) &&
           (update.provider.contains("NVIDIA", Qt::CaseInsensitive) ||
            update.hardwareId.contains("VEN_10DE", Qt::CaseInsensitive));
}

Result<std::vector<DriverUpdate>> offeredNvidiaDrivers(const std::stop_token& stop) {
    return askUpdateAgent({"search"}, stop);
}

Json answerUpdatesCommand(const QStringList& arguments) {
    const QString verb = arguments.value(0);
    const QStringList ids = verb.endsWith("hide") ? arguments.mid(1) : QStringList();
    const auto updates = visitDriverUpdates(verb == "search", [&](const DriverUpdate& update) {
        return isNvidiaDisplayUpdate(update) && ids.contains(update.id)
                   ? std::optional(verb == "hide")
                   : std::nullopt;
    });
    if (!updates) {
        return {{"error", updates.error()}};
    }
    Json ours = Json::array();
    for (const DriverUpdate& update : *updates) {
        if (isNvidiaDisplayUpdate(update)) {
            ours.push_back({{"id", update.id},
                            {"revision", update.revision},
                            {"title", update.title},
                            {"hidden", update.hidden}});
        }
    }
    return {{"updates", ours}};
}

Result<Json> hideDriverUpdates(const AdminTask& task) {
    if (updatesAreManaged()) {
        return updatesManaged();
    }
    const bool hidden = task.request["hidden"].flag();
    QStringList ids;
    for (const DriverUpdate& update : TRY(askUpdateAgent({"recall"}))) {
        if (update.hidden != hidden) {
            ids.append(update.id);
            TRY(task.journal.record({{"record", "change"},
                                     {"what", "update"},
                                     {"where", update.id},
                                     {"old", !hidden},
                                     {"new", hidden},
                                     {"revision", update.revision}}));
        }
    }
    TRY(setHidden(ids, hidden));
    return Json{{"updates", ids}};
}

Result<> revertUpdateChange(const Json& change, Reverted& report) {
    const auto id = change.at("where").get<QString>();
    const bool old = change.at("old").get<bool>();
    for (const DriverUpdate& update : TRY(askUpdateAgent({"recall"}))) {
        if (update.id == id && update.hidden != old) {
            TRY(setHidden({id}, old));
            report.restored.push_back((old ? msg("Windows Update hides \"%1\" again")
                                           : msg("Windows Update offers \"%1\" again"))
                                          .with(update.title));
        }
    }
    return {};
}

bool allDriverUpdatesAreExcluded() {
    return readRegistryValue(updatePolicyKey, excludeDriversValue) == RegistryValue::ofNumber(1);
}

Result<Json> setDriverPolicy(const AdminTask& task) {
    if (updatesAreManaged()) {
        return updatesManaged();
    }
    TRY(changeRegistryValue(task.journal, updatePolicyKey, excludeDriversValue,
                            task.request["excluded"].flag()
                                ? std::optional(RegistryValue::ofNumber(1))
                                : std::nullopt));
    return Json::object();
}

} // namespace gpuready
