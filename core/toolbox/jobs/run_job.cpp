#include "core/toolbox/jobs/run_job.h"

#include "core/base/files/files.h"
#include "core/base/text/secrets.h"
#include "core/base/threads.h"
#include "core/platform/system.h"
#include "core/repair/doctor/doctor.h"
#include "core/repair/doctor/findings_text.h"
#include "core/repair/doctor/second_opinion.h"
#include "core/toolbox/jobs/job_log.h"
#include "core/toolbox/jobs/restart_policy.h"

namespace gpuready {
namespace {

Error jobInterrupted() {
    return {Failure::Cancelled, error_code::cancelled, msg("The job was stopped."),
            msg("Whatever it had saved is kept.")};
}

int exitCodeOfTry(const ProcessOutcome& ended) {
    const bool isSignal =
        hostOs == OsFamily::Linux && ended.ending == ProcessOutcome::Ending::Crashed;
    return ended.exitCode + (isSignal ? 128 : 0);
}

Message howTryFailed(const ProcessOutcome& ended) {
    constexpr int killSignal = 9;
    if (ended.ending != ProcessOutcome::Ending::Crashed) {
        return msg("The job failed, with exit code %1.").with(ended.exitCode);
    }
    if (hostOs == OsFamily::Windows) {
        return msg("The job crashed (code 0x%1).")
            .with(QString::number(static_cast<quint32>(ended.exitCode), 16));
    }
    return ended.exitCode == killSignal
               ? msg("The job was killed. Linux does that when the memory is full.")
               : msg("The job was ended by signal %1.").with(ended.exitCode);
}

class JobRunner {
public:
    JobRunner(const Job& job, const PythonEnvironment& environment, JobLog& log,
              const Supervision& supervision)
        : job_(job), environment_(environment), log_(log), supervision_(supervision) {}

    /// Gives whether another try should follow.
    Result<bool> tryOnce(Command command, const JobOutput& output) {
        command.environment.insert("GPUREADY_RESTART", QString::number(outcome.tries++));
        log_.note(nativePath(job_.folder) + "> " + nativePath(command.program) + ' ' +
                  commandWithoutSecrets(command.arguments).join(' '));
        QElapsedTimer clock;
        clock.start();
        const ProcessOutcome ended = runJobProcess(command, output, supervision_.stop);
        FailedTry failed{exitCodeOfTry(ended), std::chrono::seconds(clock.elapsed() / 1000),
                         log_.endTry()};
        if (ended.ending == ProcessOutcome::Ending::NotStarted) {
            return fail(Failure::Input, error_code::notStarted,
                        msg("%1 could not be started.").with(nativePath(command.program)),
                        msg("\"gpuready doctor\" looks for what is wrong with the environment."),
                        ended.explanation());
        }
        outcome.exitCode = failed.exitCode;
        outcome.failure.reset();
        outcome.findings.clear();
        outcome.verdict.reset();
        if (ended.succeeded() || supervision_.stop.stop_requested()) {
            return false;
        }
        const Explanation explanation = explanationOf(failed.lastOutput);
        outcome.verdict = explanation.verdict;
        outcome.findings = failed.findings = withAdvice(explanation.findings);
        outcome.failure = {Failure::Step, error_code::jobFailed, howTryFailed(ended),
                           failed.findings.empty() ? adviceWithoutFindings(explanation.verdict)
                                                   : failed.findings.front().fix};
        if (outcome.tries > job_.restarts) {
            return false;
        }
        if (!restartMayCure(failed)) {
            warn(msg("It is not restarted, because the same would happen again."));
            return false;
        }
        warn(outcome.failure->message);
        warn(msg("Restart %1 of %2 follows in %3 s.")
                 .with(outcome.tries, job_.restarts, job_.pauseSeconds));
        return sleepFor(std::chrono::seconds(job_.pauseSeconds), supervision_.stop);
    }

    JobOutcome outcome;

private:
    void warn(const Message& sentence) {
        log_.note(translated(sentence));
        supervision_.report(Warning{sentence});
    }

    /// The PC and the environment are looked at only if the text points to them.
    std::vector<Finding> withAdvice(const std::vector<Finding>& suspected) const {
        std::vector<Finding> findings = explainAlone(suspected);
        if (findings.empty()) {
            return findings;
        }
        const auto withFacts = [&]() -> Result<std::vector<Finding>> {
            const Workspace workspace = TRY(openWorkspace(job_.catalogFile, {}, supervision_.stop));
            return explainWithFacts(suspected,
                                    TRY(diagnose(environment_, workspace, supervision_.stop)),
                                    workspace.machine);
        };
        return withFacts().value_or(findings);
    }

    const Job& job_;
    const PythonEnvironment& environment_;
    JobLog& log_;
    const Supervision& supervision_;
};

} // namespace

Result<JobOutcome> runJob(const Job& job, const PythonEnvironment& environment, const Home& home,
                          const JobOutput& output, const Supervision& supervision) {
    const Command command = TRY(commandOfJob(job, environment));
    JobLog log;
    TRY(log.open(job, home));
    supervision.report(Activity{msg("The log is %1").with(nativePath(log.path()))});
    const auto awake = keepAwakeForJob();
    const std::stop_callback onStop(supervision.stop, [&] {
        supervision.report(Warning{
            msg("Waiting for the job to save and end. Press Ctrl-C again to end it at once.")});
    });
    const JobOutput shownAndLogged{output.merged, [&](Stream stream, const QByteArray& bytes) {
                                       log.add(stream, bytes);
                                       output.take(stream, bytes);
                                   }};
    QElapsedTimer clock;
    clock.start();
    JobRunner runner(job, environment, log, supervision);
    for (bool again = true; again;) {
        again = TRY(runner.tryOnce(command, shownAndLogged));
    }
    JobOutcome outcome = runner.outcome;
    outcome.seconds = clock.elapsed() / 1000;
    outcome.log = log.path();
    if (supervision.stop.stop_requested()) {
        outcome.failure = jobInterrupted();
    }
    log.note(translated(outcome.failure ? outcome.failure->message : msg("The job has finished.")) +
             '\n' + findingsText(outcome.findings));
    if (log.isIncomplete()) {
        supervision.report(Warning{msg("Some of the output could not be written to the log.")});
    }
    return outcome;
}

} // namespace gpuready
