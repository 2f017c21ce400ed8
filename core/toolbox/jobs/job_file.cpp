#include "core/toolbox/jobs/job_file.h"

#include "core/base/files/files.h"
#include "core/base/json/json.h"
#include "core/base/log.h"
#include "core/base/text/secrets.h"
#include "core/platform/text_file.h"

#include <QDir>

#include <algorithm>

namespace gpuready {
namespace {

constexpr int jobFileFormat = 1;
constexpr const char* jobFileSuffix = ".job.json";

JobFile jobFileFrom(const Json& json) {
    const auto path = [&](const char* key) {
        return QDir::fromNativeSeparators(member<QString>(json, key));
    };
    return {{json.at("name").get<QString>(), path("environment"),
             json.at("command").get<QStringList>(), path("folder"),
             std::clamp(member<int>(json, "restarts"), 0, mostRestarts),
             std::clamp(member<int>(json, "pause"), 0, longestPauseSeconds), path("log"),
             path("catalog")},
            path("program"),
            member<QString>(json, "language")};
}

Result<JobFile> withSecretsOfJob(JobFile file, const QString& path) {
    const Json secrets = parseJson(fileContents(jobSecretsPath(path)));
    if (member<QStringList>(secrets, "shown") == file.job.command) {
        file.job.command = secrets.at("command").get<QStringList>();
    } else if (!file.job.command.filter(maskedSecret).isEmpty()) {
        return fail(
            Failure::Input, error_code::badJobFile,
            msg("The secret arguments of the job in %1 are missing.").with(nativePath(path)),
            msg("Register the job again, with --at-boot."));
    }
    return file;
}

} // namespace

QByteArray JobFile::contents() const {
    return jsonDocument({{"format", jobFileFormat},
                         {"name", job.name},
                         {"environment", nativePath(job.environment)},
                         {"command", commandWithoutSecrets(job.command)},
                         {"folder", nativePath(job.folder)},
                         {"restarts", job.restarts},
                         {"pause", job.pauseSeconds},
                         {"log", textOrNull(nativePath(job.logFile))},
                         {"catalog", textOrNull(nativePath(job.catalogFile))},
                         {"program", nativePath(program)},
                         {"language", language}});
}

QByteArray JobFile::secrets() const {
    const QStringList shown = commandWithoutSecrets(job.command);
    if (shown == job.command) {
        return {};
    }
    return jsonDocument({{"shown", shown}, {"command", job.command}});
}

Result<JobFile> JobFile::read(const QString& path) {
    const DecodedFile decoded = TRY(readTypedText(path));
    if (decoded.hasBadBytes) {
        TRY(decoded.requireReadable(decoded.text, 1));
    }
    // The reader of typed JSON would trim the arguments.
    const Json json = parseJson(decoded.text.toUtf8());
    try {
        if (json.at("format") != jobFileFormat) {
            return fail(
                Failure::Input, error_code::badJobFile,
                msg("%1 was written by a later version of GPU Ready.").with(nativePath(path)),
                msg("Use the same version of GPU Ready throughout."));
        }
        if (JobFile file = jobFileFrom(json); isJobName(file.job.name) &&
                                              !file.job.command.isEmpty() &&
                                              !file.job.environment.isEmpty()) {
            return withSecretsOfJob(std::move(file), path);
        }
    } catch (const Json::exception& problem) {
        logLine(QString::fromUtf8(problem.what()));
    }
    return fail(Failure::Input, error_code::badJobFile,
                msg("The job file %1 is damaged.").with(nativePath(path)),
                msg("Register the job again, with --at-boot."));
}

QString jobFilePath(const Home& home, const QString& name) {
    return home.root + "/jobs/" + name + jobFileSuffix;
}

QString jobSecretsPath(const QString& jobFile) {
    return jobFile + ".private";
}

QStringList jobNamesIn(const Home& home) {
    const QFileInfo pattern(jobFilePath(home, "*"));
    QStringList names = pattern.dir().entryList({pattern.fileName()}, QDir::Files, QDir::Name);
    names.replaceInStrings(jobFileSuffix, "");
    names.removeIf([](const QString& it) { return !isJobName(it); });
    return names;
}

std::optional<Home> homeOfJobFile(const QString& path) {
    const QFileInfo folder(QFileInfo(path).path());
    return folder.fileName() == "jobs" ? std::optional(Home{folder.path()}) : std::nullopt;
}

} // namespace gpuready
