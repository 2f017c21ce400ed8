#include "core/platform/display_adapters.h"

#include "core/base/files/files.h"
#include "core/platform/linux/sysfs.h"

#include <QDir>

#include <dlfcn.h>

namespace gpuready {

std::vector<DisplayAdapter> displayAdaptersInSysfs(const QString& sysfs) {
    const auto valueOf = [](const QString& path) {
        return QString::fromLatin1(fileContents(path)).trimmed().remove("0x");
    };
    const auto driver = Version::parse(valueOf(sysfs + "/module/nvidia/version"));
    std::vector<DisplayAdapter> adapters;
    const QDir devices(sysfs + "/bus/pci/devices");
    for (const QString& address : devices.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString device = devices.filePath(address);
        const QString classCode = valueOf(device + "/class");
        if (!classCode.startsWith("0300") && !classCode.startsWith("0302")) {
            continue;
        }
        const bool usesNvidia = QFileInfo(device + "/driver").symLinkTarget().endsWith("/nvidia");
        adapters.push_back(
            {.pciId = valueOf(device + "/vendor") + ':' + valueOf(device + "/device"),
             .nvidiaDriver = usesNvidia ? driver.value_or(Version()) : Version()});
    }
    return adapters;
}

std::vector<DisplayAdapter> displayAdapters() {
    return displayAdaptersInSysfs("/sys");
}

std::vector<DisplayAdapter> rememberedDisplayAdapters() {
    return displayAdapters();
}

std::function<void*(const char*)> loadNvml() {
    // WSL2 mounts the Windows driver's libraries in a folder that is not always searched.
    for (const char* name : {"libnvidia-ml.so.1", "/usr/lib/wsl/lib/libnvidia-ml.so.1"}) {
        if (void* library = dlopen(name, RTLD_NOW)) {
            return [library](const char* function) { return dlsym(library, function); };
        }
    }
    return {};
}

} // namespace gpuready
