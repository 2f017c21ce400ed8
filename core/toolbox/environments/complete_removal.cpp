#include "core/toolbox/environments/complete_removal.h"

#include "core/base/files/files.h"
#include "core/lab/silent/leave_result.h"
#include "core/python/environment/removal.h"
#include "core/toolbox/editors/editors.h"
#include "core/toolbox/environments/every_user.h"
#include "core/toolbox/jobs/start_up_jobs.h"
#include "core/toolbox/notebook/notebook_server.h"

namespace gpuready {

Message Removal::headline() const {
    return msg("Removed the environment in %1").with(nativePath(folder));
}

std::vector<Message> Removal::details() const {
    std::vector<Message> sentences = alsoRemoved;
    std::ranges::copy(keptFileSentences(keptFiles), std::back_inserter(sentences));
    std::ranges::copy(warnings, std::back_inserter(sentences));
    return sentences;
}

Result<Removal> removeCompletely(const PythonEnvironment& environment, const Home& home) {
    if (!notebookServersOf(environment, home).empty()) {
        return fail(Failure::Input, error_code::notebookRunning,
                    msg("JupyterLab is running on %1.").with(nativePath(environment.folder)),
                    msg("Save your notebooks, choose File, then Shut Down, and try again."));
    }
    const QStringList keptFiles = TRY(removeOwnEnvironment(environment, home));
    Removal removal{environment.folder, keptFiles};
    for (const auto& result :
         {removeJupyterKernel(environment), removeTerminalShortcut(home, environment),
          removeStartUpJobsOf(home, environment)}) {
        if (result) {
            std::ranges::copy(*result, std::back_inserter(removal.alsoRemoved));
        } else {
            removal.warnings.push_back(result.error().message);
        }
    }
    withdrawRemovedEnvironments();
    addNew(removal.warnings, {reportRemovedEnvironments(home, environment.folder)});
    return removal;
}

} // namespace gpuready
