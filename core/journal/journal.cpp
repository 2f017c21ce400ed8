#include "core/journal/journal.h"

#include "core/base/files/files.h"
#include "core/base/files/held_files.h"
#include "core/base/json/json_reader.h"
#include "core/journal/private_opening.h"
#include "core/platform/folders.h"

#include <QDateTime>
#include <QDir>
#include <QUuid>

namespace gpuready {
namespace {

constexpr int journalFormat = 1;

QStringList journalNames(const QString& folder) {
    return QDir(folder).entryList({"*.jsonl"}, QDir::Files, QDir::Name | QDir::Reversed);
}

} // namespace

Journal::Journal(const QString& path, Json opening)
    : file_(std::make_unique<QFile>(path)), opening_(std::move(opening)) {}

Journal Journal::start(const QString& folder, const Json& opening, const QString& after) {
    // Numbered, not dated: the order must survive a wrong clock.
    const QString last = std::max(journalNames(folder).value(0), QFileInfo(after).fileName());
    const int number = last.section('.', 0, 0).toInt() + 1;
    Json first{{"record", "run"},
               {"format", journalFormat},
               {"id", QUuid::createUuid().toString(QUuid::Id128)},
               {"started", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)}};
    first.update(opening);
    return {folder + QString::asprintf("/%06d.jsonl", number), std::move(first)};
}

Journal Journal::at(const QString& path) {
    return {path, {{"record", "run"}, {"format", journalFormat}}};
}

std::vector<Journal> Journal::all(const QString& folder) {
    std::vector<Journal> journals;
    for (const QString& name : journalNames(folder)) {
        const QString path = folder + '/' + name;
        const std::vector<Json> records = readJournal(path);
        if (!records.empty() && JsonReader(records.front())["format"].number() == journalFormat) {
            journals.push_back({path, withSecretsRestored(path, records.front())});
        }
    }
    return journals;
}

std::vector<Journal> Journal::unfinished(const QString& folder) {
    std::vector<Journal> journals = all(folder);
    std::erase_if(journals, [](const Journal& it) { return !it.outcome().isEmpty(); });
    return journals;
}

QString Journal::id() const {
    return JsonReader(opening_)["id"].text();
}

std::vector<Json> Journal::records(const char* kind) const {
    std::vector<Json> found = readJournal(path());
    std::erase_if(found, [&](const Json& it) { return JsonReader(it)["record"].text() != kind; });
    return found;
}

QString Journal::outcome() const {
    const std::vector<Json> ends = records("end");
    return ends.empty() ? QString() : JsonReader(ends.back())["outcome"].text("ok");
}

Result<> Journal::open() {
    TRY(makeFolder(QFileInfo(path()).path()));
    if (!openWhenFree(*file_, QIODevice::ReadWrite | QIODevice::Unbuffered)) {
        return writeFailure(*file_);
    }
    // A torn line is cut off, or the next record would be glued to it.
    const qint64 whole = file_->readAll().lastIndexOf('\n') + 1;
    if (file_->error() != QFile::NoError || !file_->resize(whole) || !file_->seek(whole)) {
        return writeFailure(*file_);
    }
    if (whole > 0) {
        return {};
    }
    return append(TRY(setSecretsAside(path(), opening_)));
}

Result<> Journal::append(const Json& record) {
    const QByteArray line = jsonLine(record);
    if (file_->write(line) != line.size() || !syncToDisk(*file_)) {
        return writeFailure(*file_);
    }
    return {};
}

Result<> Journal::record(const Json& record) {
    Result<> written;
    if (!file_->isOpen()) {
        written = open();
    }
    if (written) {
        written = append(record);
    }
    if (!written) {
        file_->close(); // A full disk may have torn the line.
    }
    return written;
}

Result<> Journal::end(const QString& outcome) {
    if (file_->exists()) {
        TRY(record({{"record", "end"}, {"outcome", outcome}}));
    }
    // A kill before a run's first record, or after its last, leaves that run's secrets behind too.
    for (const QString& kept : journalsWithSecrets(QFileInfo(path()).path())) {
        if (readJournal(kept).empty() || !at(kept).outcome().isEmpty()) {
            dropSecrets(kept);
        }
    }
    return {};
}

std::vector<Json> readJournal(const QString& path) {
    QByteArrayList lines = fileContents(path).split('\n');
    lines.removeLast();
    std::vector<Json> records;
    for (const QByteArray& line : lines) {
        if (Json record = parseJson(line); record.is_object()) {
            records.push_back(std::move(record));
        }
    }
    return records;
}

} // namespace gpuready
