#include "core/toolbox/jobs/start_up_jobs.h"

#include "core/base/files/files.h"
#include "core/base/files/held_files.h"
#include "core/base/text/language.h"
#include "core/install/run/run.h"
#include "core/install/run/start_up_change.h"
#include "core/install/run/workspace.h"
#include "core/journal/file_changes.h"
#include "core/platform/elevation.h"
#include "core/platform/folders.h"
#include "core/platform/sha256.h"
#include "core/platform/system.h"
#include "core/toolbox/jobs/job_log.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace gpuready {
namespace {

StartUpEntry startUpEntryOf(const StartUpJob& it) {
    const QString& program = it.stored.program;
    return {it.stored.job.name,
            program.isEmpty() ? QCoreApplication::applicationFilePath() : program,
            {"run", "--job", nativePath(it.file)}};
}

/// Windows starts a boot task with full rights, so its program must lie where only administrators
/// can write.
Result<QString> programForJobs() {
    QString own = QCoreApplication::applicationFilePath();
    if (hostOs != OsFamily::Windows || !isElevated() || isSystemWideProgram(own)) {
        return own;
    }
    QString copy =
        machineStateFolder() + "/jobs/" + TRY(sha256OfFile(own)).left(8) + "/gpuready.exe";
    if (!QFileInfo::exists(copy)) {
        TRY(copyContents(own, copy));
    }
    return copy;
}

} // namespace

StartUpJob startUpJobNamed(const Home& home, const QString& name) {
    StartUpJob found{.file = jobFilePath(home, name), .starts = whenItStarts(name)};
    const auto stored = JobFile::read(found.file);
    found.stored = stored.value_or(JobFile());
    found.stored.job.name = name;
    found.lastLog = newestLogOf(found.stored.job, home);
    if (!stored) {
        found.problem = stored.error().message;
        return found;
    }
    if (found.starts == StartsAt::Never) {
        found.problem = msg("It is no longer registered with the system.");
    }
    for (const QString& path : {stored->program, stored->job.folder, stored->job.environment}) {
        if (!QFileInfo::exists(path)) {
            found.problem = msg("It cannot start, because %1 is gone.").with(nativePath(path));
        }
    }
    return found;
}

Result<bool> addStartUpJob(const Home& home, const Job& job, bool mayReplace) {
    if (!isJobName(job.name)) {
        return fail(Failure::Input, error_code::badArgument,
                    msg("A job cannot be called \"%1\".").with(job.name),
                    msg("Use up to 40 English letters, digits, - and _."));
    }
    const StartUpJob old = startUpJobNamed(home, job.name);
    const bool isTaken = QFileInfo::exists(old.file);
    if (isTaken && !mayReplace && old.stored.job != job) {
        return fail(
            Failure::Input, error_code::nameTaken,
            msg("Another start-up job is called \"%1\".").with(job.name),
            msg("Add \"--name %1\" to replace it, or give this one another name.").with(job.name));
    }
    const QString program = TRY(programForJobs());
    const StartUpJob wanted{{job, program, currentLanguage()}, old.file};
    const auto run = TRY(Run::start(home));
    const auto write = [&](Journal& journal) -> Result<> {
        // The system is asked first, so that a refusal leaves no file behind.
        TRY(changeStartUp(journal, isTaken ? std::optional(startUpEntryOf(old)) : std::nullopt,
                          startUpEntryOf(wanted)));
        TRY(createFolder(journal, QFileInfo(wanted.file).path()));
        if (const QByteArray secrets = wanted.stored.secrets(); secrets.isEmpty()) {
            TRY(removePrivateFile(journal, jobSecretsPath(wanted.file)));
        } else {
            TRY(changePrivateFile(journal, jobSecretsPath(wanted.file), secrets));
        }
        // The job file is private too, since a secret need not look like one.
        return changePrivateFile(journal, wanted.file, wanted.stored.contents());
    };
    return TRY(run->adjust("run --at-boot --name " + job.name, write)).changed;
}

Result<> removeStartUpJob(const Home& home, const QString& name) {
    if (!isJobName(name) ||
        (!jobNamesIn(home).contains(name) && whenItStarts(name) == StartsAt::Never)) {
        return fail(Failure::Input, error_code::noJob,
                    msg("There is no start-up job \"%1\".").with(name),
                    msg("\"gpuready run --list\" lists them."));
    }
    const StartUpJob old = startUpJobNamed(home, name);
    const auto run = TRY(Run::start(home));
    TRY(run->adjust("run --remove " + name, [&](Journal& journal) -> Result<> {
        TRY(changeStartUp(journal, startUpEntryOf(old), std::nullopt));
        TRY(removePrivateFile(journal, old.file));
        return removePrivateFile(journal, jobSecretsPath(old.file));
    }));
    return {};
}

Result<std::vector<Message>> removeStartUpJobsOf(const Home& home,
                                                 const PythonEnvironment& environment) {
    // Paths are also compared as text, since a folder that is gone has no identity left to compare.
    const auto isIts = [&](const QString& folder) {
        return folder == environment.folder ||
               (QFileInfo::exists(folder) && QFileInfo(folder) == QFileInfo(environment.folder));
    };
    std::vector<Message> removed;
    for (const QString& name : jobNamesIn(home)) {
        const StartUpJob found = startUpJobNamed(home, name);
        if (isIts(found.stored.job.environment)) {
            TRY(unregisterStartUp(name));
            TRY(removeWhenFree(found.file));
            TRY(removeWhenFree(jobSecretsPath(found.file)));
            removed.push_back(msg("Removed the start-up job \"%1\"").with(name));
        }
    }
    return removed;
}

} // namespace gpuready
