#include "app/commands/job_commands.h"
#include "core/base/files/files.h"
#include "core/base/files/run_lock.h"
#include "core/base/text/language.h"
#include "core/install/inspect/find_environments.h"
#include "core/model/answers/user_paths.h"
#include "core/platform/start_up.h"
#include "core/repair/doctor/findings_text.h"
#include "core/toolbox/jobs/job_file.h"
#include "core/toolbox/jobs/job_log.h"
#include "core/toolbox/jobs/run_job.h"

#include <QDir>

namespace gpuready {
namespace {

Result<Job> jobTyped(const CommandLine& line) {
    const JobArguments& given = line.job;
    if (line.environment.isEmpty() || given.command.isEmpty() || !given.misplaced.isEmpty()) {
        return fail(Failure::Input, error_code::badArgument,
                    msg("\"run\" needs an environment, then \"--\", then what to run."),
                    msg("For example: gpuready run pytorch -- train.py --epochs 10"));
    }
    const PythonEnvironment environment =
        TRY(findWorkingEnvironment(line.environment, locateHome()));
    const QString logFile = given.logFile.isEmpty()
                                ? QString()
                                : TRY(localPath(anchoredPath(given.logFile, QDir::currentPath())));
    Job job{jobNameFor(given.command),
            QDir::fromNativeSeparators(addressOf(environment)),
            given.command,
            QDir::currentPath(),
            given.restarts,
            given.pauseSeconds,
            logFile,
            line.catalogFile.isEmpty() ? QString() : absolutePath(line.catalogFile)};
    // Now, and not at the next start of the PC or when a failure is to be explained.
    TRY(commandOfJob(job, environment));
    if (!job.catalogFile.isEmpty()) {
        TRY(loadCatalog(job.catalogFile));
    }
    return job;
}

Result<JobOutcome> runShowingOutput(const Job& job, Terminal& terminal) {
    const Home home = locateHome();
    OutputRelay output(terminal.printsJson() ? Stream::Errors : Stream::Output);
    OutputRelay errors(Stream::Errors);
    const bool goToOnePlace =
        terminal.printsJson() || (isTerminal(Stream::Output) && isTerminal(Stream::Errors));
    const auto show = [&](Stream stream, const QByteArray& bytes) {
        (stream == Stream::Output ? output : errors).write(bytes);
    };
    return runJob(job, TRY(findWorkingEnvironment(job.environment, home)), home,
                  {goToOnePlace, show}, terminal.supervision());
}

/// Standard output is the job's own, so in text all of this goes to standard error.
Result<> reportJob(const JobOutcome& outcome, Terminal& terminal) {
    Json json{{"exit_code", outcome.exitCode},
              {"tries", outcome.tries},
              {"seconds", outcome.seconds},
              {"verdict", outcome.verdict ? Json(verdictName(*outcome.verdict)) : Json()},
              {"findings", findingsJson(outcome.findings)},
              {"log", nativePath(outcome.log)}};
    if (!outcome.failure) {
        json["status"] = "ok";
        terminal.result(json, {});
        return {};
    }
    Error failure = *outcome.failure;
    terminal.addToFailure(json);
    if (failure.kind != Failure::Cancelled) {
        terminal.exitWith(outcome.exitCode);
    }
    if (!terminal.printsJson() && !outcome.findings.empty()) {
        terminal.note('\n' + findingsText(outcome.findings));
        failure.hint = msg("The log is %1").with(nativePath(outcome.log));
    }
    return Failed(failure);
}

/// Nobody may be watching, so a failure to start goes to a log too.
Result<> runJobFile(const QString& path, Terminal& terminal) {
    const auto home = homeOfJobFile(path);
    if (home && QFileInfo::exists(home->root)) {
        chooseHome(*home);
    }
    const auto stored = JobFile::read(path);
    if (!stored) {
        std::ignore = terminal.startLog("run");
        return Failed(stored.error());
    }
    useLanguage(stored->language);
    QLockFile lock(path + ".lock");
    const auto outcome = [&]() -> Result<JobOutcome> {
        TRY(requireRightsOfUserOnly());
        TRY(takeRunLock(lock));
        return runShowingOutput(stored->job, terminal);
    }();
    if (outcome) {
        return reportJob(*outcome, terminal);
    }
    if (JobLog log; outcome.error().kind != Failure::Busy && log.open(stored->job, locateHome())) {
        log.note(causeText(outcome.error()) + '\n' + translated(outcome.error().hint));
    }
    return Failed(outcome.error());
}

} // namespace

Result<> runRun(const CommandLine& line, Terminal& terminal) {
    const JobArguments& given = line.job;
    if (given.command.isEmpty() && given.list) {
        return runListJobs(terminal);
    }
    if (given.command.isEmpty() && !given.toRemove.isEmpty()) {
        return runRemoveJob(given.toRemove.toLower(), terminal);
    }
    if (given.command.isEmpty() && !given.jobFile.isEmpty()) {
        return runJobFile(absolutePath(given.jobFile), terminal);
    }
    const Job job = TRY(jobTyped(line));
    return given.atBoot ? runAtBoot(job, given.name.toLower(), terminal)
                        : reportJob(TRY(runShowingOutput(job, terminal)), terminal);
}

} // namespace gpuready
