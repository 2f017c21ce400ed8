#include "core/fetch/store/partial_file.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"

#include <QFileInfo>

namespace gpuready {
namespace {

constexpr qint64 bytesBetweenMaps = 4LL << 20;

} // namespace

PartialFile::PartialFile(const QString& target, QString expectedSha256, HashFollower follower)
    : target_(target), expectedSha256_(std::move(expectedSha256)), file_(target + ".part"),
      reader_(file_.fileName()), follower_(std::move(follower)) {}

Result<> PartialFile::open() {
    TRY(makeFolder(QFileInfo(target_).path()));
    if (!file_.open(QIODevice::ReadWrite | QIODevice::Unbuffered)) {
        return writeFailure(file_);
    }
    if (!reader_.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        return writeFailure(reader_);
    }
    const Json saved = parseJson(fileContents(mapPath()));
    const JsonReader map(saved);
    for (const JsonReader& range : map["finished"].items()) {
        finished_.add({std::clamp<qint64>(range["from"].number().value_or(0), 0, file_.size()),
                       std::clamp<qint64>(range["to"].number().value_or(0), 0, file_.size())});
    }
    if (map["sha256"].text() == expectedSha256_ && finished_.size() > 0 &&
        file_.resize(finished_.end())) {
        origin = {map["url"].text(), map["validator"].text().toLatin1()};
    } else {
        restart();
    }
    return {};
}

Result<> PartialFile::write(qint64 at, QByteArrayView bytes) {
    if (!file_.seek(at) || file_.write(bytes.data(), bytes.size()) != bytes.size()) {
        return writeFailure(file_);
    }
    finished_.add({at, at + bytes.size()});
    bytesNotInMap_ += bytes.size();
    if (bytesNotInMap_ >= bytesBetweenMaps) {
        return saveMap();
    }
    return {};
}

void PartialFile::restart() {
    QFile::remove(mapPath());
    // An empty file is left alone: ext4 flushes a file on closing if it was ever cut to nothing.
    if (file_.size() > 0) {
        file_.resize(0);
    }
    finished_ = {};
    hash_ = Sha256();
    hashed_ = bytesNotInMap_ = 0;
}

Result<> PartialFile::hashUpTo(qint64 end, const std::stop_token& stop) {
    if (reader_.seek(hashed_) && hashFrom(reader_, end - hashed_, hash_, stop, follower_)) {
        hashed_ = end;
        return {};
    }
    if (stop.stop_requested()) {
        return cancelled();
    }
    return fail(Failure::Step, error_code::readFailed,
                msg("%1 could not be read.").with(nativePath(reader_.fileName())),
                msg("Check that it exists and that you may read it."),
                {verbatim(reader_.errorString())});
}

Result<QString> PartialFile::finishHash(const std::stop_token& stop) {
    // The file must hold nothing but what was hashed.
    finished_.remove({finished_.prefix(), finished_.end()});
    if (file_.size() != finished_.prefix() && !file_.resize(finished_.prefix())) {
        return writeFailure(file_);
    }
    TRY(hashUpTo(finished_.prefix(), stop));
    return hash_.finishHex();
}

Result<> PartialFile::saveMap() {
    bytesNotInMap_ = 0;
    Json ranges = Json::array();
    for (const ByteRange& range : finished_.ranges()) {
        ranges.push_back({{"from", range.from}, {"to", range.to}});
    }
    // The map is not synced. After a power cut it may claim too much, which the hash catches.
    QFile map(mapPath());
    // One write, in place and over the whole of the old one, so that a kill leaves either.
    const QByteArray line = jsonLine({{"format", 1},
                                      {"sha256", textOrNull(expectedSha256_)},
                                      {"url", origin.url},
                                      {"validator", QString::fromLatin1(origin.validator)},
                                      {"finished", ranges}})
                                .leftJustified(map.size());
    if (!map.open(QIODevice::ReadWrite | QIODevice::Unbuffered) || map.write(line) != line.size()) {
        return writeFailure(map);
    }
    return {};
}

Result<> PartialFile::moveToTarget() {
    close();
    if (finished_.size() == 0) {
        return writeFile(target_, {});
    }
    TRY(movePath(file_.fileName(), target_));
    QFile::remove(mapPath());
    return {};
}

void PartialFile::close() {
    reader_.close();
    file_.close();
    if (finished_.size() == 0) {
        file_.remove();
        QFile::remove(mapPath());
    } else {
        // If the disk is too full for this, the previous map still holds.
        std::ignore = saveMap();
    }
}

} // namespace gpuready
