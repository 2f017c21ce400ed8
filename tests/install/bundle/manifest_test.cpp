#include "core/base/files/files.h"
#include "tests/install/bundle/sample_bundle.h"
#include "tests/stand_ins/loopback_server.h"

namespace gpuready {
namespace {

class BundleManifest : public testing::Test {
protected:
    [[nodiscard]] Result<Manifest> read() const { return readManifest(bundle.folder.path(), {}); }
    [[nodiscard]] QByteArray bytes() const {
        return fileContents(bundle.folder.path(manifestName));
    }

    SampleBundle bundle;
};

TEST_F(BundleManifest, WhatIsReadIsWrittenAgainWhole) {
    const QByteArray written = manifestBytes(must(read()));
    const Json after = parseJson(written).flatten();
    const Json before = bundle.json.flatten();
    for (const auto& entry : before.items()) {
        if (entry.key() != "/written_by") {
            EXPECT_EQ(after.value(entry.key(), Json()), entry.value()) << entry.key();
        }
    }
    bundle.folder.write(manifestName, written);
    EXPECT_EQ(manifestBytes(must(read())), written);
}

TEST_F(BundleManifest, ListsASharedFileOnceAndLeadsToEachInTheFolder) {
    QStringList names;
    for (const Artifact& file : must(read()).files()) {
        names.append(file.fileName);
        ASSERT_EQ(file.urls.size(), 1);
        EXPECT_EQ(file.urls.first().toLocalFile(), bundle.folder.path(placeInBundle(file)));
        EXPECT_EQ(must(sha256OfFile(file.urls.first().toLocalFile())), file.sha256);
    }
    EXPECT_THAT(names, testing::UnorderedElementsAre("driver.exe", "numpy-1.26.4-py3-none-any.whl",
                                                     "torch-2.5.1+cu124-py3-none-any.whl",
                                                     "torch-2.4.1+cpu-py3-none-any.whl"));
}

TEST_F(BundleManifest, IsFoundByItsFolderOrByItsOwnPath) {
    const QUrl first = must(read()).files().front().urls.first();
    for (const QString& given : {bundle.folder.path(manifestName), bundle.folder.path() + '/'}) {
        EXPECT_EQ(must(readManifest(given, {})).files().front().urls.first(), first);
    }
    const auto absent = readManifest(bundle.folder.path("files"), {});
    ASSERT_THAT(shown(absent), HasSubstr("no-bundle: There is no bundle at"));
    EXPECT_EQ(absent.error().kind, Failure::Input);
}

TEST_F(BundleManifest, AnyEditOrDamageIsRefused) {
    const QByteArray whole = bytes();
    for (const QByteArray& damaged :
         {QByteArray(whole).replace("numpy<2", "numpy<3"), whole.left(whole.size() / 2),
          jsonDocument(bundle.json), QByteArray(), QByteArray("[]"), QByteArray(500, '\0')}) {
        bundle.folder.write(manifestName, damaged);
        EXPECT_THAT(shown(read()), HasSubstr("gpuready-bundle.json has been altered"));
    }
}

TEST_F(BundleManifest, OtherLineEndingsAreNoDamage) {
    bundle.folder.write(manifestName, bytes().replace("\n", "\r\n"));
    EXPECT_EQ(shown(read()), "ok");
}

TEST_F(BundleManifest, ALaterFormatAsksForItsOwnProgram) {
    bundle.json["format"] = 99;
    bundle.seal();
    EXPECT_THAT(shown(read()), HasSubstr("made by a newer GPU Ready"));
}

TEST_F(BundleManifest, ANameThatIsAPathOrAHashThatIsNoneIsRefused) {
    const Json sound = bundle.json;
    const auto with = [&](const char* place, const char* value) {
        bundle.json = sound;
        bundle.json[Json::json_pointer(place)] = value;
        bundle.seal();
        return shown(read());
    };
    for (const char* place :
         {"/downloads/0/id", "/downloads/0/file", "/builds/1/packages/0/file", "/program/file"}) {
        for (const char* name : {"../a.exe", "a\\b.exe", ".."}) {
            EXPECT_THAT(with(place, name), HasSubstr("must be a plain name")) << place << name;
        }
    }
    for (const char* hash : {"", "abc123", "../../../../a"}) {
        EXPECT_THAT(with("/builds/0/packages/1/sha256", hash), HasSubstr("64 hexadecimal digits"));
    }
}

TEST_F(BundleManifest, OnAServerItCanBeHeldToItsHash) {
    const QByteArray served = bytes();
    const LoopbackServer server([&](const ServedRequest& request) {
        if (request.target != "/lab/gpuready-bundle.json") {
            return ServedReply{.status = 404};
        }
        return fileReply(served, request);
    });
    const QString address = server.url("/lab").toString();
    const Artifact file =
        must(readManifest(address + "#sha256=" + sha256Of(served).toUpper(), {})).files().front();
    EXPECT_EQ(file.urls.first().toString(), address + '/' + placeInBundle(file));
    EXPECT_THAT(shown(readManifest(address + "#sha256=" + sha256Of("another"), {})),
                HasSubstr("has been altered"));
    EXPECT_THAT(shown(readManifest(server.url("/other").toString(), {})), HasSubstr("no-bundle"));
}

} // namespace
} // namespace gpuready
