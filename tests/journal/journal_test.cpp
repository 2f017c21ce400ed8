#include "core/base/files/files.h"
#include "core/journal/journal.h"
#include "tests/support/helpers.h"

#include <QDir>

namespace gpuready {

TEST(Journal, ARunThatRecordsNothingLeavesNoFile) {
    const TestFolder folder;
    must(Journal::start(folder.path(), {{"steps", 1}}).end("ok"));
    EXPECT_TRUE(isEmptyFolder(folder.path()));
}

TEST(Journal, CutAtAnyByteItKeepsEveryWholeRecordAndIsContinued) {
    const TestFolder folder;
    const QString path = folder.path("000001.jsonl");
    {
        Journal journal = Journal::start(folder.path(), {{"steps", 1}});
        must(journal.record({{"record", "change"}, {"where", "深度\n学习"}}));
        must(journal.end("ok"));
    }
    const QByteArray whole = fileContents(path);
    for (qsizetype cut = 0; cut < whole.size(); ++cut) {
        SCOPED_TRACE(cut);
        // After a power cut, a file may be longer than what reached the disk.
        const QByteArray left = whole.left(cut);
        folder.write("000001.jsonl", left + QByteArray(cut % 2 * 40, '\0'));
        const qsizetype records = left.count('\n');
        EXPECT_EQ(Journal::unfinished(folder.path()).size(), records == 0 ? 0U : 1U);
        must(Journal::at(path).end("abandoned"));
        EXPECT_TRUE(fileContents(path).startsWith(left.left(left.lastIndexOf('\n') + 1)));
        EXPECT_EQ(std::ssize(readJournal(path)), std::max<qsizetype>(records, 1) + 1);
        EXPECT_EQ(Journal::all(folder.path()).at(0).outcome(), "abandoned");
    }
    EXPECT_EQ(Journal::start(folder.path(), Json::object()).path(), folder.path("000002.jsonl"));
}

TEST(Journal, SecretsThatAKillLeftBehindGoWhenTheNextRunEnds) {
    const TestFolder folder;
    const Json opening{{"index", "https://me:s3cret@example.org/simple"}};
    for (int run = 0; run < 3; ++run) {
        must(Journal::start(folder.path(), opening).record({{"record", "change"}}));
    }
    folder.write("000001.jsonl", "{\"record\": \"r");
    folder.write("000002.jsonl",
                 fileContents(folder.path("000002.jsonl")) + jsonLine({{"record", "end"}}));

    must(Journal::start(folder.path(), Json::object()).end("ok"));
    EXPECT_EQ(QDir(folder.path()).entryList({"*.private"}), QStringList{"000003.jsonl.private"});
    EXPECT_EQ(Journal::unfinished(folder.path()).at(0).opening()["index"], opening["index"]);
}

TEST(Journal, DamagedAndLaterOnesAreLeftAlone) {
    const TestFolder folder;
    folder.write("000001.jsonl", QByteArray(100, '\0'));
    folder.write("000002.jsonl", "{\"record\": \"run\", \"format\": 2}\n");
    EXPECT_TRUE(Journal::unfinished(folder.path()).empty());
}

} // namespace gpuready
