#include "core/base/files/files.h"
#include "core/fetch/archive/unpacked_wheel.h"
#include "core/fetch/archive/zip_writer.h"
#include "core/platform/sha256.h"
#include "tests/support/helpers.h"
#include "tests/support/zip_builder.h"

#include <QDir>
#include <QRandomGenerator>

namespace gpuready {
namespace {

QByteArray numbersUpTo(int last) {
    QByteArray text;
    for (int number = 0; number < last; ++number) {
        text += QByteArray::number(number) + '\n';
    }
    return text;
}

const QList<ZipFileEntry> usualEntries{{"a/", ""},
                                       {"a/__init__.py", ""},
                                       {"a/large.txt", numbersUpTo(200'000)},
                                       {"a/数据.txt", "stored", false},
                                       {.name = "a/64.txt", .contents = "zip64", .isZip64 = true}};

class UnpackingAWheel : public testing::Test {
protected:
    Result<UnpackedWheel> finish(WheelUnpacker& unpacker, const QByteArray& wheel) const {
        return unpacker.finish(folder.write("a.whl", wheel), sha256Of(wheel), {});
    }

    Result<UnpackedWheel> unpack(const QByteArray& wheel) const {
        WheelUnpacker unpacker(target);
        unpacker.add(0, wheel);
        return finish(unpacker, wheel);
    }

    TestFolder folder;
    QString target = folder.path("0123456789ab");
    QByteArray usual = zipOf(usualEntries);
};

} // namespace

TEST_F(UnpackingAWheel, TheStreamTakesItsBytesInPiecesOfAnySize) {
    QRandomGenerator random(17);
    for (const int largestPiece : {1, 40, 70'000, 5'000'000}) {
        const QString place = folder.path(QString::number(largestPiece));
        ZipStream stream(place, QDateTime::currentDateTimeUtc());
        for (QByteArrayView rest = usual; !rest.isEmpty();) {
            const auto count = std::min<qsizetype>(rest.size(), random.bounded(largestPiece) + 1);
            stream.add(rest.first(count));
            rest = rest.sliced(count);
        }
        EXPECT_TRUE(stream.isWhole()) << largestPiece;
        for (const ZipFileEntry& entry : usualEntries.mid(1)) {
            EXPECT_TRUE(fileContents(place + '/' + entry.name) == entry.contents) << largestPiece;
        }
    }
}

TEST_F(UnpackingAWheel, TheStreamNeverPassesDamageAsWhole) {
    const QByteArray text = numbersUpTo(300);
    const QByteArray wheel = zipOf({{"a", text}});
    for (qsizetype at = 0; at < wheel.indexOf("PK\1\2"); at += 3) {
        QByteArray damaged = wheel;
        damaged[at] = static_cast<char>(~damaged[at]);
        const QString place = folder.path(QString::number(at));
        ZipStream stream(place, QDateTime::currentDateTimeUtc());
        stream.add(damaged);
        EXPECT_TRUE(!stream.isWhole() ||
                    fileContents(place + '/' + stream.files().firstKey()) == text)
            << at;
    }
}

TEST_F(UnpackingAWheel, FilesAreThereBeforeTheLastByteButCannotBeFoundUntilItIsChecked) {
    WheelUnpacker unpacker(target);
    unpacker.add(0, usual.first(usual.size() - 30));
    EXPECT_EQ(fileContents(target + "/a/64.txt"), "zip64");
    EXPECT_FALSE(UnpackedWheel::find(target, sha256Of(usual)));
    unpacker.add(usual.size() - 30, usual.last(30));
    EXPECT_EQ(must(finish(unpacker, usual)).files.size(), 4);
    EXPECT_TRUE(UnpackedWheel::find(target, sha256Of(usual)));
    EXPECT_FALSE(UnpackedWheel::find(target, sha256Of(QByteArray("another wheel"))));
}

TEST_F(UnpackingAWheel, NothingStaysOfAnEarlierOrAnUnfinishedTry) {
    {
        WheelUnpacker unpacker(target);
        unpacker.add(0, usual);
    }
    EXPECT_FALSE(QFileInfo::exists(target));
    WheelUnpacker unpacker(target);
    unpacker.add(0, zipOf({{"forged.py", "x"}}));
    unpacker.add(0, usual);
    must(finish(unpacker, usual));
    EXPECT_FALSE(QFileInfo::exists(target + "/forged.py"));

    folder.write("ba9876543210/killed.dll", "x");
    folder.write("notes/mine.txt", "x");
    removeUnfinishedUnpacking(folder.path());
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot),
              (QStringList{"0123456789ab", "notes"}));
}

TEST_F(UnpackingAWheel, OnlyWhatTheCentralDirectoryListsIsKept) {
    const auto wheel = must(
        unpack(zipOf({{"a.py", "1"}, {.name = "hidden.pth", .contents = "2", .isListed = false}})));
    EXPECT_EQ(wheel.files.keys(), QStringList("a.py"));
    EXPECT_EQ(QDir(target).entryList(QDir::Files), QStringList("a.py"));
}

TEST_F(UnpackingAWheel, OneWhoseSizesFollowItsEntriesIsReadFromTheFile) {
    ZipWriter zip = must(ZipWriter::create(folder.path("later.zip")));
    must(zip.add("a/模块.py", "code"));
    must(zip.finish());
    const QByteArray wheel = fileContents(folder.path("later.zip"));
    must(unpack(wheel));
    EXPECT_EQ(fileContents(must(UnpackedWheel::find(target, sha256Of(wheel))).pathOf("a/模块.py")),
              "code");
}

TEST_F(UnpackingAWheel, NothingIsWrittenOutsideOrWithoutBound) {
    EXPECT_THAT(shown(unpack(zipOf({{"../outside", "x"}}))), HasSubstr("not safe"));
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
              QStringList("a.whl"));
    ZipStream stream(target, QDateTime::currentDateTimeUtc());
    stream.add(zipOf({{"zeros", QByteArray(80 << 20, '\0')}}));
    EXPECT_FALSE(stream.isWhole());
    EXPECT_LT(QFileInfo(target + "/zeros").size(), 80 << 20);
}

TEST_F(UnpackingAWheel, ACopyWithAChangedFileIsNotFound) {
    const UnpackedWheel wheel = must(unpack(usual));
    QFile shared(wheel.pathOf("a/64.txt"));
    ASSERT_TRUE(shared.open(QIODevice::ReadWrite));
    shared.write("?");
    shared.close();
    EXPECT_FALSE(UnpackedWheel::find(target, sha256Of(usual)));
}

} // namespace gpuready
