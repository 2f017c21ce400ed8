#include "core/journal/changes.h"

#include "core/base/files/files.h"
#include "core/base/files/held_files.h"
#include "core/base/files/whole_file.h"
#include "core/base/json/json_reader.h"
#include "core/journal/file_changes.h"
#include "core/platform/power_plans.h"
#include "core/platform/sha256.h"

#include <QDir>
#include <QFileInfo>

namespace gpuready {
namespace {

Json encoded(const QByteArray& bytes) {
    return bytes.toBase64().toStdString();
}

QByteArray decoded(const Json& text) {
    return QByteArray::fromBase64(text.get<QString>().toLatin1());
}

Result<Json> largeFileState(const QString& path) {
    if (!QFileInfo::exists(path)) {
        return Json();
    }
    return Json(TRY(sha256OfFile(path)));
}

Json registryState(const std::optional<RegistryValue>& value) {
    return value ? Json{{"type", value->type}, {"bytes", encoded(value->bytes)}} : Json();
}

std::optional<RegistryValue> registryValueIn(const Json& state) {
    if (state.is_null()) {
        return std::nullopt;
    }
    return RegistryValue{state.at("type").get<int>(), decoded(state.at("bytes"))};
}

/// QFile::rename, unlike movePath, also moves to another drive.
Result<> moveAside(const QString& from, const QString& to) {
    TRY(makeFolder(QFileInfo(to).path()));
    TRY(removeWhenFree(to));
    if (!keepTrying([&] { return QFile::rename(from, to); })) {
        return fileInUse(from);
    }
    return {};
}

Result<> revertLargeFile(const QString& path, const Json& change, Reverted& report) {
    removeUnfinishedSaves(path);
    const Json now = TRY(largeFileState(path));
    const auto backup = member<QString>(change, "backup");
    if (now == change.at("old")) {
        return {};
    }
    // The file is absent if a run was killed between the backup and the copy.
    if (now != change.at("new") && !now.is_null()) {
        report.noteChangedSince(nativePath(path));
        return {};
    }
    if (backup.isEmpty()) {
        TRY(removeWhenFree(path));
        report.restored.push_back(msg("Removed %1").with(nativePath(path)));
    } else if (QFileInfo::exists(backup)) {
        TRY(moveAside(backup, path));
        QDir().rmdir(QFileInfo(backup).path());
        report.restored.push_back(msg("Restored %1").with(nativePath(path)));
    } else {
        report.kept.push_back(
            msg("The backup of %1 is gone, so it is left as it is.").with(nativePath(path)));
    }
    return {};
}

Result<> revertRegistryValue(const QString& where, const Json& change, Reverted& report) {
    const auto name = change.at("name").get<QString>();
    const QString key = where.left(where.size() - name.size() - 1);
    const Json now = registryState(readRegistryValue(key, name));
    const Json& old = change.at("old");
    if (now == change.at("new")) {
        TRY(writeRegistryValue(key, name, registryValueIn(old)));
        report.restored.push_back(msg("Restored %1").with(name));
    } else if (now != old) {
        report.noteChangedSince(name);
    }
    return {};
}

Result<> revertPowerPlan(const QString& /*where*/, const Json& change, Reverted& report) {
    const QString now = activePowerPlan();
    const auto old = change.at("old").get<QString>();
    if (now == change.at("new").get<QString>()) {
        TRY(activatePowerPlan(old));
        report.restored.push_back(msg("The power plan is \"%1\" again").with(powerPlanName(old)));
    } else if (now != old) {
        report.kept.push_back(
            msg("The power plan has been changed since, so it is left as it is."));
    }
    return {};
}

} // namespace

Result<> announceChange(Journal& journal, const QString& what, const QString& where,
                        const Json& oldValue, const Json& newValue) {
    return journal.record({{"record", "change"},
                           {"what", what},
                           {"where", where},
                           {"old", oldValue},
                           {"new", newValue}});
}

Result<> createFolder(Journal& journal, const QString& path) {
    if (QFileInfo::exists(path)) {
        return {};
    }
    if (const QString parent = QFileInfo(path).path(); parent != path) {
        TRY(createFolder(journal, parent));
    }
    TRY(announceChange(journal, "folder", path, {}, true));
    return makeFolder(path);
}

Result<> replaceFile(Journal& journal, const QString& path, const QString& source,
                     const QString& backupFolder) {
    const Json old = TRY(largeFileState(path));
    const Json wanted = TRY(largeFileState(source));
    if (old == wanted) {
        return {};
    }
    TRY(createFolder(journal, QFileInfo(path).path()));
    QString backup;
    if (!old.is_null()) {
        backup = backupFolder + '/' + old.get<QString>().left(8) + '-' + QFileInfo(path).fileName();
    }
    TRY(journal.record({{"record", "change"},
                        {"what", "replaced-file"},
                        {"where", path},
                        {"old", old},
                        {"new", wanted},
                        {"backup", textOrNull(backup)}}));
    if (!backup.isEmpty()) {
        TRY(moveAside(path, backup));
    }
    TRY(copyContents(source, path));
    if (TRY(largeFileState(path)) != wanted) {
        return fail(Failure::Step, error_code::writeFailed,
                    msg("%1 has changed since it was written.").with(nativePath(path)),
                    msg("Check your virus scanner's quarantine, and run it again."));
    }
    return {};
}

Result<> changeRegistryValue(Journal& journal, const QString& key, const QString& name,
                             const std::optional<RegistryValue>& value) {
    const auto old = readRegistryValue(key, name);
    if (old == value) {
        return {};
    }
    // A value's name can have backslashes of its own.
    TRY(journal.record({{"record", "change"},
                        {"what", "registry"},
                        {"where", key + '\\' + name},
                        {"name", name},
                        {"old", registryState(old)},
                        {"new", registryState(value)}}));
    return writeRegistryValue(key, name, value);
}

Result<> changePowerPlan(Journal& journal, const QString& id) {
    TRY(announceChange(journal, "power-plan", "active", activePowerPlan(), id));
    return activatePowerPlan(id);
}

void Reverted::noteChangedSince(const QString& what) {
    kept.push_back(msg("%1 has been changed since, so it is left as it is.").with(what));
}

void Reverted::noteFailure(const Error& error) {
    failed.push_back(error.message);
}

Result<> revertChange(const Json& change, Reverted& report) {
    const JsonReader fields(change);
    const QString what = fields["what"].text();
    const auto where = change.at("where").get<QString>();
    if (what == "folder") {
        QDir().rmdir(where); // Only if it is empty.
        return {};
    }
    const QMap<QString, Result<> (*)(const QString&, const Json&, Reverted&)> reverters{
        {"file", revertFileChange},
        {"replaced-file", revertLargeFile},
        {"power-plan", revertPowerPlan},
        {"registry", revertRegistryValue}};
    if (!reverters.contains(what)) {
        return fail(Failure::Step, error_code::badJournal,
                    msg("This version cannot undo a change of the kind \"%1\".").with(what),
                    msg("Use the same version of GPU Ready throughout."));
    }
    return reverters[what](where, change, report);
}

} // namespace gpuready
