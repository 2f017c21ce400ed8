#include "core/base/files/files.h"
#include "core/fetch/archive/entry_paths.h"
#include "core/fetch/archive/unpack.h"
#include "core/fetch/archive/unpacked_wheel.h"
#include "core/fetch/archive/wheel_record.h"
#include "core/platform/sha256.h"
#include "core/platform/system.h"
#include "tests/support/helpers.h"

#include <QDir>
#include <archive.h>
#include <archive_entry.h>

namespace gpuready {
namespace {

struct Packed {
    QByteArray path;
    QByteArray contents;
    unsigned type = AE_IFREG; ///< Zero for a hard link.
};

QByteArray pack(const std::vector<Packed>& entries, bool asZip) {
    QByteArray bytes(1 << 20, '\0');
    std::size_t used = 0;
    archive* writer = archive_write_new();
    if (asZip) {
        archive_write_set_format_zip(writer);
    } else {
        archive_write_set_format_pax_restricted(writer);
        archive_write_add_filter_gzip(writer);
    }
    archive_write_set_bytes_in_last_block(writer, 1);
    archive_write_open_memory(writer, bytes.data(), static_cast<std::size_t>(bytes.size()), &used);
    for (const Packed& packed : entries) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, packed.path.constData());
        archive_entry_set_perm(entry, 0755);
        archive_entry_set_filetype(entry, packed.type == 0 ? AE_IFREG : packed.type);
        archive_entry_set_size(entry, packed.type == AE_IFREG ? packed.contents.size() : 0);
        if (packed.type == AE_IFLNK) {
            archive_entry_set_symlink(entry, packed.contents.constData());
        } else if (packed.type == 0) {
            archive_entry_set_hardlink(entry, packed.contents.constData());
        }
        archive_write_header(writer, entry);
        archive_write_data(writer, packed.contents.constData(),
                           static_cast<std::size_t>(archive_entry_size(entry)));
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes.left(static_cast<qsizetype>(used));
}

class Unpack : public testing::Test {
protected:
    Result<> unpack(const QByteArray& bytes) {
        return unpackArchive(folder.write("archive", bytes), folder.path("out"), {});
    }
    void expectRefused(const QByteArray& bytes) {
        EXPECT_THAT(shown(unpack(bytes)), HasSubstr("bad-archive"));
        EXPECT_EQ(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                  QStringList{"archive"});
    }

    std::string checkEntries(const QByteArray& wheel) {
        const TestFolder cache;
        WheelUnpacker unpacker(cache.path("unpacked"));
        unpacker.add(0, wheel);
        return shown(unpacker.finish(folder.write("archive", wheel), sha256Of(wheel), {}));
    }

    TestFolder folder;
};

} // namespace

TEST_F(Unpack, ReadsZipAndTar) {
    for (const bool asZip : {true, false}) {
        must(unpack(pack({{"python/bin/python.exe", "program"}, {"empty", ""}}, asZip)));
        EXPECT_EQ(fileContents(folder.path("out/python/bin/python.exe")), "program");
        EXPECT_TRUE(QFileInfo(folder.path("out/python/bin/python.exe")).isExecutable());
        QDir(folder.path("out")).removeRecursively();
    }
}

TEST_F(Unpack, KeepsLinksThatStayInsideOnLinuxOnly) {
    const auto unpacked =
        unpack(pack({{"bin/python3", "../real", AE_IFLNK}, {"real", "program"}}, false));
    EXPECT_EQ(unpacked.has_value(), hostOs == OsFamily::Linux);
    EXPECT_EQ(fileContents(folder.path("out/bin/python3")), unpacked ? "program" : "");
}

TEST_F(Unpack, RefusesPathsThatLeaveTheFolder) {
    for (const char* path :
         {"../outside", "a/../../outside", ".. /outside", "/outside", "//host/outside",
          "C:/outside", "C:outside", "..\\outside", "a\\..\\..\\outside", "\\outside"}) {
        SCOPED_TRACE(path);
        expectRefused(pack({{"fine", "x"}, {path, "x"}}, false));
        expectRefused(pack({{"fine", "x"}, {path, "x"}}, true));
        EXPECT_THAT(checkEntries(pack({{"fine", "x"}, {path, "x"}}, true)), HasSubstr("not safe"));
    }
}

