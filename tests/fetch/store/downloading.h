// The files, replies and fixture that the download tests share.
#pragma once

#include "core/base/files/files.h"
#include "core/fetch/http/connection_slot.h"
#include "core/fetch/store/download_file.h"
#include "core/platform/sha256.h"
#include "tests/stand_ins/loopback_server.h"
#include "tests/support/helpers.h"

#include <QDir>
#include <QRandomGenerator>

namespace gpuready::download_tests {

using namespace std::chrono_literals;
using Asked = const ServedRequest&;

inline QByteArray noise(quint32 seed) {
    std::vector<quint32> words(75'000);
    QRandomGenerator(seed).generate(words.begin(), words.end());
    return {reinterpret_cast<const char*>(words.data()), 300'000};
}

inline const QByteArray file = noise(1);
inline const QByteArray otherFile = noise(2);

inline ServedReply whole(Asked request) {
    return fileReply(file, request);
}

inline ServedReply cutAfter(qsizetype bytes, ServedReply reply, bool stalls = false) {
    reply.sendOnly = bytes;
    reply.stalls = stalls;
    return reply;
}

inline ServedReply signInPage(Asked /*request*/) {
    return {200, "\n<!DOCTYPE html><title>Sign in</title>", {{"Content-Type", "text/html"}}};
}

class Downloading : public testing::Test {
protected:
    void SetUp() override { limitConnections({}); }

    Result<QString> from(const QList<QUrl>& urls) {
        artifact.urls = urls;
        return downloadFile(artifact, target, settings, progress, stop.get_token());
    }

    void expectOnlyTheFile() const {
        EXPECT_TRUE(fileContents(target) == file);
        EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files), QStringList{"file.bin"});
    }

    /// Leaves the first 100,000 bytes of `contents`, as an interrupted run would.
    void leavePartOf(const QByteArray& contents) {
        const LoopbackServer dying([&](Asked request) {
            return request.number == 0 ? cutAfter(100'000, fileReply(contents, request))
                                       : ServedReply{404};
        });
        ASSERT_FALSE(from({dying.url()}));
        ASSERT_FALSE(QFile::exists(target));
    }

    TestFolder folder;
    QString target = folder.path("file.bin");
    Artifact artifact{.fileName = "file.bin", .sha256 = sha256Of(file)};
    DownloadSettings settings{.firstBackOff = 1ms};
    ByteProgress progress = [](qint64, std::optional<qint64>) {};
    std::stop_source stop;
};

} // namespace gpuready::download_tests
