// This PC, the catalog and the home folder, loaded once.
#pragma once

#include "core/install/run/homes.h"
#include "core/model/catalog/catalog.h"
#include "core/model/machine/machine.h"

#include <map>
#include <stop_token>

namespace gpuready {

/// What a face loads once, and then plans against as often as the answers change.
struct Workspace {
    Home home;
    Catalog catalog;
    Machine machine;
    bool isThisPc = true;
};

/// The same PC, with another home and that home's private Pythons.
[[nodiscard]] Workspace movedTo(Workspace workspace, const Home& home);
/// Makes the home folder and starts a log there. Gives the log's path.
[[nodiscard]] Result<QString> startLogAtHome(const QString& command);

/// Detects this PC, unless `profileFile` describes another. Either file may be empty.
[[nodiscard]] Result<Workspace>
openWorkspace(const QString& catalogFile, const QString& profileFile, const std::stop_token& stop);

/// This PC, opened once for each catalog. Environments that wait for a restart may each have one.
class Workspaces {
public:
    explicit Workspaces(std::stop_token stop = {}) : stop_(std::move(stop)) {}

    [[nodiscard]] const Result<Workspace>& with(const QString& catalogFile);

private:
    std::stop_token stop_;
    std::map<QString, Result<Workspace>> opened_;
};

} // namespace gpuready
