#include "core/install/steps/small_files.h"

#include "core/base/files/files.h"
#include "core/python/environment/removal.h"
#include "core/python/environment/venv_files.h"

#include <algorithm>

namespace gpuready {

bool areWritten(const std::vector<FileToWrite>& files) {
    return std::ranges::all_of(
        files, [](const FileToWrite& file) { return fileContents(file.path) == file.contents; });
}

Result<> writeOwnFiles(const PythonEnvironment& environment, const std::vector<FileToWrite>& files,
                       StepContext& context) {
    for (const QString& copy :
         TRY(changeOwnFiles(context.journal, ownFilesOf(environment, context.home), files))) {
        context.supervision.report(Warning{keptFileSentences({copy}).front()});
    }
    return {};
}

} // namespace gpuready