TEST_F(Unpack, RefusesDevicesAndStreams) {
    for (const char* path :
         {"a/NUL.txt", "con", "aux .py", "COM1/a", "a/CONOUT$", "ab:stream", "a/b.py::$DATA"}) {
        SCOPED_TRACE(path);
        expectRefused(pack({{path, "x"}}, false));
        expectRefused(pack({{path, "x"}}, true));
        EXPECT_EQ(checkEntries(pack({{path, "x"}}, true)) == "ok", hostOs == OsFamily::Linux);
    }
    EXPECT_TRUE(isSpecialOnWindows("lpt²"));
    EXPECT_EQ(checkEntries(pack({{"console/null..py", "x"}, {"a/", "", AE_IFDIR}}, true)), "ok");
}

TEST_F(Unpack, RefusesLinksThatLeadOutAndSpecialFiles) {
    for (const bool asZip : {true, false}) {
        expectRefused(pack({{"up", "..", AE_IFLNK}, {"up/outside", "x", AE_IFLNK}}, asZip));
        expectRefused(pack({{"up", "..", AE_IFLNK}, {"up/outside", "x"}}, asZip));
        expectRefused(pack({{"up", "../archive", AE_IFLNK}}, asZip));
        expectRefused(pack({{"up", folder.path().toUtf8(), AE_IFLNK}}, asZip));
    }
    expectRefused(pack({{"second", "../archive", 0}}, false));
    expectRefused(pack({{"pipe", "", AE_IFIFO}}, false));
    expectRefused(pack({{"disk", "", AE_IFBLK}}, false));
    EXPECT_THAT(checkEntries(pack({{"a", "b", AE_IFLNK}, {"b", "x"}}, true)),
                HasSubstr("not safe"));
}

TEST_F(Unpack, RefusesDamageAndAbsurdGrowth) {
    expectRefused(pack({{"a", "some text"}}, true).chopped(30));
    expectRefused("<html>not an archive</html>");
    const QByteArray zeros(80 << 20, '\0');
    expectRefused(pack({{"zeros", zeros}}, false));
    const QByteArray zip = pack({{"zeros", zeros}}, true);
    expectRefused(zip);
    EXPECT_THAT(checkEntries(zip), HasSubstr("expands to more than"));
}

TEST(Record, HasQuotedPathsAndHashesInEitherSpelling) {
    const QString sha256 = sha256Of(QByteArray("code"));
    const QByteArray padded =
        QByteArray::fromHex(sha256.toLatin1()).toBase64(QByteArray::Base64UrlEncoding);
    const auto rows = parseRecord(R"("a,""b"".py",sha256=)" + padded + ",4\r\nc\\d.py,sha256=" +
                                  sha256.toUpper().toLatin1() + ",\nRECORD,,\n\n");
    ASSERT_EQ(rows.size(), 3U);
    EXPECT_EQ(rows[0].path, "a,\"b\".py");
    EXPECT_EQ(rows[0].size, 4);
    EXPECT_EQ(rows[0].sha256(), sha256);
    EXPECT_EQ(rows[1].path, "c/d.py");
    EXPECT_EQ(rows[1].sha256(), sha256);
    EXPECT_EQ(rows[2].sha256(), "");
}

TEST_F(Unpack, AWheelIsCheckedAgainstItsRecord) {
    const QByteArray digest =
        QByteArray::fromHex(sha256Of(QByteArray("code")).toLatin1())
            .toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
    const Packed record{"a-1.dist-info/RECORD",
                        "a.py,sha256=" + digest + ",4\r\na-1.dist-info/RECORD,,\r\n"};
    const auto check = [&](const std::vector<Packed>& entries) {
        return shown(checkWheelRecord(folder.write("a.whl", pack(entries, true)), {}));
    };
    EXPECT_EQ(check({{"a.py", "code"}, record}), "ok");
    EXPECT_THAT(check({{"a.py", "c0de"}, record}), HasSubstr("a.py does not match"));
    EXPECT_THAT(check({{"a.py", "code"}, {"b.py", ""}, record}), HasSubstr("b.py does not match"));
    EXPECT_THAT(check({{"a.py", "code"}}), HasSubstr("no RECORD"));
}

} // namespace gpuready
