#include "core/platform/start_up.h"

#include "core/platform/elevation.h"
#include "core/platform/sha256.h"
#include "core/platform/windows/account.h"
#include "core/platform/windows/scheduled_task.h"
#include "core/platform/windows/user_rights.h"

#include <QTemporaryDir>

namespace gpuready {
namespace {

/// Ours are words and paths of files, so none has a quote or ends in a backslash.
QString taskArguments(const QStringList& arguments) {
    return '"' + arguments.join("\" \"") + '"';
}

} // namespace

QString startUpPlaceOf(const QString& name) {
    // All users' tasks are in one folder.
    return "GPU Ready job " + name + " (" + sha256Of(win32::currentUserSid().toLatin1()).left(4) +
           ')';
}

StartsAt whenItStarts(const QString& name) {
    const auto task = win32::readTask(startUpPlaceOf(name));
    if (!task) {
        return StartsAt::Never;
    }
    return task->atBoot ? StartsAt::Boot : StartsAt::SignIn;
}

std::vector<Message> startUpAdvice(StartsAt when) {
    if (when == StartsAt::Boot) {
        return {msg("With nobody signed in, it cannot reach network drives."),
                msg("Unless it is running, it also starts when you sign in, because with Fast "
                    "Startup, Windows does not count switching the PC on as a start.")};
    }
    return {msg("Only an administrator can have it start before you sign in. For that, run this "
                "again in a terminal that was opened as administrator.")};
}

bool isRegistered(const StartUpEntry& entry) {
    const auto task = win32::readTask(startUpPlaceOf(entry.name));
    return task && task->program == entry.program &&
           task->arguments == taskArguments(entry.arguments) && !task->elevated && task->atSignIn &&
           (task->atBoot || !isElevated());
}

Result<> registerStartUp(const StartUpEntry& entry) {
    // Task Scheduler ignores the run level of service accounts and of the built-in Administrator.
    if (win32::isServiceAccount() || win32::currentUserSid().endsWith("-500")) {
        return win32::wouldRunElevated();
    }
    const QTemporaryDir scratch;
    auto problem = scratch.isValid()
                       ? win32::createTask({startUpPlaceOf(entry.name), entry.program,
                                            taskArguments(entry.arguments), isElevated()},
                                           scratch.path())
                       : std::vector{verbatim(scratch.errorString())};
    if (problem) {
        return fail(Failure::Step, error_code::notRegistered,
                    msg("Task Scheduler did not accept the job."),
                    msg("Run this again in a terminal that was opened as administrator."),
                    std::move(*problem));
    }
    return {};
}

Result<> unregisterStartUp(const QString& name) {
    const QString task = startUpPlaceOf(name);
    if (!win32::taskExists(task) || win32::deleteTask(task)) {
        return {};
    }
    return fail(Failure::Step, error_code::notUnregistered,
                msg("Task Scheduler did not remove the task \"%1\".").with(task),
                msg("Run this again in a terminal that was opened as administrator."));
}

} // namespace gpuready
