#pragma once

#include "core/install/plan/request.h"

namespace gpuready {

struct WantedCompanion {
    QString package;
    QList<Version> versions; ///< The first that a mirror has is taken.
    bool optional = false;
};

/// One build of one patch release, as it is on one operating system.
struct Candidate {
    QString package;
    Version version;
    QString build;
    Version cuda;
    Version cudnn;
    QList<Version> kernels;
    Version driverFloor;
    Version oldestPython;
    Version newestPython;
    std::vector<WantedCompanion> companions;
    QStringList pins;     ///< It does not work without these.
    QStringList softPins; ///< Only some of its tools need these, so a user's own pins win.
    std::vector<Message> warnings;

    QString wheelSource;
    bool buildInVersion = false;
    QString indexBuild; ///< What the package index has under the plain version.

    [[nodiscard]] bool isCpu() const { return cuda.isEmpty(); }
    /// Code built for X.y runs on X.z when z ≥ y. Compiling PTX at start-up is not counted: it
    /// takes many minutes, and fails inside cuDNN.
    [[nodiscard]] bool hasKernelsFor(const Version& capability) const;
    [[nodiscard]] bool runsOnPython(const Version& python) const;
    /// By its CUDA, build and Python.
    [[nodiscard]] bool allowedBy(const Request& request) const;
    /// "2.14.1+cu126" where wheels are named so.
    [[nodiscard]] QString wheelVersion(const Version& of) const;
    /// Any build computes on the CPU, but only the right one on the card.
    [[nodiscard]] bool indexBuildWillDo() const { return isCpu() || indexBuild == build; }
};

/// Every build of every release that the request's versions allow, best first. The request's
/// CUDA, build and Python are not applied.
[[nodiscard]] std::vector<Candidate> candidatesFor(const Request& request, OsFamily os,
                                                   const Catalog& catalog);

} // namespace gpuready
