#include "core/install/steps/venv_step.h"

#include "core/base/files/files.h"
#include "core/install/steps/relink_venv_step.h"
#include "core/journal/changes.h"
#include "core/python/conda/conda_environment.h"
#include "core/python/environment/activation_scripts.h"
#include "core/python/environment/removal.h"
#include "core/python/environment/venv_files.h"
#include "core/python/environment/venv_module.h"
#include "core/python/packages/shared_files.h"

namespace gpuready {
namespace {

/// The mark is an empty file, because it then appears in one step: a kill cannot leave a temporary
/// file in a folder that is not yet marked as ours.
Result<> markAsOurs(const PythonEnvironment& environment, Journal& journal) {
    TRY(createFolder(journal, environment.folder));
    if (environment.ours) {
        return {};
    }
    TRY(announceChange(journal, VenvStep::traits.name, environment.folder, {}, true));
    QFile mark(environment.ownerMarkPath());
    if (!mark.open(QIODevice::WriteOnly)) {
        return writeFailure(mark);
    }
    return {};
}

} // namespace

VenvStep VenvStep::fromJson(const Json& params) {
    return {params.at("folder").get<QString>(), member<Version>(params, "conda_python"),
            params.at("interpreter").get<QString>(), member<bool>(params, "bundled_pip")};
}

Json VenvStep::toJson() const {
    Json params{{"folder", folder}, {"interpreter", interpreter}, {"bundled_pip", bundledPip}};
    if (!condaPython.isEmpty()) {
        params["conda_python"] = condaPython;
    }
    return params;
}

bool VenvStep::isDone(const Look& look) const {
    const auto environment = PythonEnvironment::at(folder);
    if (!condaPython.isEmpty()) {
        return environment.kind == PythonEnvironment::Kind::Conda &&
               !condaIsUnfinished(environment) && runsItsOwnPython(folder, look.stop);
    }
    return environment.kind == PythonEnvironment::Kind::Venv && !venvIsUnfinished(environment) &&
           runsItsOwnPython(folder, look.stop);
}

Result<> VenvStep::apply(StepContext& context) const {
    TRY(markAsOurs(PythonEnvironment::at(folder), context.journal));
    if (!condaPython.isEmpty()) {
        return makeCondaEnvironment(folder, condaPython, context.supervision);
    }
    const auto environment = PythonEnvironment::at(folder);
    if (!venvIsUnfinished(environment)) {
        return RelinkVenvStep{folder, interpreter}.apply(context);
    }
    // venv writes its files in no fixed order, so the mark says when it has finished.
    TRY(writeFile(environment.ownerMarkPath(), unfinishedVenvMark));
    QStringList options;
    if (!bundledPip) {
        options.append("--without-pip");
    }
    TRY(runVenvModule(interpreter, folder, options, context.supervision.stop));
    TRY(makeActivationSafe(environment));
    OwnFiles own{folder};
    addFilesOfNewEnvironment(own, PythonEnvironment::at(folder));
    TRY(own.save());
    QFile mark(environment.ownerMarkPath());
    if (!mark.resize(0)) {
        return writeFailure(mark);
    }
    return {};
}

Result<> VenvStep::undo(const Json& change, UndoContext& context) {
    const auto environment = PythonEnvironment::at(change.at("where").get<QString>());
    if (!environment.ours) {
        return {};
    }
    TRY(requireLibrariesFree(environment, environment.metadataFolders().keys()));
    const QStringList kept = TRY(removeEnvironment(environment, context.wheels, context.home));
    for (const Message& sentence : keptFileSentences(kept)) {
        context.report.keep(sentence);
    }
    context.report.restored.push_back(
        msg("Removed the environment in %1").with(nativePath(environment.folder)));
    return {};
}

} // namespace gpuready
