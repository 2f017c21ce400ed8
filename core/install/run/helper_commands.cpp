#include "core/install/run/helper_commands.h"

#include "core/model/machine/nvml_probe.h"
#include "core/platform/console.h"
#include "core/platform/elevation.h"
#include "core/platform/registry_values.h"
#include "core/system/nvidia/search_path.h"
#include "core/system/worker/admin_worker.h"
#include "core/system/worker/driver_updates.h"

#include <QCoreApplication>

namespace gpuready {

std::optional<int> runHelperCommand(int& argc, char** argv) {
    const QString command = argc > 1 ? argv[1] : "";
    if (argc == 2 && command == nvmlProbeCommand) {
        writeTo(Stream::Output, QString::fromUtf8(jsonLine(queryNvml())));
        return 0;
    }
    if (argc >= 3 && command == workerCommand) {
        const QCoreApplication application(argc, argv);
        const QStringList arguments = QCoreApplication::arguments();
        return isElevated() && serveAdminWork(arguments[2], arguments.mid(3)) ? 0 : 1;
    }
    if (argc >= 3 && command == updatesCommand) {
        const QCoreApplication application(argc, argv);
        writeTo(Stream::Output, QString::fromUtf8(jsonLine(
                                    answerUpdatesCommand(QCoreApplication::arguments().mid(2)))));
        return 0;
    }
    // Setup's own strings are too short to hold a long PATH whole.
    if (argc == 2 && (command == "add-to-path" || command == "remove-from-path")) {
        const QCoreApplication application(argc, argv);
        const QString folder = QCoreApplication::applicationDirPath();
        return setOnSearchPath(userVariablesKey, "Path", folder, command == "add-to-path") ? 0 : 1;
    }
    return std::nullopt;
}

} // namespace gpuready
