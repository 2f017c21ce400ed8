// This PC's files in a folder of results: one for each environment, however many runs there are.
#pragma once

#include "core/base/files/home.h"
#include "core/lab/fleet/run_result.h"

#include <vector>

namespace gpuready {

/// The home has a copy of each, since a share may let a PC write but not read. Every function may
/// hang for as long as the share does.
class OwnResults {
public:
    OwnResults(const Home& home, QString folder);

    /// Each folder that this home has left results in.
    [[nodiscard]] static std::vector<OwnResults> of(const Home& home);

    /// In place of the earlier result of the same environment.
    [[nodiscard]] Result<> leave(const RunResult& result) const;

    /// Reports those as removed that were fine and are gone, and the one in `environment`.
    [[nodiscard]] Result<> noteRemoved(const QString& environment) const;

    /// The folder has a result that asked for a restart, of which the home knows nothing.
    [[nodiscard]] bool showRestoredDisk() const;

private:
    struct Slot {
        int number = 0;
        RunResult result;
    };

    [[nodiscard]] std::vector<Slot> takenSlots() const;
    [[nodiscard]] Result<> write(const RunResult& result, int slot) const;

    QString folder_;
    QString copies_;
    QString computer_;
};

} // namespace gpuready
