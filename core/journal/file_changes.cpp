#include "core/journal/file_changes.h"

#include "core/base/files/files.h"
#include "core/base/files/held_files.h"
#include "core/base/files/whole_file.h"
#include "core/base/json/json_reader.h"
#include "core/platform/private_file.h"
#include "core/platform/sha256.h"

#include <QFileInfo>

namespace gpuready {
namespace {

/// Nothing stands for a file that is absent.
using FileContents = std::optional<QByteArray>;

/// A file that cannot be read must not pass for empty, or undoing would empty it.
Result<FileContents> contentsNow(const QString& path) {
    QFile file(path);
    if (!file.exists()) {
        return FileContents();
    }
    if (!openWhenFree(file, QIODevice::ReadOnly)) {
        return fileInUse(path);
    }
    return FileContents(file.readAll());
}

Json fileState(const FileContents& contents) {
    return contents ? Json{{"sha256", sha256Of(*contents)}} : Json();
}

/// Release 0.1.0 recorded a file's contents, in base64. This turns such a state into today's,
/// and gives the contents.
FileContents takeContentsFrom(Json& state) {
    if (!state.is_string()) {
        return std::nullopt;
    }
    FileContents contents = QByteArray::fromBase64(state.get<QString>().toLatin1());
    state = fileState(contents);
    return contents;
}

FileChange fileChangeIn(const Json& record) {
    const JsonReader fields(record);
    FileChange change{.path = fields["where"].text(),
                      .oldState = record.at("old"),
                      .newState = record.at("new"),
                      .backup = fields["backup"].text(),
                      .isPrivate = fields["private"].flag()};
    change.oldContents = takeContentsFrom(change.oldState);
    change.newContents = takeContentsFrom(change.newState);
    return change;
}

Result<> putContents(const QString& path, const FileContents& contents, bool isPrivate) {
    if (!contents) {
        return removeWhenFree(path);
    }
    return isPrivate ? writePrivateFile(path, *contents) : writeFile(path, *contents);
}

/// Named after the change, so that one which a kill left without its record is written over.
QString originalPathFor(const Journal& journal) {
    const QFileInfo file(journal.path());
    return file.path() + "-originals/" + file.completeBaseName() + '-' +
           QString::number(journal.records("change").size());
}

Result<> changeContents(Journal& journal, const QString& path, const FileContents& wanted,
                        bool isPrivate) {
    const FileContents old = TRY(contentsNow(path));
    if (old == wanted) {
        return {};
    }
    Json change{{"record", "change"},
                {"what", "file"},
                {"where", path},
                {"old", fileState(old)},
                {"new", fileState(wanted)}};
    if (old) {
        const QString original = originalPathFor(journal);
        TRY(writePrivateFile(original, *old));
        change["backup"] = original;
    }
    if (isPrivate) {
        change["private"] = true;
    }
    TRY(journal.record(change));
    return putContents(path, wanted, isPrivate);
}

} // namespace

Result<> changeFile(Journal& journal, const QString& path, const QByteArray& contents) {
    return changeContents(journal, path, contents, false);
}

Result<> changePrivateFile(Journal& journal, const QString& path, const QByteArray& contents) {
    return changeContents(journal, path, contents, true);
}

Result<> removePrivateFile(Journal& journal, const QString& path) {
    return changeContents(journal, path, std::nullopt, true);
}

std::vector<FileChange> fileChangesOf(const Journal& journal) {
    std::vector<FileChange> changes;
    for (const Json& record : journal.records("change")) {
        const bool isWhole = record.contains("old") && record.contains("new");
        if (isWhole && JsonReader(record)["what"].text() == "file") {
            changes.push_back(fileChangeIn(record));
        }
    }
    return changes;
}

bool isAsARunLeftIt(const QString& journalFolder, const QString& path) {
    const auto now = contentsNow(path);
    if (!now) {
        return false;
    }
    const Json state = fileState(*now);
    for (const Journal& journal : Journal::all(journalFolder)) {
        for (const FileChange& change : fileChangesOf(journal)) {
            if (change.path == path && change.newState == state) {
                return true;
            }
        }
    }
    return false;
}

Result<> revertFileChange(const QString& path, const Json& record, Reverted& report) {
    removeUnfinishedSaves(path);
    const FileChange change = fileChangeIn(record);
    const Json now = fileState(TRY(contentsNow(path)));
    if (now == change.newState) {
        FileContents original = change.oldContents;
        if (!original && !change.oldState.is_null()) {
            original = TRY(contentsNow(change.backup));
        }
        if (fileState(original) != change.oldState) {
            report.kept.push_back(
                msg("The backup of %1 is gone, so it is left as it is.").with(nativePath(path)));
            return {};
        }
        TRY(putContents(path, original, change.isPrivate));
    } else if (now != change.oldState) {
        if (!now.is_null()) {
            report.noteChangedSince(nativePath(path));
        }
        return {};
    }
    if (!change.backup.isEmpty()) {
        QFile::remove(change.backup);
    }
    return {};
}

} // namespace gpuready
