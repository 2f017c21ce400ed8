#include "core/python/conda/conda.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/base/text/address.h"
#include "core/model/project/requirement.h"
#include "core/python/conda/conda_program.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace gpuready {
namespace {

/// Name → the address of its exact build, from which conda can install it again. It goes into the
/// journal, so it has no password.
QMap<QString, QString> condaAddresses(const PythonEnvironment& environment) {
    QMap<QString, QString> addresses;
    for (const QFileInfo& record : condaRecords(environment)) {
        const Json fields = parseJson(fileContents(record.filePath()));
        addresses[condaNameOf(record)] = shownAddress(JsonReader(fields)["url"].text());
    }
    return addresses;
}

Result<> runConda(const PythonEnvironment& environment, const QStringList& arguments,
                  const QStringList& packages, const std::stop_token& stop) {
    if (packages.isEmpty()) {
        return {};
    }
    if (stop.stop_requested()) {
        return cancelled();
    }
    const QString program = findConda(environment);
    if (program.isEmpty()) {
        return fail(Failure::Step, error_code::noConda,
                    msg("Packages in %1 belong to conda, but no conda was found.")
                        .with(nativePath(environment.folder)),
                    msg("Run this from the Anaconda Prompt, or set up a new environment."));
    }
    // It is not stopped midway: conda cannot mend a transaction that was cut off.
    const ProcessOutcome outcome = TRY(runCondaOn(environment, program, arguments + packages, {}));
    if (outcome.succeeded()) {
        return {};
    }
    return fail(Failure::Step, error_code::condaFailed,
                msg("conda could not change these packages: %1").with(packages.join(' ')),
                msg("Check the connection and conda's channels, or set up a new environment."),
                outcome.explanation());
}

Json addressesOf(const QStringList& names, const QMap<QString, QString>& addresses) {
    Json json = Json::object();
    for (const QString& name : names) {
        json[name.toStdString()] = textOrNull(addresses.value(name));
    }
    return json;
}

Result<> applyCondaChange(const PythonEnvironment& environment, const CondaChange& change,
                          const std::stop_token& stop) {
    QStringList specs;
    for (const QString& name : change.install.keys()) {
        specs.append(name + "==" + change.install[name]);
    }
    TRY(runConda(environment, {"remove", "--force"}, change.remove, stop));
    QStringList install{"install"};
    if (change.reinstall) {
        install.append("--force-reinstall");
    }
    auto installed = runConda(environment, install, specs, stop);
    // A channel may lag behind the index. In an environment of ours, wheels then take over.
    if (!installed && installed.error().code == error_code::condaFailed && environment.ours) {
        return runConda(environment, {"remove", "--force"}, change.install.keys(), stop);
    }
    return installed;
}

bool makesEnvironment(const Journal& journal) {
    return std::ranges::any_of(journal.records("change"), [](const Json& change) {
        return JsonReader(change)["what"].text() == "venv";
    });
}

} // namespace

/// A record is named <name>-<version>-<build>.json.
QString condaNameOf(const QFileInfo& record) {
    return record.completeBaseName().section('-', 0, -3);
}

QFileInfoList condaRecords(const PythonEnvironment& environment) {
    return QDir(environment.folder + "/conda-meta").entryInfoList({"*.json"}, QDir::Files);
}

std::vector<RecordedFile> filesInCondaRecord(const QFileInfo& record,
                                             const PythonEnvironment& environment) {
    const Json json = parseJson(fileContents(record.filePath()));
    const JsonReader fields(json);
    QHash<QString, QString> hashes;
    for (const JsonReader& row : fields["paths_data"]["paths"].items()) {
        // conda writes the folder's path over a placeholder, which changes the file's hash.
        const bool isRewritten = row["prefix_placeholder"].exists();
        const QString asPackaged = isRewritten ? QString() : row["sha256"].text();
        hashes[row["_path"].text()] = row["sha256_in_prefix"].text(asPackaged);
    }
    std::vector<RecordedFile> files;
    for (const QString& file : fields["files"].texts()) {
        files.push_back({QDir::cleanPath(environment.folder + '/' + file), 0, hashes.value(file)});
    }
    return files;
}

QMap<QString, QString> packagesOwnedByConda(const PythonEnvironment& environment) {
    // Searched, not parsed: the records of a large environment list a million files.
    static const QRegularExpression metadata(
        R"(site-packages/([\w.]+)-[0-9][^/"]*\.(?:dist|egg)-info[/"])");
    const auto folders = environment.metadataFolders();
    QMap<QString, QString> owners;
    for (const QFileInfo& record : condaRecords(environment)) {
        const QString text = QString::fromLatin1(fileContents(record.filePath()));
        for (const auto& match : metadata.globalMatch(text)) {
            const QString name = normalisedPackageName(match.captured(1));
            // pip may have replaced it since.
            if (folders.value(name).endsWith(match.captured().chopped(1))) {
                owners[name] = condaNameOf(record);
            }
        }
    }
    return owners;
}

Result<> changeThroughConda(Journal& journal, const PythonEnvironment& environment,
                            const CondaChange& change, const std::stop_token& stop) {
    // A run that makes the environment needs no record of this, since undoing it removes it all.
    if (makesEnvironment(journal)) {
        return applyCondaChange(environment, change, stop);
    }
    const auto before = condaAddresses(environment);
    TRY(announceChange(journal, "conda", environment.folder,
                       addressesOf(change.remove + change.install.keys(), before), {}));
    TRY(applyCondaChange(environment, change, stop));

    // Only now is it known what else conda changed with them.
    const auto after = condaAddresses(environment);
    QStringList changed = before.keys() + after.keys();
    changed.removeIf([&](const QString& it) { return before.value(it) == after.value(it); });
    return announceChange(journal, "conda", environment.folder, addressesOf(changed, before),
                          addressesOf(changed, after));
}

Result<> revertCondaChange(const Json& change, Reverted& report, const std::stop_token& stop) {
    const auto environment = PythonEnvironment::at(change.at("where").get<QString>());
    const auto now = condaAddresses(environment);
    const JsonReader old(change.at("old"));
    const JsonReader made(change.at("new"));
    QStringList added;
    QStringList replaced;
    QStringList addresses;
    for (const QString& name : old.keys()) {
        // Without `made`, conda was cut off or failed: only what it left missing is put back.
        if (now.value(name) == old[name].text() || (!made.exists() && now.contains(name))) {
            continue;
        }
        if (now.value(name) != made[name].text()) {
            report.noteChangedSince(name);
        } else if (old[name].exists()) {
            replaced.append(name);
            addresses.append(old[name].text());
        } else {
            added.append(name);
        }
    }
    QStringList present = added + replaced;
    present.removeIf([&](const QString& name) { return !now.contains(name); });
    TRY(runConda(environment, {"remove", "--force"}, present, stop));
    TRY(runConda(environment, {"install"}, addresses, stop));
    if (!replaced.isEmpty()) {
        report.restored.push_back(msg("Restored %1").with(replaced.join(", ")));
    }
    return {};
}

} // namespace gpuready
