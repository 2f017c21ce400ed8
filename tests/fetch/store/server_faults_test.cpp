#include "tests/fetch/store/downloading.h"

#include <QScopeGuard>

namespace gpuready::download_tests {

/// The parameter is the number of connections. The first answer breaks off, or with several
/// connections waits for a second request, so that each fault strikes in the middle of the file.
class ServerFault : public Downloading, public testing::WithParamInterface<int> {
protected:
    ServerFault() {
        settings.connections = GetParam();
        settings.smallestPiece = 20'000;
    }

    static LoopbackServer::Handler midway(const LoopbackServer::Handler& later,
                                          const LoopbackServer::Handler& first = whole) {
        return [=](Asked request) {
            if (request.number > 0) {
                return later(request);
            }
            ServedReply reply = cutAfter(10'000, first(request));
            reply.resumes = GetParam() > 1;
            return reply;
        };
    }

    void expectToGetItFrom(const QList<QUrl>& urls) {
        EXPECT_EQ(must(from(urls)), sha256Of(file));
        expectOnlyTheFile();
        QFile::remove(target);
    }

    /// After the first answer's bytes, all must come from the next mirror, and none again.
    void expectToMoveOn(const LoopbackServer::Handler& later) {
        const LoopbackServer failing([&](Asked request) {
            ServedReply reply = midway(later)(request);
            reply.stalls = std::exchange(reply.resumes, false) || reply.stalls;
            return reply;
        });
        const LoopbackServer good(whole);
        settings.stallTimeout = 400ms;
        // The second entry is an untried mirror, so it is the failing one that is asked again.
        expectToGetItFrom({failing.url(), failing.url("/again"), good.url()});
        EXPECT_GT(failing.requests().size(), 1U);
        EXPECT_EQ(good.requests().at(0).rangeStart(), 10'000);
    }
};

INSTANTIATE_TEST_SUITE_P(Connections, ServerFault, testing::Values(1, 8));

static ServedReply withLength(const QByteArray& length, ServedReply reply) {
    reply.headers["Content-Length"] = length;
    return reply;
}

static ServedReply oldVersion(Asked request) {
    return fileReply(otherFile, request);
}

TEST_P(ServerFault, CutsEveryAnswer) {
    const LoopbackServer server([](Asked request) { return cutAfter(15'000, whole(request)); });
    expectToGetItFrom({server.url()});
}

TEST_P(ServerFault, StallsOnce) {
    settings.stallTimeout = 400ms;
    const LoopbackServer server(midway([](Asked request) {
        return request.number == 1 ? cutAfter(1000, whole(request), true) : whole(request);
    }));
    expectToGetItFrom({server.url()});
}

TEST_P(ServerFault, StallsForGood) {
    expectToMoveOn([](Asked request) { return cutAfter(0, whole(request), true); });
}

TEST_P(ServerFault, IgnoresRanges) {
    const LoopbackServer server(midway([](Asked) { return whole({}); }));
    expectToGetItFrom({server.url()});
    const auto requests = server.requests();
    const auto forRanges = std::ranges::count_if(
        requests, [](Asked request) { return request.headers.contains("range"); });
    EXPECT_LE(forRanges, GetParam());
    // Qt may send the first request again by itself when its answer is cut.
    EXPECT_LE(std::ssize(requests) - forRanges, 2);
}

TEST_P(ServerFault, GivesShorterRangesThanAskedFor) {
    const LoopbackServer server(midway([](ServedRequest request) {
        const qint64 first = request.rangeStart();
        request.headers["range"] = "bytes=" + rangeText({first, first + 15'000});
        return whole(request);
    }));
    expectToGetItFrom({server.url()});
}

TEST_P(ServerFault, SendsTheWrongPart) {
    expectToMoveOn([](ServedRequest request) {
        request.headers["range"] = "bytes=7-";
        return whole(request);
    });
}

TEST_P(ServerFault, ChangesTheFile) {
    for (const QString& sha256 : {sha256Of(file), QString()}) {
        artifact.sha256 = sha256;
        const LoopbackServer server(midway(whole, oldVersion));
        expectToGetItFrom({server.url()});
    }
}

TEST_P(ServerFault, ChangesTheFileAndIgnoresIfRange) {
    artifact.sha256.clear();
    const auto careless = [](ServedRequest request) {
        request.headers.remove("if-range");
        return whole(request);
    };
    const LoopbackServer server(midway(careless, oldVersion));
    expectToGetItFrom({server.url()});
}

TEST_P(ServerFault, ChangesTheFilesSize) {
    for (const QByteArray& old : {otherFile.left(200'000), QByteArray(otherFile + otherFile)}) {
        const LoopbackServer server(
            midway(whole, [&](Asked request) { return fileReply(old, request); }));
        expectToGetItFrom({server.url()});
    }
}

TEST_P(ServerFault, ClaimsMoreThanItHas) {
    const LoopbackServer server(
        midway(whole, [](Asked request) { return withLength("400000", whole(request)); }));
    expectToGetItFrom({server.url()});
}

TEST_P(ServerFault, ClaimsTooLittleOrAnAbsurdLength) {
    for (const char* length : {"200000", "900000000000000000"}) {
        const LoopbackServer lying([&](Asked) { return withLength(length, whole({})); });
        const LoopbackServer good(whole);
        expectToGetItFrom({lying.url(), good.url()});
        artifact.size = file.size();
        EXPECT_THAT(shown(from({lying.url()})), HasSubstr("where 300000 were expected"));
        artifact.size.reset();
    }
}

TEST_P(ServerFault, GivesNoLengthAndEndsEarlyOrLate) {
    artifact.size = file.size();
    const LoopbackServer early(
        [](Asked request) { return cutAfter(70'000, withLength("", whole(request))); });
    expectToGetItFrom({early.url()});
    const LoopbackServer late([](Asked) { return withLength("", {200, otherFile + file}); });
    EXPECT_FALSE(from({late.url()}));
    EXPECT_TRUE(isEmptyFolder(folder.path()));
}

TEST_P(ServerFault, RedirectsInALoop) {
    expectToMoveOn([](Asked) { return ServedReply{302, {}, {{"Location", "/again"}}}; });
}

TEST_P(ServerFault, ShowsASignInPage) {
    expectToMoveOn(signInPage);
}

TEST_P(ServerFault, StartsToRefuse) {
    expectToMoveOn([](Asked) { return ServedReply{403}; });
}

TEST_P(ServerFault, AProxyWantsAPasswordOrIsDead) {
    const LoopbackServer origin([](Asked) { return ServedReply{403}; });
    int accepted = 0;
    auto proxy = std::make_unique<LoopbackServer>([&](ServedRequest request) {
        if (request.headers["proxy-authorization"] !=
            "Basic " + QByteArray("me:s3/c@t").toBase64()) {
            return ServedReply{407, {}, {{"Proxy-Authenticate", "Basic realm=\"campus\""}}};
        }
        request.number = accepted++;
        return midway(whole)(request);
    });
    const QByteArray address = proxy->url().authority().toLatin1();
    const auto restore = qScopeGuard([] {
        qputenv("no_proxy", "127.0.0.1");
        qunsetenv("http_proxy");
    });
    qputenv("no_proxy", "elsewhere");
    const auto through = [&](const QByteArray& account) {
        qputenv("http_proxy", QByteArray("http://" + account + address));
        const std::string said = shown(from({origin.url()}));
        EXPECT_THAT(said, Not(HasSubstr("s3")));
        return said;
    };
    EXPECT_THAT(through(""), HasSubstr("The proxy needs a password"));
    EXPECT_THAT(through("me:s3cret@"), HasSubstr("did not accept the user name and password"));
    EXPECT_EQ(through("me:s3/c@t@"), "ok");
    expectOnlyTheFile();
    EXPECT_EQ(proxy->requests().back().target, origin.url().toEncoded());
    proxy.reset();
    settings.triesWithoutProgress = 1;
    EXPECT_THAT(through("me:s3%2Fc%40t@"), HasSubstr(address.toStdString() + " does not answer"));
    EXPECT_TRUE(origin.requests().empty());
}

} // namespace gpuready::download_tests
