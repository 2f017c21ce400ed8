#include "core/engine/workspace.h"

#include "core/base/files.h"
#include "core/base/log.h"
#include "core/base/threads.h"
#include "core/download/connection_slot.h"
#include "core/machine/detect.h"
#include "core/plan/cards.h"
#include "core/platform/folders.h"
#include "core/platform/text_file.h"
#include "core/python/child_process.h"
#include "core/python/private_tool.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace gpuready {
namespace {

/// Room for a CUDA environment and its downloads, with some to spare.
constexpr qint64 comfortableRoom = 15'000'000'000;

QString& chosenHome() {
    static QString root = qEnvironmentVariable("GPUREADY_HOME");
    return root;
}

bool& isForEveryUser() {
    static bool chosen = false;
    return chosen;
}

void nameCards(Workspace& workspace) {
    Machine& machine = workspace.machine;
    for (auto* gpus : {&machine.gpus, &machine.otherGpus}) {
        for (Gpu& gpu : *gpus) {
            gpu.name = gpuName(gpu, workspace.catalog);
            if (gpu.isNvidia() && gpu.capability.isEmpty()) {
                gpu.capability = workspace.catalog.capabilityOfDevice(gpu.device());
            }
        }
    }
}

void addPrivatePythons(Workspace& workspace) {
    for (const Download& download : workspace.catalog.downloadsOf("python", workspace.machine.os)) {
        if (const auto python = PrivateTool::of(download, workspace.home); python.isUnpacked()) {
            workspace.machine.pythons.push_back({download.version, python.program});
        }
    }
}

QString movedToPath(const Home& home) {
    return home.root + "/moved-to.txt";
}

Home usualHome() {
    if (!chosenHome().isEmpty()) {
        return {absolutePath(chosenHome())};
    }
    const QStringList candidates = homeCandidates();
    const auto inUse =
        std::ranges::find_if(candidates, [](const QString& it) { return QFileInfo::exists(it); });
    if (inUse != candidates.end() || candidates.size() == 1) {
        return {inUse != candidates.end() ? *inUse : candidates.first()};
    }
    std::pair<qint64, QString> roomiest{-1, candidates.last()};
    for (const QString& candidate : candidates) {
        const qint64 room = std::min(freeBytes(candidate).value_or(0), comfortableRoom);
        if (room > roomiest.first && requireWritable(candidate)) {
            roomiest = {room, candidate};
        }
    }
    return {roomiest.second};
}

} // namespace

void chooseHome(const Home& home) {
    chosenHome() = home.root;
}

Home locateHome() {
    const Home usual = usualHome();
    const QString moved = QDir::cleanPath(decodeText(fileContents(movedToPath(usual))).trimmed());
    // Its drive may have been unplugged.
    return QDir::isAbsolutePath(moved) && QFileInfo(moved).isDir() ? Home{moved} : usual;
}

void workForEveryUser() {
    isForEveryUser() = true;
    if (chosenHome().isEmpty()) {
        chosenHome() = machineHomeFolder();
    }
}

Home homeAt(const QString& location) {
    const bool isHome = location == usualHome().root ||
                        QFileInfo(location).fileName().startsWith("GPUReady", Qt::CaseInsensitive);
    return {isHome ? location : QDir(location).filePath("GPUReady")};
}

Result<> enterHome(const Home& home, bool isChosen) {
    TRY(makeOwnFolder(home.root));
    TRY(isChosen ? makeFolder(home.temporary()) : Result<>());
    useTemporaryFolder(QFileInfo(home.temporary()).isDir() ? home.temporary() : QString());
    return {};
}

Result<> rememberHome(const Home& home) {
    const Home usual = usualHome();
    if (home.root == usual.root) {
        QFile::remove(movedToPath(usual));
        return {};
    }
    return writeFile(movedToPath(usual), nativePath(home.root).toUtf8());
}

Workspace movedTo(Workspace workspace, const Home& home) {
    std::erase_if(workspace.machine.pythons, [&](const PythonInstall& it) {
        return it.interpreter.startsWith(workspace.home.tools() + '/');
    });
    workspace.home = home;
    addPrivatePythons(workspace);
    return workspace;
}

Result<QString> startLogAtHome(const QString& command) {
    const Home home = locateHome();
    if (auto writable = requireWritable(home.root); !writable) {
        writable.error().hint = msg("Set GPUREADY_HOME to a folder that you may write in.");
        return Failed(writable.error());
    }
    TRY(enterHome(home));
    QString path = startLog(home.logs(), command);
    logCommandLine("GPU Ready " GPUREADY_VERSION ":", QCoreApplication::arguments());
    return path;
}

Result<Workspace> openWorkspace(const QString& catalogFile, const QString& profileFile,
                                const std::stop_token& stop) {
    Workspace workspace{locateHome(), {}, {}, profileFile.isEmpty()};
    // Side by side, since detecting is mostly waiting for the driver and the Pythons.
    Result<Catalog> catalog;
    Result<Machine> machine;
    forEachInParallel(2, 2, [&](std::size_t task) {
        if (task == 1) {
            catalog = loadCatalog(catalogFile);
        } else {
            machine = workspace.isThisPc
                          ? detectMachine(QCoreApplication::applicationFilePath(),
                                          workspace.home.root, isForEveryUser(), stop)
                          : readProfile(profileFile);
        }
    });
    workspace.catalog = TRY(std::move(catalog));
    workspace.machine = TRY(std::move(machine));
    limitConnections(workspace.catalog.connectionLimits);
    if (workspace.isThisPc) {
        nameCards(workspace);
        addPrivatePythons(workspace);
    }
    logLine("machine: " + QString::fromUtf8(jsonLine(profileJson(workspace.machine))));
    return workspace;
}

} // namespace gpuready
