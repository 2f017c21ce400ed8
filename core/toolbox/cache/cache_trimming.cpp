#include "core/toolbox/cache/cache_trimming.h"

#include "core/base/files/files.h"
#include "core/base/log.h"
#include "core/install/inspect/known_environments.h"
#include "core/python/environment/environment.h"
#include "core/toolbox/cache/cache_cleaning.h"

namespace gpuready {

Result<> trimCache(const Home& home, const std::stop_token& stop) {
    qint64 allowed = 0;
    for (const QString& folder : knownEnvironmentFolders(home)) {
        if (PythonEnvironment::at(folder).kind != PythonEnvironment::Kind::None) {
            allowed += bytesUnder(folder);
        }
    }
    // Downloads go much sooner, since unpacked wheels share their large files with the
    // environments.
    for (const auto& [kind, limit] :
         {std::pair("downloads", allowed / 2), std::pair("uv", allowed)}) {
        if (bytesUnder(home.cache()) <= limit) {
            continue;
        }
        logLine(QString("the cache is large beside the environments; cleaning ") + kind);
        TRY(cleanCache(home, {{kind}}, stop));
    }
    return {};
}

} // namespace gpuready
