#include "core/install/steps/pip_settings_step.h"

#include "core/base/files/files.h"
#include "core/install/steps/small_files.h"
#include "core/journal/changes.h"
#include "core/python/environment/venv_files.h"
#include "core/python/packages/pip_settings.h"

namespace gpuready {
namespace {

SettingsChange settingsChangeOf(const PipSettingsStep& step, const Home& home) {
    const auto environment = PythonEnvironment::at(step.folder);
    return changeOfSettings(ownFilesOf(environment, home),
                            pipSettingsFor(environment.folder, QUrl(step.index), step.constraints));
}

} // namespace

PipSettingsStep PipSettingsStep::fromJson(const Json& params) {
    return {params.at("folder").get<QString>(), member<QString>(params, "index"),
            params.at("constraints").get<QStringList>()};
}

Json PipSettingsStep::toJson() const {
    return {{"folder", folder}, {"index", textOrNull(index)}, {"constraints", constraints}};
}

bool PipSettingsStep::isDone(const Look& look) const {
    const SettingsChange change = settingsChangeOf(*this, look.home);
    return change.leftAlone.isEmpty() && areWritten(change.files);
}

Result<> PipSettingsStep::apply(StepContext& context) const {
    const SettingsChange change = settingsChangeOf(*this, context.home);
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

} // namespace gpuready
