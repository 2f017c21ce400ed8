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

/// One that cannot be read must not pass for empty, or undoing would empty it.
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

/// A record may also hold the contents themselves, in base64, as all of version 0.1's do.
QByteArray contentsInRecord(const Json& state) {
    return QByteArray::fromBase64(state.get<QString>().toLatin1());
}

bool isInState(const FileContents& contents, const Json& state) {
    return state.is_string() ? contents == contentsInRecord(state) : fileState(contents) == state;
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

bool isAsARunLeftIt(const QString& journalFolder, const QString& path) {
    const auto now = contentsNow(path);
    for (const Journal& journal : Journal::all(journalFolder)) {
        for (const Json& change : journal.records("change")) {
            const JsonReader fields(change);
            if (now && fields["what"].text() == "file" && fields["where"].text() == path &&
                isInState(*now, member<Json>(change, "new"))) {
                return true;
            }
        }
    }
    return false;
}

Result<> revertFileChange(const QString& path, const Json& change, Reverted& report) {
    removeUnfinishedSaves(path);
    const FileContents now = TRY(contentsNow(path));
    const Json& old = change.at("old");
    const auto backup = member<QString>(change, "backup");
    if (isInState(now, change.at("new"))) {
        FileContents original;
        if (old.is_string()) {
            original = contentsInRecord(old);
        } else if (!old.is_null()) {
            original = TRY(contentsNow(backup));
        }
        if (!isInState(original, old)) {
            report.kept.push_back(
                msg("The backup of %1 is gone, so it is left as it is.").with(nativePath(path)));
            return {};
        }
        TRY(putContents(path, original, member<bool>(change, "private")));
    } else if (!isInState(now, old)) {
        if (now) {
            report.noteChangedSince(nativePath(path));
        }
        return {};
    }
    if (!backup.isEmpty()) {
        QFile::remove(backup);
    }
    return {};
}

} // namespace gpuready
