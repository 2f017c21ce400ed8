#include "core/install/run/workspace.h"

#include "core/base/files/files.h"
#include "core/base/log.h"
#include "core/base/threads.h"
#include "core/fetch/http/connection_slot.h"
#include "core/install/plan/cards.h"
#include "core/model/machine/detect.h"
#include "core/python/environment/private_tool.h"

#include <QCoreApplication>

#include <algorithm>

namespace gpuready {
namespace {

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
    for (const Download& download :
         workspace.catalog.downloadsOf(software::python, workspace.machine.os)) {
        if (const auto python = PrivateTool::of(download, workspace.home); python.isUnpacked()) {
            workspace.machine.pythons.push_back({download.version, python.program});
        }
    }
}

} // namespace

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

const Result<Workspace>& Workspaces::with(const QString& catalogFile) {
    if (!opened_.contains(catalogFile)) {
        opened_[catalogFile] = openWorkspace(catalogFile, {}, stop_);
    }
    return opened_[catalogFile];
}

} // namespace gpuready
