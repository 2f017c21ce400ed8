#include "core/install/prepare/usable_folder.h"

#include "core/base/files/files.h"
#include "core/model/answers/user_paths.h"
#include "core/python/conda/conda_environment.h"
#include "core/python/environment/activation_scripts.h"
#include "core/python/environment/receipt.h"

#include <QFileInfo>

namespace gpuready {
namespace {

Failed condasBase(const QString& folder) {
    return fail(Failure::Input, error_code::condaBase,
                msg("%1 is conda's base environment. A change there could break conda itself.")
                    .with(nativePath(folder)),
                msg("Choose another conda environment, or set up a new environment."));
}

} // namespace

Result<> requireUsableFolder(const Answers& answers) {
    const QString folder = nativePath(TRY(localPath(answers.dir)));
    const auto environment = PythonEnvironment::at(answers.dir);
    if (const QFileInfo place(answers.dir); place.isSymbolicLink() && !place.exists()) {
        return fail(Failure::Input, error_code::badPath,
                    msg("%1 is a link to %2, which is not there.")
                        .with(folder, nativePath(place.symLinkTarget())),
                    msg("Connect its drive or make that folder, or choose another with --dir."));
    }
    if (answers.environment == Answers::Environment::Existing) {
        if (environment.kind == PythonEnvironment::Kind::None) {
            return fail(Failure::Input, error_code::notAVenv,
                        msg("There is no Python environment in %1.").with(folder),
                        msg("Name the folder that holds pyvenv.cfg or conda-meta, or set up a new "
                            "environment."));
        }
        if (environment.isCondaBase()) {
            return condasBase(answers.dir);
        }
    } else if (environment.isCondaBase() && !environment.ours) {
        return condasBase(answers.dir);
    } else if (answers.environment == Answers::Environment::Conda && environment.ours &&
               environment.kind == PythonEnvironment::Kind::Venv) {
        return fail(Failure::Input, error_code::folderHasVenv,
                    msg("%1 has a venv, which cannot become a conda environment.").with(folder),
                    msg("Choose a new or empty folder."));
    } else if (QFileInfo(answers.dir).isDir() && !environment.ours && !isEmptyFolder(answers.dir)) {
        return fail(Failure::Input, error_code::folderNotEmpty,
                    msg("%1 is not empty, and GPU Ready did not make it.").with(folder),
                    environment.kind != PythonEnvironment::Kind::None
                        ? msg("Choose a new or empty folder. To install into this environment, set "
                              "\"environment\" to \"existing\".")
                        : msg("Choose a new or empty folder."));
    }
    if (environment.kind == PythonEnvironment::Kind::None) {
        TRY(requireActivatable(answers.dir));
    }
    // A finished environment may need no change, and the test would touch its folder.
    if (readReceipt(environment)) {
        return {};
    }
    return requireWritable(answers.dir);
}

Result<QString> condaNeededBy(const Answers& answers) {
    const auto environment = PythonEnvironment::at(answers.dir);
    if (answers.environment != Answers::Environment::Conda ||
        (environment.kind == PythonEnvironment::Kind::Conda && readReceipt(environment))) {
        return QString();
    }
    if (!answers.bundle.isEmpty()) {
        return fail(Failure::Input, error_code::notSupported,
                    msg("A conda environment cannot be made from a bundle, because conda needs its "
                        "channels."),
                    msg("Set \"environment\" to \"venv\"."));
    }
    const QString root = qEnvironmentVariable("MAMBA_ROOT_PREFIX");
    if (!root.isEmpty() && absolutePath(root) == answers.dir) {
        return condasBase(answers.dir);
    }
    return requireConda(answers.dir);
}

} // namespace gpuready
