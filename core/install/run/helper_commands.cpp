#include "core/install/run/helper_commands.h"

#include "core/model/machine/nvml_probe.h"
#include "core/platform/console.h"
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
        return serveAdminWork(arguments[2], arguments.mid(3)) ? 0 : 1;
    }
    if (argc >= 3 && command == updatesCommand) {
        const QCoreApplication application(argc, argv);
        writeTo(Stream::Output, QString::fromUtf8(jsonLine(
                                    answerUpdatesCommand(QCoreApplication::arguments().mid(2)))));
        return 0;
    }
    return std::nullopt;
}

} // namespace gpuready
