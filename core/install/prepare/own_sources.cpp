#include "core/install/prepare/own_sources.h"

#include "core/base/files/files.h"
#include "core/install/inspect/known_environments.h"
#include "core/install/undo/run_contents.h"
#include "core/model/answers/user_paths.h"
#include "core/python/environment/receipt.h"
#include "core/python/environment/venv_files.h"
#include "core/python/packages/pip_settings.h"

#include <algorithm>

namespace gpuready {
namespace {

/// An install that has not ended has written no receipt yet.
Answers answersThatMade(const PythonEnvironment& environment, const Home& home) {
    if (readReceipt(environment)) {
        return answersInReceiptOf(environment);
    }
    for (const Journal& run : allRuns(home)) {
        if (run.opening().contains("framework") && run.outcome() != "undone" &&
            isSamePlace(folderOfRun(run), environment.folder)) {
            return answersFromJson(member<Json>(run.opening(), "answers")).value_or(Answers());
        }
    }
    return {};
}

/// An index that we wrote into pip's settings does not count: it was only the fastest that day.
Result<QString> indexSetByUser(const PythonEnvironment& environment, const Home& home) {
    const QString index = TRY(pipSettingOf(environment, "index-url"));
    const QString ours = ownFilesOf(environment, home).settings.value(pipSettingsFileName());
    return isWebUrl(QUrl(index)) && !ours.contains("= " + index + '\n') ? index : QString();
}

} // namespace

Result<Answers> withOwnSources(Answers given, const PythonEnvironment& environment,
                               const Workspace& workspace) {
    if (!given.indexUrl.isEmpty() || !given.mirror.isEmpty() || !given.bundle.isEmpty()) {
        return given;
    }
    const QString index = TRY(indexSetByUser(environment, workspace.home));
    if (index.isEmpty()) {
        const Answers earlier = answersThatMade(environment, workspace.home);
        given.indexUrl = earlier.indexUrl;
        given.mirror = earlier.mirror;
        given.bundle = earlier.bundle;
        // A bundle tells its environments apart by their names.
        if (!given.bundle.isEmpty() && given.name.isEmpty()) {
            given.name = earlier.name;
        }
        return given;
    }
    // A mirror that the catalog knows also has the CUDA builds.
    const std::vector<Mirror>& mirrors = workspace.catalog.mirrors;
    const auto known = std::ranges::find_if(mirrors, [&](const Mirror& it) {
        return QUrl(it.index).matches(QUrl(index), QUrl::StripTrailingSlash);
    });
    if (known == mirrors.end()) {
        given.indexUrl = index;
    } else {
        given.mirror = known->id;
    }
    return given;
}

} // namespace gpuready
