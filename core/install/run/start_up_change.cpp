#include "core/install/run/start_up_change.h"

namespace gpuready {
namespace {

Json startUpState(const std::optional<StartUpEntry>& entry) {
    return entry ? Json{{"program", entry->program}, {"arguments", entry->arguments}} : Json();
}

} // namespace

Result<> changeStartUp(Journal& journal, const std::optional<StartUpEntry>& old,
                       const std::optional<StartUpEntry>& wanted) {
    const QString name = wanted ? wanted->name : old->name;
    if (wanted && isRegistered(*wanted)) {
        return {};
    }
    const bool isThere = whenItStarts(name) != StartsAt::Never;
    TRY(announceChange(journal, startUpChange, name, isThere ? startUpState(old) : Json(),
                       startUpState(wanted)));
    return wanted ? registerStartUp(*wanted) : unregisterStartUp(name);
}

Result<> revertStartUpChange(const Json& change, Reverted& report) {
    const auto name = change.at("where").get<QString>();
    const Json& old = change.at("old");
    const bool isThere = whenItStarts(name) != StartsAt::Never;
    if (old.is_null()) {
        TRY(unregisterStartUp(name));
        if (isThere) {
            report.restored.push_back(msg("Removed the start-up job \"%1\"").with(name));
        }
        return {};
    }
    const StartUpEntry entry{name, old.at("program").get<QString>(),
                             old.at("arguments").get<QStringList>()};
    const bool wasRemovedSince = !isThere && !change.at("new").is_null();
    if (!wasRemovedSince && !isRegistered(entry)) {
        TRY(registerStartUp(entry));
        report.restored.push_back(msg("Restored the start-up job \"%1\"").with(name));
    }
    return {};
}

} // namespace gpuready
