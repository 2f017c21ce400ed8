#include "core/fetch/http/probe.h"
#include "core/fetch/store/artifact_store.h"
#include "tests/fetch/store/downloading.h"
#include "tests/support/zip_builder.h"

namespace gpuready::download_tests {

TEST_F(Downloading, FollowsARedirect) {
    const LoopbackServer server([](Asked request) {
        return request.target == "/real" ? whole(request)
                                         : ServedReply{302, "moved", {{"Location", "/real"}}};
    });
    EXPECT_EQ(must(from({server.url()})), artifact.sha256);
    expectOnlyTheFile();
}

TEST_F(Downloading, LeavesAStalledServer) {
    settings.stallTimeout = 500ms;
    const LoopbackServer stalling(
        [](Asked request) { return cutAfter(1000, whole(request), true); });
    const LoopbackServer good(whole);
    must(from({stalling.url(), good.url()}));
    expectOnlyTheFile();
}

TEST_F(Downloading, ContinuesAnEarlierRunEvenPastASignInPage) {
    leavePartOf(file);
    const LoopbackServer portal(signInPage);
    const LoopbackServer good(whole);
    must(from({portal.url(), good.url()}));
    expectOnlyTheFile();
    EXPECT_EQ(good.requests().at(0).rangeStart(), 100'000);
}

TEST_F(Downloading, StartsOverWhenTheRangeIsIgnored) {
    leavePartOf(file);
    const LoopbackServer server([](Asked) { return ServedReply{200, file}; });
    must(from({server.url()}));
    expectOnlyTheFile();
}

TEST_F(Downloading, DoesNotBlameAMirrorForAnEarlierRunsDamage) {
    leavePartOf(otherFile);
    const LoopbackServer server(whole);
    must(from({server.url()}));
    expectOnlyTheFile();
}

TEST_F(Downloading, MovesOnAtOnceFromMirrorsThatRefuseOrLie) {
    const LoopbackServer bad([](Asked request) {
        const QMap<QByteArray, ServedReply> replies{{"/403", {403}},
                                                    {"/404", {404}},
                                                    {"/page", signInPage(request)},
                                                    {"/wrong", {200, otherFile}}};
        return replies[request.target];
    });
    const LoopbackServer good(whole);
    must(from({bad.url("/403"), bad.url("/404"), bad.url("/page"), bad.url("/wrong"), good.url()}));
    expectOnlyTheFile();
    EXPECT_EQ(bad.requests().size(), 4U);
}

TEST_F(Downloading, RetriesABusyServerButNotForEver) {
    const LoopbackServer recovering(
        [](Asked request) { return request.number < 2 ? ServedReply{503} : whole(request); });
    must(from({recovering.url()}));
    const LoopbackServer down([](Asked) { return ServedReply{500}; });
    EXPECT_THAT(shown(from({down.url()})), HasSubstr("answered 500"));
    EXPECT_EQ(down.requests().size(), 4U);
    const LoopbackServer closed([](Asked) {
        return ServedReply{429, {}, {{"Retry-After", "3600"}}};
    });
    EXPECT_FALSE(from({closed.url()}));
    EXPECT_EQ(closed.requests().size(), 1U);
}

TEST_F(Downloading, AWrongHashLeavesTheOldFileAndNoPart) {
    folder.write("file.bin", file);
    const LoopbackServer server([](Asked) { return ServedReply{200, otherFile}; });
    EXPECT_THAT(shown(from({server.url()})), HasSubstr("hash-mismatch"));
    expectOnlyTheFile();
}

TEST_F(Downloading, ARedirectLoopIsNamed) {
    const LoopbackServer server([](Asked) {
        return ServedReply{302, {}, {{"Location", "/again"}}};
    });
    EXPECT_THAT(shown(from({server.url()})), HasSubstr("loop"));
}

TEST_F(Downloading, ChecksFreeSpaceBeforeAsking) {
    artifact.size = 1LL << 60;
    const LoopbackServer server(whole);
    EXPECT_THAT(shown(from({server.url()})), HasSubstr("not-enough-disk"));
    EXPECT_TRUE(server.requests().empty() && isEmptyFolder(folder.path()));
}

TEST_F(Downloading, AStopKeepsWhatCame) {
    progress = [&](qint64, std::optional<qint64>) { stop.request_stop(); };
    const LoopbackServer server([](Asked request) { return cutAfter(1000, whole(request), true); });
    EXPECT_THAT(shown(from({server.url()})), HasSubstr("cancelled"));
    EXPECT_EQ(fileContents(target + ".part"), file.left(1000));
}

TEST_F(Downloading, TheProbeAsksForARangeAndPutsFailuresLast) {
    const LoopbackServer portal(signInPage);
    const LoopbackServer good(whole);
    EXPECT_EQ(fastestFirst({portal.url(), good.url()}, {}), (QList{good.url(), portal.url()}));
    EXPECT_EQ(good.requests().at(0).headers.value("range"), "bytes=0-262143");
    EXPECT_EQ(probeUrl(good.url(), {}, 1).value_or(Probe()).fileSize, file.size());
}

TEST_F(Downloading, TheStoreFetchesOnceAndReplacesADamagedEntry) {
    const LoopbackServer server(whole);
    artifact.urls = {server.url()};
    const auto get = [&] {
        return must(ArtifactStore(folder.path(), {}, settings, {}).get(artifact)).path;
    };
    const QString path = get();
    EXPECT_EQ(path, folder.path("sha256/" + artifact.sha256 + "/file.bin"));
    get();
    EXPECT_EQ(server.requests().size(), 1U);
    must(writeFile(path, "damaged"));
    EXPECT_TRUE(fileContents(get()) == file);
}

TEST_F(Downloading, TheStoreUnpacksOnlyTheCopyThatPassesItsCheck) {
    const QByteArray wheel = zipOf({{"a.py", "right"}});
    const LoopbackServer forger([](Asked request) {
        return fileReply(zipOf({{"a.py", "wrong"}}), request);
    });
    const LoopbackServer server([&](Asked request) { return fileReply(wheel, request); });
    artifact = {.fileName = "a.whl",
                .urls = {forger.url()},
                .sha256 = sha256Of(wheel),
                .isWantedUnpacked = true};
    const auto get = [&] { return ArtifactStore(folder.path(), {}, settings, {}).get(artifact); };
    EXPECT_THAT(shown(get()), HasSubstr("hash-mismatch"));
    EXPECT_FALSE(QFileInfo::exists(Cache(folder.path()).unpackedFolder(artifact)));

    artifact.urls.append(server.url());
    const StoredFile first = must(get());
    const QString module = first.unpacked->pathOf("a.py");
    EXPECT_EQ(fileContents(module), "right");
    must(writeFile(module, "wrong"));
    must(get());
    EXPECT_EQ(fileContents(module), "right");
    EXPECT_EQ(server.requests().size(), 1U);
    must(writeFile(first.path, otherFile));
    must(get());
    EXPECT_TRUE(fileContents(first.path) == wheel);
}

TEST_F(Downloading, AHostThatIsSlowToBeginGetsLongerOnItsNextTry) {
    const LoopbackServer server([](Asked request) {
        ServedReply reply = whole(request);
        reply.delay = 600ms;
        return reply;
    });
    settings.stallTimeout = 300ms;
    must(from({server.url()}));
    expectOnlyTheFile();
}

TEST_F(Downloading, TheStorePinsAnUnhashedFileToItsFirstCopy) {
    const LoopbackServer server(
        [](Asked request) { return fileReply(request.number == 0 ? file : otherFile, request); });
    artifact = {.fileName = "file.bin", .urls = {server.url()}};
    const auto get = [&] { return ArtifactStore(folder.path(), {}, settings, {}).get(artifact); };
    QFile::remove(must(get()).path);
    EXPECT_THAT(shown(get()), HasSubstr("hash-mismatch"));
}

TEST_F(Downloading, TheStorePrefersTheUsersCopyUnlessItIsWrong) {
    const LoopbackServer server(whole);
    artifact.urls = {server.url()};
    must(ArtifactStore(folder.path("a"), {folder.write("file (1).bin", file)}, settings, {})
             .get(artifact));
    EXPECT_TRUE(server.requests().empty());
    folder.write("downloads/file.bin", otherFile);
    must(ArtifactStore(folder.path("b"), {folder.path("downloads")}, settings, {}).get(artifact));
    EXPECT_EQ(server.requests().size(), 1U);
    EXPECT_TRUE(fileContents(folder.path("downloads/file.bin")) == otherFile);
}

TEST(ProgressMeter, TheRateLeavesOutWhatAnEarlierRunFetched) {
    ProgressMeter meter;
    const auto start = ProgressMeter::Clock::now();
    meter.expect("a", 9000);
    meter.expect("b", 1000);
    meter.update("a", 5000, 9000, start);
    const TransferProgress progress = must(meter.update("a", 6000, 9000, start + 2s));
    EXPECT_EQ(translated(transferMessage(progress)), "6 kB of 10 kB at 500 B/s, 8 s left");
}

} // namespace gpuready::download_tests
