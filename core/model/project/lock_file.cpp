#include "core/model/project/lock_file.h"

#include "core/base/artifact.h"
#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/platform/text_file.h"

#include <QDir>

#include <algorithm>

namespace gpuready {
namespace {

constexpr int lockFileFormat = 1;

QString packageNameIn(const JsonReader& field) {
    const auto requirement = Requirement::parse(field.required().text());
    if (!requirement || requirement->text() != requirement->name) {
        field.reject(msg("\"%1\" must be a package's name, not %2."));
    }
    return normalisedPackageName(field.text());
}

PinnedPackage pinnedPackageIn(const JsonReader& row) {
    row.allowOnly({"name", "version", "file", "sha256", "only_on", "part_of_build"});
    PinnedPackage package{.name = packageNameIn(row["name"]),
                          .file = row["file"].text(),
                          .sha256 = row["sha256"].text().toLower(),
                          .partOfBuild = row["part_of_build"].flag()};
    package.version = row["version"].required().version().text();
    if (row["only_on"].exists()) {
        package.onlyOn = osFamilyNamed(row["only_on"].choice({"windows", "linux"}));
    }
    if (row["sha256"].exists() && !isSha256(package.sha256)) {
        row["sha256"].reject(msg("\"%1\" must be 64 hexadecimal digits, not %2."));
    }
    // A hash with no file's name would never be checked.
    if ((row["file"].exists() || row["sha256"].exists()) && !isPlainFileName(package.file)) {
        row["file"].reject(msg("\"%1\" must be the name of the package's file, not %2."));
    }
    return package;
}

LockFile lockFileIn(const JsonReader& root) {
    if (root["format"].required().number() != lockFileFormat) {
        root["format"].reject(msg("\"%1\" is %2, which needs a newer GPU Ready."));
    }
    const JsonReader framework = root["framework"].required();
    LockFile lock{.os = osFamilyNamed(root["os"].required().choice({"windows", "linux"})),
                  .python = root["python"].required().version(),
                  .isConda = root["environment"].choice({"venv", "conda"}) == "conda",
                  .stack = root["stack"].required().text().toLower(),
                  .frameworkPackage = packageNameIn(framework["package"]),
                  .frameworkVersion = framework["version"].required().version(),
                  .build = framework["build"].text().toLower(),
                  .cudaInEnvironment = root["cuda_in_environment"].flag(),
                  .writtenBeside = root["written_beside"].texts()};
    if (lock.python.size() < 2 || lock.python == Version::of({3, 1})) {
        root["python"].reject(msg("\"%1\" must be a version like \"3.10\", not %2."));
    }
    for (const JsonReader& row : root["packages"].required().items()) {
        PinnedPackage package = pinnedPackageIn(row);
        if (lock.find(package.name) != nullptr) {
            row["name"].reject(msg("\"%1\" is %2, which is listed twice."));
        }
        lock.packages.push_back(std::move(package));
    }
    for (const JsonReader& row : root["not_locked"].items()) {
        lock.notLocked.push_back({row["name"].text(), row["version"].text(), row["reason"].text(),
                                  row["source"].text()});
    }
    return lock;
}

} // namespace

Message UnpinnedPackage::sentence() const {
    if (!source.isEmpty()) {
        return msg("%1 is not locked, because it did not come from an index. pip can install it "
                   "from: %2")
            .with(name, source);
    }
    const QMap<QString, Message> sentences{
        {"editable", msg("%1 is not locked, because it is an editable install of a folder.")},
        {"conda", msg("%1 is not locked, because only conda has that version.")},
        {"version", msg("%1 is not locked, because its version is not one that an index has.")}};
    return sentences
        .value(reason, msg("%1 is not locked, because it came from a file or folder of that PC."))
        .with(name);
}

const PinnedPackage* LockFile::find(const QString& name) const {
    const auto found = std::ranges::find(packages, name, &PinnedPackage::name);
    return found == packages.end() ? nullptr : &*found;
}

bool isExport(const QString& path) {
    const QFileInfo place(path);
    if (!place.isDir()) {
        return place.fileName().startsWith(QFileInfo(lockFileName).baseName()) &&
               place.suffix() == "json";
    }
    const QDir folder(path);
    const QDir::Filters filesAndEveryFolder = QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot;
    return folder.exists(lockFileName) &&
           folder.entryList({"*.py", "*.ipynb"}, filesAndEveryFolder).isEmpty();
}

Result<LockFile> readLockFile(const QString& path) {
    const TypedJson document =
        TRY(readTypedJson(QFileInfo(path).isDir() ? path + '/' + lockFileName : path));
    const JsonReader root(document.root);
    LockFile lock = lockFileIn(root);
    if (!root.problem().isEmpty()) {
        return fail(Failure::Input, error_code::badLock,
                    msg("%1 cannot be used as the lock of an export.").with(document.source),
                    msg("Name the folder that \"gpuready env export\" wrote, or export again."),
                    {root.problem()});
    }
    return lock;
}

Json lockFileJson(const LockFile& lock) {
    Json packages = Json::array();
    for (const PinnedPackage& package : lock.packages) {
        Json row{{"name", package.name},
                 {"version", package.version},
                 {"file", textOrNull(package.file)},
                 {"sha256", textOrNull(package.sha256)}};
        if (package.onlyOn) {
            row["only_on"] = osFamilyName(*package.onlyOn);
        }
        if (package.partOfBuild) {
            row["part_of_build"] = true;
        }
        packages.push_back(std::move(row));
    }
    Json notLocked = Json::array();
    for (const UnpinnedPackage& package : lock.notLocked) {
        notLocked.push_back({{"name", package.name},
                             {"version", textOrNull(package.version)},
                             {"reason", package.reason},
                             {"source", textOrNull(package.source)}});
    }
    return {{"format", lockFileFormat},
            {"written_by", GPUREADY_VERSION},
            {"os", osFamilyName(lock.os)},
            {"python", lock.python},
            {"environment", lock.isConda ? "conda" : "venv"},
            {"stack", lock.stack},
            {"framework",
             {{"package", lock.frameworkPackage},
              {"version", lock.frameworkVersion},
              {"build", textOrNull(lock.build)}}},
            {"cuda_in_environment", lock.cudaInEnvironment},
            {"packages", packages},
            {"not_locked", notLocked},
            {"written_beside", lock.writtenBeside}};
}

} // namespace gpuready
