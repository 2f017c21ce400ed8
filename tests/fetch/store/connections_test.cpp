#include "core/fetch/http/probe.h"
#include "core/fetch/store/artifact_store.h"
#include "core/fetch/store/work_shares.h"
#include "tests/fetch/store/downloading.h"

namespace gpuready::download_tests {

class Connections : public Downloading {
protected:
    Connections() { settings.smallestPiece = 20'000; }

    /// The first answer stalls, so that further connections must bring the file.
    static ServedReply slowly(Asked request) {
        ServedReply reply = whole(request);
        reply.delay = 30ms;
        if (request.number == 0) {
            reply.sendOnly = 1000;
            reply.resumes = true;
        }
        return reply;
    }
};

TEST_F(Connections, OthersTakeOverFromOneThatHasFallenSilent) {
    settings.stallTimeout = 1h;
    const LoopbackServer server([](Asked request) {
        return request.number == 0 ? cutAfter(1000, whole(request), true) : whole(request);
    });
    must(from({server.url()}));
    expectOnlyTheFile();
    EXPECT_EQ(server.requests().back().rangeStart(), 1000);
}

TEST_F(Connections, OnlyTheGapsOfAnEarlierRunAreFetched) {
    QByteArray part = file.left(280'000);
    part.replace(100'000, 50'000, QByteArray(50'000, '\0'));
    folder.write("file.bin.part", part);
    // Its last range claims more than was written.
    folder.write("file.bin.part.json",
                 R"({"format":1,"sha256":")" + artifact.sha256.toLatin1() +
                     R"(","finished":[{"from":0,"to":100000},{"from":150000,"to":290000}]})");
    const LoopbackServer server(whole);
    must(from({server.url()}));
    expectOnlyTheFile();
    QByteArrayList asked;
    for (const ServedRequest& request : server.requests()) {
        asked.append(request.headers["range"]);
    }
    EXPECT_EQ(asked, (QByteArrayList{"bytes=100000-149999", "bytes=280000-299999"}));
}

TEST_F(Connections, AHostsLimitHoldsAcrossFiles) {
    const LoopbackServer server(slowly);
    limitConnections({{server.url(), 3}});
    std::vector<Artifact> files;
    for (const char* name : {"a", "b", "c", "d", "e"}) {
        files.push_back({name, {server.url(QString("/") + name)}, artifact.sha256});
    }
    ArtifactStore store(folder.path(), {}, settings, {});
    store.prefetch(files);
    for (const Artifact& wanted : files) {
        EXPECT_TRUE(fileContents(must(store.get(wanted)).path) == file);
    }
    EXPECT_GE(server.requests().size(), 5U);
    for (const ServedRequest& request : server.requests()) {
        EXPECT_LT(request.unanswered, 3);
    }
}

TEST_F(Connections, AnEarlierTurnGetsTheNextSlot) {
    const QUrl url("http://127.0.0.1:1/");
    limitConnections({{url, 1}});
    auto slot = *ConnectionSlot::take(url, 5, 0s, {});
    EXPECT_FALSE(slot->shouldGiveWay());
    auto earlier =
        std::async(std::launch::async, [&] { return ConnectionSlot::take(url, 2, 0s, {}); });
    while (!slot->shouldGiveWay()) {
        QThread::msleep(1);
    }
    slot.reset();
    // Already waiting, it cannot be overtaken.
    std::stop_source patience;
    auto later = std::async(std::launch::async,
                            [&] { return ConnectionSlot::take(url, 5, 0s, patience.get_token()); });
    const auto granted = earlier.get();
    patience.request_stop();
    EXPECT_TRUE(granted && !later.get());
}

TEST_F(Connections, TooManyRequestsMeansFewerConnections) {
    const QUrl url("http://127.0.0.1:1/");
    const auto first = *ConnectionSlot::take(url, 1, 0s, {});
    auto second = *ConnectionSlot::take(url, 1, 0s, {});
    second->noteFailure({.status = 429});
    EXPECT_TRUE(second->shouldGiveWay());
    second.reset();
    EXPECT_FALSE(first->shouldGiveWay());

    const LoopbackServer server(
        [](Asked request) { return request.unanswered >= 2 ? ServedReply{503} : slowly(request); });
    must(from({server.url()}));
    expectOnlyTheFile();
}

TEST_F(Connections, RetryAfterHoldsBackEveryRequestToThatHost) {
    const LoopbackServer server([](Asked request) {
        const QMap<QByteArray, ServedReply> refusals{
            {"/second", {503, {}, {{"Retry-After", "1"}}}},
            {"/hour", {429, {}, {{"Retry-After", "3600"}}}}};
        return refusals.value(request.target, whole(request));
    });
    EXPECT_FALSE(probeUrl(server.url("/second"), {}));
    must(from({server.url()}));
    EXPECT_GE(server.requests().at(1).time - server.requests().at(0).time, 1s);

    EXPECT_FALSE(probeUrl(server.url("/hour"), {}));
    const std::size_t asked = server.requests().size();
    EXPECT_THAT(shown(from({server.url()})), HasSubstr("answered 429"));
    const LoopbackServer other(whole);
    must(from({server.url(), other.url()}));
    EXPECT_EQ(server.requests().size(), asked);
}

/// Simulated connections, some of them very slow, against what all together could do.
TEST(WorkShares, EveryByteIsFetchedOnceAndNoSlowTailRemains) {
    constexpr qint64 size = 1'000'000'000;
    QRandomGenerator random(8);
    for (int round = 0; round < 20; ++round) {
        struct Link {
            qint64 bytesPerTick;
            WorkShares::Share* share = nullptr;
        };
        std::vector<Link> links{{1'000'000}};
        qint64 allPerTick = links[0].bytesPerTick;
        while (links.size() < 8) {
            links.push_back(
                {random.bounded(3) == 0 ? random.bounded(1000) : random.bounded(1'000'000)});
            allPerTick += links.back().bytesPerTick;
        }
        ByteRanges done;
        WorkShares shares(done.missingOf(size), 2 << 20, 8);
        WorkShares::Clock::time_point now;
        qint64 fetched = 0;
        qint64 ticks = 0;
        for (; done.prefix() < size && ticks < 10'000; ++ticks, now += 100ms) {
            for (auto& [bytesPerTick, share] : links) {
                share = share != nullptr
                            ? share
                            : shares.take(10.0 * static_cast<double>(bytesPerTick), now);
                if (share == nullptr) {
                    continue;
                }
                const qint64 count = std::min(bytesPerTick, share->left());
                done.add({share->next, share->next + count});
                fetched += count;
                share->next += count;
                share->lastHeard = now;
                if (share->left() == 0) {
                    shares.release(*std::exchange(share, nullptr));
                }
            }
        }
        EXPECT_EQ(fetched, size);
        EXPECT_LT(ticks, (size / allPerTick * 11 / 10) + 50) << "round " << round;
    }
}

} // namespace gpuready::download_tests
