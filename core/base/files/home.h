// The places in the folder that holds the program's state.
#pragma once

#include <QString>

namespace gpuready {

/// The folder that holds all of the program's state.
struct Home {
    QString root;

    [[nodiscard]] QString cache() const { return root + "/cache"; }
    [[nodiscard]] QString uvCache() const { return root + "/cache/uv"; }
    /// Small records of the wheels that were built here.
    [[nodiscard]] QString builds() const { return root + "/cache/builds"; }
    [[nodiscard]] QString journals() const { return root + "/journal"; }
    [[nodiscard]] QString logs() const { return root + "/logs"; }
    /// Private Pythons and uv, each in a folder named after its catalog row.
    [[nodiscard]] QString tools() const { return root + "/tools"; }
    [[nodiscard]] QString environments() const { return root + "/envs"; }
    /// Git checkouts and unpacked zips. Editable packages point into them, so they are no cache.
    [[nodiscard]] QString sources() const { return root + "/sources"; }
    /// What the environments in a moved home download as they run. It is the user's, so no cache.
    [[nodiscard]] QString models() const { return root + "/models"; }
    /// The address and the log of each JupyterLab that was started.
    [[nodiscard]] QString notebooks() const { return root + "/notebooks"; }
    /// The packages that runs replaced, for undo.
    [[nodiscard]] QString backups() const { return root + "/backup"; }
    /// Used in place of the system's, if it is there.
    [[nodiscard]] QString temporary() const { return root + "/tmp"; }
    /// One for each environment that a silent run has finished.
    [[nodiscard]] QString markers() const { return root + "/markers"; }
    /// One record for each environment that was set up for every user.
    [[nodiscard]] QString published() const { return root + "/published"; }
    /// A copy of each result that this PC has left for the lab's table.
    [[nodiscard]] QString results() const { return root + "/results"; }
    /// What continues a run after a restart.
    [[nodiscard]] QString continuation() const { return root + "/continue"; }
    [[nodiscard]] QString lockFile() const { return root + "/run.lock"; }
};

} // namespace gpuready
