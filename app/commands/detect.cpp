#include "app/commands/command_list.h"
#include "core/base/files/files.h"
#include "core/install/run/workspace.h"

namespace gpuready {
namespace {

struct DetectArguments : Arguments {
    QString catalogFile;

    void declare(Flags flags) override { addCatalogFlag(flags, catalogFile); }
};

/// One value a arguments, with the label before the first.
QString rows(const Message& label, QStringList values) {
    constexpr qsizetype labelWidth = 20;
    if (values.isEmpty()) {
        values.append(translated(msg("none")));
    }
    QString text;
    QString lead = translated(label);
    for (const QString& value : values) {
        text += padded(std::exchange(lead, {}), labelWidth) + value + '\n';
    }
    return text;
}

QStringList ifAny(const QString& value) {
    return value.isEmpty() ? QStringList() : QStringList(value);
}

QStringList inGibibytes(std::optional<qint64> mebibytes) {
    if (!mebibytes) {
        return {};
    }
    return {QString::number(static_cast<double>(*mebibytes) / 1024, 'f', 1) + " GiB"};
}

QStringList yesOrNo(bool value) {
    return {translated(value ? msg("yes") : msg("no"))};
}

QStringList gpuLines(const std::vector<Gpu>& gpus) {
    QStringList lines;
    for (const Gpu& gpu : gpus) {
        QStringList facts = ifAny(gpu.pciId) + inGibibytes(gpu.memoryMib);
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

QStringList toolkitLines(const Machine& machine) {
    QStringList lines;
    for (const CudaToolkit& toolkit : machine.toolkits) {
        QString name = toolkit.version.text();
        if (!toolkit.cudnn.isEmpty()) {
            name += " (cuDNN " + toolkit.cudnn.text() + ')';
        }
        lines.append(name + "  " + nativePath(toolkit.folder));
    }
    return lines;
}

QStringList pythonLines(const Machine& machine) {
    QStringList lines;
    for (const PythonInstall& python : machine.pythons) {
        QString name = python.version.text();
        if (!python.is64Bit) {
            name += " (32-bit)";
        }
        if (python.isArm) {
            name += " (ARM64)";
        }
        if (python.isConda) {
            name += " (conda)";
        }
        lines.append(name + "  " + nativePath(python.interpreter));
    }
    return lines;
}

QString machineText(const Machine& machine) {
    const bool isWindows = machine.os == OsFamily::Windows;
    QString system = isWindows ? "Windows " : "Linux ";
    if (machine.isWsl) {
        system += "(WSL) ";
    }
    QStringList driver = ifAny(machine.driver.text());
    if (!machine.driverProblem.isEmpty()) {
        driver.append(translated(msg("it did not answer (%1)").with(machine.driverProblem)));
    }
    QString text = rows(msg("System"), {system + machine.osVersion});
    text += rows(msg("NVIDIA cards"), gpuLines(machine.gpus));
    if (!machine.switchedOffGpus.empty()) {
        text += rows(msg("Switched off"), gpuLines(machine.switchedOffGpus));
    }
    text += rows(msg("NVIDIA driver"), driver);
    text += rows(msg("Other cards"), gpuLines(machine.otherGpus));
    text += rows(msg("CUDA Toolkits"), toolkitLines(machine));
    text += rows(msg("Pythons"), pythonLines(machine));
    if (isWindows) {
        text += rows(msg("Visual C++ runtime"), ifAny(machine.visualCppRuntime.text()));
        text += rows(msg("Smart App Control"), yesOrNo(machine.hasSmartAppControl));
    }
    text += rows(msg("Memory"), inGibibytes(machine.memoryMib));
    text += rows(msg("Free disk"), inGibibytes(machine.freeDiskMib));
    text += rows(msg("AVX"), yesOrNo(machine.hasAvx));
    text += rows(msg("Administrator"), yesOrNo(machine.canElevate));
    text += rows(msg("Restart pending"), yesOrNo(machine.restartPending));
    return text;
}

Result<> runDetect(const DetectArguments& arguments, Terminal& terminal) {
    const Machine machine =
        TRY(openWorkspace(arguments.catalogFile, {}, terminal.supervision().stop)).machine;
    terminal.result(profileJson(machine), machineText(machine));
    return {};
}

} // namespace

Subcommand detectSubcommand() {
    return makeSubcommand("detect", msg("Describes this PC"), runDetect);
}

} // namespace gpuready
