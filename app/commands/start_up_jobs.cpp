#include "core/toolbox/jobs/start_up_jobs.h"

#include "app/commands/job_commands.h"
#include "core/base/files/files.h"
#include "core/base/text/secrets.h"
#include "core/install/run/workspace.h"

namespace gpuready {
namespace {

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
    const Message when = found.starts == StartsAt::Boot
                             ? msg("The job \"%1\" runs each time that this PC starts.")
                             : msg("The job \"%1\" runs each time that you sign in.");
    const QString& name = found.stored.job.name;
    return (found.problem.isEmpty() ? translated(when.with(name))
                                    : name + ": " + translated(found.problem)) +
           '\n';
}

} // namespace

Result<> runAtBoot(const Job& job, const QString& name, Terminal& terminal) {
    TRY(terminal.startLog("run"));
    const Home home = locateHome();
    Job named = job;
    named.name = name.isEmpty() ? job.name : name;
    const bool changed = TRY(addStartUpJob(home, named, !name.isEmpty()));
    const StartUpJob added = startUpJobNamed(home, named.name);
    const std::vector<Message> advice = startUpAdvice(added.starts);
    QString text = whenJobRuns(added);
    for (const QString& sentence : translated(advice)) {
        text += paragraph("! ", sentence);
    }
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
    terminal.result({{"jobs", jobs}},
                    jobs.empty() ? translated(msg("There are no start-up jobs.")) + '\n' : text);
    return {};
}

Result<> runRemoveJob(const QString& name, Terminal& terminal) {
    TRY(terminal.startLog("run"));
    TRY(removeStartUpJob(locateHome(), name));
    terminal.result(
        {{"status", "ok"}, {"changed", true}},
        translated(msg("The job \"%1\" will not start again. If it is running now, it goes on.")
                       .with(name)) +
            '\n');
    return {};
}

} // namespace gpuready
