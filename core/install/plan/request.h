// All that is asked of one environment, gathered from every source. It is what the planner reads.
#pragma once

#include "core/model/answers/answers.h"
#include "core/model/machine/machine.h"
#include "core/model/project/project.h"

namespace gpuready {

/// The framework that an environment has before a run.
struct InstalledBuild {
    QString package;
    Version version; ///< With its local tag, if it has one.
    QString build;   ///< "cu126" or "cpu". Empty where nothing says.
    bool usedCard = false;
    bool isThere = false; ///< Otherwise only the environment's receipt names it.
    bool yieldsToUsersWheel = false;
    QList<Version> kernels; ///< As its binaries show them. Empty if they cannot be read.
};

struct Request {
    /// Those that were given, with what they leave open filled in: the lines of the project or the
    /// export are among the packages, and the folder and the environment's Python are named.
    Answers answers;
    QMap<QString, InstalledBuild> installed; ///< By framework.
    /// Package → its .dist-info in an environment that this one replaces.
    QMap<QString, QString> carriedPackages;
    QStringList replacedPackages; ///< Installed anew, even if their versions stay the same.
    /// A framework that only helps the first one is installed as any other package would be.
    bool leavesHelpersPlain = false;
    std::vector<PythonInstall> pythons; ///< Those that it names, which detecting may not find.
    Version environmentsPython;         ///< Empty unless the environment is there already.
    bool hasWorkingPython = false;      ///< And that Python runs.
    /// Empty if none was named. Its requirements are among the answers' packages.
    Project project;
    QDate asOf;                 ///< The day whose versions are wanted. Invalid for today's.
    bool isDateSettled = false; ///< Otherwise the index may still tell it, from the pins.
    QStringList broughtAlong;   ///< Lines for packages that the requirements are known to bring.
    QString modelCache; ///< Where it is to keep downloaded models. Empty for the usual folders.
    std::vector<Message> warnings; ///< About the sources.
};

} // namespace gpuready
