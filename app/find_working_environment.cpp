#include "app/find_working_environment.h"

#include "core/base/files/files.h"

#include <QFileInfo>

namespace gpuready {

Result<PythonEnvironment> findWorkingEnvironment(const QString& nameOrPath, const Home& home) {
    PythonEnvironment environment = TRY(findEnvironment(nameOrPath, home));
    if (!QFileInfo::exists(environment.interpreter)) {
        return fail(Failure::Input, error_code::pythonDoesNotRun,
                    msg("The Python of %1 does not run.").with(nativePath(environment.folder)),
                    msg("\"gpuready repair\" can fix that."));
    }
    return environment;
}

} // namespace gpuready
