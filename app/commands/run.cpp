#include "app/commands/command_list.h"
#include "app/find_working_environment.h"
#include "app/result_text.h"
#include "core/base/files/files.h"
#include "core/base/files/run_lock.h"
#include "core/base/text/language.h"
#include "core/base/text/secrets.h"
#include "core/install/inspect/find_environments.h"
#include "core/install/run/workspace.h"
#include "core/model/answers/user_paths.h"
#include "core/platform/start_up.h"
#include "core/repair/doctor/findings_text.h"
#include "core/toolbox/jobs/job_file.h"
#include "core/toolbox/jobs/job_log.h"
#include "core/toolbox/jobs/run_job.h"
#include "core/toolbox/jobs/start_up_jobs.h"

#include <QDir>

namespace gpuready {
namespace {

struct RunArguments : Arguments {
    QString environment;
    QStringList command;   ///< All that follows "--".
    QStringList misplaced; ///< A command that was given without "--".
    int restarts = 0;
    int pauseSeconds = 10;
    QString logFile;
    bool atBoot = false;
    QString name;
    bool list = false;
    QString toRemove;
    QString jobFile;
    QString catalogFile;

    void declare(Flags flags) override {
        const Flag environmentFlag =
            flags.addText("ENV", "", environment, msg("The environment's folder"));
        flags.addTexts(
            "COMMAND", "", misplaced,
            msg("After \"--\": a script, -m and a module, or a program, with its arguments"));
        flags
            .addNumber("--restarts", "N", restarts,
                       msg("Starts it again after a failure, up to this many times"))
            .wholeNumberFrom(0, mostRestarts)
            .needs(environmentFlag);
        flags
            .addNumber("--pause", "SECONDS", pauseSeconds,
                       msg("The wait before each restart; 10 by default"))
            .wholeNumberFrom(0, longestPauseSeconds)
            .needs(environmentFlag);
        flags.addText("--log", "FILE", logFile, msg("Adds the output to this file"))
            .needs(environmentFlag);
        const Flag atBootFlag =
            flags
                .addSwitch("--at-boot", atBoot,
                           msg("Runs it each time that the PC starts, instead of now"))
                .needs(environmentFlag);
        flags.addText("--name", "NAME", name, msg("What to call that start-up job"))
            .needs(atBootFlag);
        const Flag listFlag = flags.addSwitch("--list", list, msg("Lists the start-up jobs"))
                                  .excludes(environmentFlag);
        const Flag removeFlag =
            flags.addText("--remove", "NAME", toRemove, msg("Removes a start-up job"))
                .excludes(environmentFlag)
                .excludes(listFlag);
        flags.addText("--job", "FILE", jobFile, msg("Runs a start-up job's file now"))
            .excludes(environmentFlag)
            .excludes(listFlag)
            .excludes(removeFlag);
        addCatalogFlag(flags, catalogFile);
    }

