#include "core/install/undo/run_contents.h"

#include "core/base/json/json_reader.h"

#include <QDir>

namespace gpuready {
namespace {

void collectArtifacts(const Json& json, std::vector<Artifact>& files) {
    if (const auto file = json.contains("urls") ? convertJson<Artifact>(json) : std::nullopt) {
        files.push_back(*file);
    } else if (json.is_structured()) {
        for (const Json& part : json) {
            collectArtifacts(part, files);
        }
    }
}

} // namespace

QString folderOfRun(const Journal& journal) {
    return QDir::fromNativeSeparators(JsonReader(journal.opening())["answers"]["dir"].text());
}

std::vector<Step> stepsOfRun(const Journal& journal) {
    std::vector<Step> steps;
    for (const Json& stored : member<Json>(journal.opening(), "steps")) {
        if (const auto step = convertJson<Step>(stored)) {
            steps.push_back(*step);
        }
    }
    return steps;
}

std::vector<Artifact> filesOfRun(const Journal& journal) {
    std::vector<Artifact> files;
    collectArtifacts(member<Json>(journal.opening(), "steps"), files);
    return files;
}

} // namespace gpuready
