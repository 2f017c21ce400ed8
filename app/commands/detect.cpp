#include "app/commands/commands.h"
#include "core/base/files/files.h"
#include "core/install/run/workspace.h"

namespace gpuready {
namespace {

QString rows(const Message& label, const QStringList& values) {
    constexpr qsizetype labelWidth = 20;
    QString text;
    QString lead = translated(label);
    for (const QString& value : values.isEmpty() ? QStringList(translated(msg("none"))) : values) {
        text += padded(std::exchange(lead, {}), labelWidth) + value + '\n';
    }
    return text;
}

QStringList ifAny(const QString& value) {
    return value.isEmpty() ? QStringList() : QStringList(value);
}

QStringList mebibytes(std::optional<qint64> size) {
    return ifAny(size ? QString::number(static_cast<double>(*size) / 1024, 'f', 1) + " GiB" : "");
}

QStringList yesOrNo(bool value) {
    return {translated(value ? msg("yes") : msg("no"))};
}

QStringList gpuLines(const std::vector<Gpu>& gpus) {
    QStringList lines;
    for (const Gpu& gpu : gpus) {
        QStringList facts = ifAny(gpu.pciId) + mebibytes(gpu.memoryMib);
        if (!gpu.capability.isEmpty()) {
            facts.append(translated(msg("compute capability %1").with(gpu.capability)));
        }
        if (gpu.problemCode != 0) {
            facts.append(translated(msg("Device Manager code %1").with(gpu.problemCode)));
        }
        lines.append(gpu.name + " (" + facts.join(", ") + ')');
    }
    return lines;
}

QString machineText(const Machine& machine) {
    QStringList toolkits;
    for (const CudaToolkit& toolkit : machine.toolkits) {
        const QString cudnn =
            toolkit.cudnn.isEmpty() ? "" : " (cuDNN " + toolkit.cudnn.text() + ')';
        toolkits.append(toolkit.version.text() + cudnn + "  " + nativePath(toolkit.folder));
    }
    QStringList pythons;
    for (const PythonInstall& python : machine.pythons) {
        pythons.append(python.version.text() + (python.is64Bit ? "" : " (32-bit)") +
                       (python.isConda ? " (conda)" : "") + "  " + nativePath(python.interpreter));
    }
    const bool isWindows = machine.os == OsFamily::Windows;
    const QString system =
        QString(isWindows ? "Windows " : "Linux ") + (machine.isWsl ? "(WSL) " : "");
    QStringList driver = ifAny(machine.driver.text());
    if (!machine.driverProblem.isEmpty()) {
        driver.append(translated(msg("it did not answer (%1)").with(machine.driverProblem)));
    }
    return rows(msg("System"), {system + machine.osVersion}) +
           rows(msg("NVIDIA cards"), gpuLines(machine.gpus)) + rows(msg("NVIDIA driver"), driver) +
           rows(msg("Other cards"), gpuLines(machine.otherGpus)) +
           rows(msg("CUDA Toolkits"), toolkits) + rows(msg("Pythons"), pythons) +
           (isWindows ? rows(msg("Visual C++ runtime"), ifAny(machine.visualCppRuntime.text()))
                      : "") +
           rows(msg("Memory"), mebibytes(machine.memoryMib)) +
           rows(msg("Free disk"), mebibytes(machine.freeDiskMib)) +
           rows(msg("AVX"), yesOrNo(machine.hasAvx)) +
           rows(msg("Administrator"), yesOrNo(machine.canElevate)) +
           rows(msg("Restart pending"), yesOrNo(machine.restartPending));
}

} // namespace

Result<> runDetect(const CommandLine& line, Terminal& terminal) {
    const Machine machine =
        TRY(openWorkspace(line.catalogFile, {}, terminal.supervision().stop)).machine;
    terminal.result(profileJson(machine), machineText(machine));
    return {};
}

} // namespace gpuready