    QStringList* wordsAfterDashes() override { return &command; }
};

Result<Job> jobTyped(const RunArguments& arguments) {
    if (arguments.environment.isEmpty() || arguments.command.isEmpty() ||
        !arguments.misplaced.isEmpty()) {
        return fail(Failure::Input, error_code::badArgument,
                    msg("\"run\" needs an environment, then \"--\", then what to run."),
                    msg("For example: gpuready run pytorch -- train.py --epochs 10"));
    }
    const PythonEnvironment environment =
        TRY(findWorkingEnvironment(arguments.environment, locateHome()));
    QString logFile;
    if (!arguments.logFile.isEmpty()) {
        logFile = TRY(localPath(anchoredPath(arguments.logFile, QDir::currentPath())));
    }
    QString catalogFile;
    if (!arguments.catalogFile.isEmpty()) {
        catalogFile = absolutePath(arguments.catalogFile);
    }
    Job job{jobNameFor(arguments.command),
            QDir::fromNativeSeparators(addressOf(environment)),
            arguments.command,
            QDir::currentPath(),
            arguments.restarts,
            arguments.pauseSeconds,
            logFile,
            catalogFile};
    // A bad command or catalog is refused now, while the user is there to see it.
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
        OutputRelay& relay = stream == Stream::Output ? output : errors;
        relay.write(bytes);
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
    const auto ranAgain = runAgainWithRightsOfUserOnly();
    if (const auto exitCode = ranAgain.value_or(std::nullopt)) {
        terminal.exitWith(*exitCode);
        return {};
    }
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
        if (!ranAgain) {
            return Failed(ranAgain.error());
        }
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

Json startUpJobJson(const StartUpJob& found) {
    const QMap<StartsAt, QString> names{
        {StartsAt::Never, "never"}, {StartsAt::SignIn, "sign-in"}, {StartsAt::Boot, "boot"}};
    const Job& job = found.stored.job;
    return {{"name", job.name},
            {"starts", names[found.starts]},
            {"environment", nativePath(job.environment)},
            {"command", commandWithoutSecrets(job.command)},
            {"folder", nativePath(job.folder)},
            {"restarts", job.restarts},
            {"file", nativePath(found.file)},
            {"registered_as", startUpPlaceOf(job.name)},
            {"last_log", textOrNull(nativePath(found.lastLog))},
            {"problem", found.problem.isEmpty() ? Json() : Json(translated(found.problem))}};
}

QString whenJobRuns(const StartUpJob& found) {
    const QString& name = found.stored.job.name;
    if (!found.problem.isEmpty()) {
        return name + ": " + translated(found.problem) + '\n';
    }
    const Message when = found.starts == StartsAt::Boot
                             ? msg("The job \"%1\" runs each time that this PC starts.")
                             : msg("The job \"%1\" runs each time that you sign in.");
    return translated(when.with(name)) + '\n';
}

Result<> runAtBoot(const Job& job, const QString& name, Terminal& terminal) {
    TRY(terminal.startLog("run"));
    const Home home = locateHome();
    Job named = job;
    if (!name.isEmpty()) {
        named.name = name;
    }
    const bool changed = TRY(addStartUpJob(home, named, !name.isEmpty()));
    const StartUpJob added = startUpJobNamed(home, named.name);
    const std::vector<Message> advice = startUpAdvice(added.starts);
    QString text = whenJobRuns(added) + sentencesText("! ", advice);
    text += translated(msg("It has not been started now. To remove it: gpuready run --remove %1")
                           .with(named.name)) +
            '\n';
    terminal.result({{"status", "ok"},
                     {"changed", changed},
                     {"job", startUpJobJson(added)},
                     {"warnings", translated(advice)}},
                    text);
    return {};
}

Result<> runListJobs(Terminal& terminal) {
    const Home home = locateHome();
    Json jobs = Json::array();
    QString text;
    for (const QString& name : jobNamesIn(home)) {
        const StartUpJob found = startUpJobNamed(home, name);
        const Job& job = found.stored.job;
        jobs.push_back(startUpJobJson(found));
        text += whenJobRuns(found);
        if (!job.command.isEmpty()) {
            text += "  " + nativePath(job.folder) + "> " +
                    commandWithoutSecrets(job.command).join(' ') + "\n  " +
                    translated(msg("Environment: %1").with(nativePath(job.environment))) + '\n';
        }
        if (!found.lastLog.isEmpty()) {
            text += "  " + translated(msg("The log is %1").with(nativePath(found.lastLog))) + '\n';
        }
    }
    if (jobs.empty()) {
        text = translated(msg("There are no start-up jobs.")) + '\n';
    }
    terminal.result({{"jobs", jobs}}, text);
    return {};
}

Result<> runRemoveJob(const QString& name, Terminal& terminal) {
    TRY(terminal.startLog("run"));
    TRY(removeStartUpJob(locateHome(), name));
    terminal.result(
        {{"status", "ok"}, {"changed", true}},
        translated(
            msg("The job \"%1\" will not start again. If it is running now, it keeps running.")
                .with(name)) +
            '\n');
    return {};
}

Result<> runRun(const RunArguments& arguments, Terminal& terminal) {
    if (arguments.command.isEmpty() && arguments.list) {
        return runListJobs(terminal);
    }
    if (arguments.command.isEmpty() && !arguments.toRemove.isEmpty()) {
        return runRemoveJob(arguments.toRemove.toLower(), terminal);
    }
    if (arguments.command.isEmpty() && !arguments.jobFile.isEmpty()) {
        return runJobFile(absolutePath(arguments.jobFile), terminal);
    }
    const Job job = TRY(jobTyped(arguments));
    if (arguments.atBoot) {
        return runAtBoot(job, arguments.name.toLower(), terminal);
    }
    return reportJob(TRY(runShowingOutput(job, terminal)), terminal);
}

} // namespace

Subcommand runSubcommand() {
    return makeSubcommand("run", msg("Runs a script in an environment, with a log and restarts"),
                          runRun);
}

} // namespace gpuready
