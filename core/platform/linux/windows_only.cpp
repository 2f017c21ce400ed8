// On Linux, GPU Ready changes nothing outside its own folders and the environment.

#include "core/platform/elevation.h"
#include "core/platform/installers.h"
#include "core/platform/registry_values.h"
#include "core/platform/restart.h"
#include "core/platform/windows_update.h"

#include <unistd.h>

namespace gpuready {

bool isElevated() {
    return geteuid() == 0;
}

bool canElevate() {
    return isElevated();
}

Result<ElevatedProcess> startElevated(const QString& /*program*/,
                                      const QStringList& /*arguments*/) {
    return windowsOnly();
}

Result<Signer> trustedSignerOf(const QString& /*program*/) {
    return windowsOnly();
}

Result<std::optional<quint32>> runInstaller(const QString& /*program*/,
                                            const QString& /*arguments*/,
                                            std::chrono::seconds /*patience*/) {
    return windowsOnly();
}

bool isProgramRunning(const QString& /*fileName*/) {
    return false;
}

std::optional<RegistryValue> readRegistryValue(const QString& /*key*/, const QString& /*name*/) {
    return std::nullopt;
}

Result<> writeRegistryValue(const QString& /*key*/, const QString& /*name*/,
                            const std::optional<RegistryValue>& /*value*/) {
    return windowsOnly();
}

void removeRegistryKeyIfEmpty(const QString& /*key*/) {}

void broadcastVariablesChanged() {}

bool driverAwaitsRestart() {
    return false;
}

Result<> setDriverAwaitsRestart(bool /*awaits*/) {
    return windowsOnly();
}

Result<> restartComputer(std::chrono::seconds /*notice*/) {
    return windowsOnly();
}

std::shared_ptr<void> keepAwake() {
    return {};
}

Result<> runAtLogon(const QString& /*program*/, const QString& /*arguments*/) {
    return windowsOnly();
}

Result<> runAtStartUp(const QString& /*program*/, const QString& /*arguments*/) {
    return windowsOnly();
}

void cancelRunAfterRestart() {}

Result<std::vector<DriverUpdate>>
visitDriverUpdates(bool /*online*/,
                   const std::function<std::optional<bool>(const DriverUpdate&)>& /*hide*/) {
    return windowsOnly();
}

bool updatesAreManaged() {
    return false;
}

} // namespace gpuready
