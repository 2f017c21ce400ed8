#include "core/base/files/files.h"
#include "core/install/steps/step_kinds.h"
#include "core/journal/changes.h"
#include "core/python/environment/venv_files.h"
#include "core/python/packages/pip_settings.h"

#include <algorithm>

namespace gpuready {
namespace {

SettingsChange settingsChangeOf(const Json& params, const Home& home) {
    const auto environment = PythonEnvironment::at(params.at("folder").get<QString>());
    return changeOfSettings(ownFilesOf(environment, home),
                            pipSettingsFor(environment.folder, member<QUrl>(params, "index"),
                                           params.at("constraints").get<QStringList>()));
}

bool settingsAreWritten(const Json& params, StepContext& context) {
    const SettingsChange change = settingsChangeOf(params, context.home);
    return change.leftAlone.isEmpty() &&
           std::ranges::all_of(change.files, [](const FileToWrite& file) {
               return fileContents(file.path) == file.contents;
           });
}

Result<> writeSettings(const Json& params, StepContext& context) {
    const SettingsChange change = settingsChangeOf(params, context.home);
    for (const QString& path : change.leftAlone) {
        context.supervision.report(
            Warning{msg("%1 has your own settings and is left as it is, so pip may replace "
                        "this build.")
                        .with(nativePath(path))});
    }
    for (const FileToWrite& file : change.files) {
        TRY(changeFile(context.journal, file.path, file.contents));
    }
    return {};
}

} // namespace

StepKind pipSettingsKind() {
    return {.isDone = settingsAreWritten, .apply = writeSettings};
}

} // namespace gpuready
