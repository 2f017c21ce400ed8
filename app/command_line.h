#pragma once

#include "app/arguments/environment_arguments.h"
#include "app/arguments/job_arguments.h"
#include "app/arguments/measure_arguments.h"
#include "core/install/run/continuation.h"

namespace gpuready {

struct CommandLine {
    QString command;  ///< With its own sub-command, if it has them: "cuda use".
    QString helpText; ///< Set when help or the version is all that was asked for.
    bool yes = false;
    bool silent = false;
    bool dryRun = false;
    bool overwrite = false;
    bool fromDownloads = false;

    QString answersFile;
    Json answerFlags = Json::object(); ///< By the answer key that each overrides.
    QString catalogFile;
    QStringList machineFiles;
    bool machineWide = false;

    QString environment; ///< verify, doctor, explain, repair, report
    QString errorFile;   ///< explain, report
    bool deep = false;
    QStringList onlyCauses;   ///< repair
    bool opensRepair = false; ///< The wizard.
    QStringList urls;         ///< download
    QString sha256;
    QString output;
    QString path;      ///< answers, bundle, fleet
    QStringList cards; ///< bundle create
    QString program;
    QString csvFile; ///< fleet
    QString htmlFile;
    QString cudaVersion;     ///< cuda use
    bool allDrivers = false; ///< updates
    QString homeToResume;    ///< resume
    QStringList tuning;      ///< tune
    MeasureArguments measure;
    EnvironmentArguments environments;
    JobArguments job;

    /// The answer file, if any, with the flags laid over it.
    [[nodiscard]] Result<Answers> answers() const;
    /// Those answers, or after a restart those of the run to continue. Nothing if that run is gone.
    [[nodiscard]] Result<std::optional<Continuation>> wizardStart() const;
};

/// Those before "--". What follows belongs to the user's script.
[[nodiscard]] QStringList ownArguments(const QStringList& arguments);
/// `arguments` is without the program's name.
[[nodiscard]] Result<CommandLine> parseCommandLine(const QStringList& arguments);
/// The wizard has no commands, and takes the flags that `install` takes for its answers.
[[nodiscard]] Result<CommandLine> parseWizardCommandLine(const QStringList& arguments);

} // namespace gpuready
