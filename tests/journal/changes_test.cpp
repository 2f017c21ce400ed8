#include "core/base/files/files.h"
#include "core/journal/changes.h"
#include "tests/support/helpers.h"

#include <ranges>

namespace gpuready {
namespace {

Reverted revertAll(const Journal& journal) {
    Reverted report;
    const std::vector<Json> changes = journal.records("change");
    for (const Json& change : std::views::reverse(changes)) {
        must(revertChange(change, report));
    }
    return report;
}

} // namespace

TEST(Changes, AReplacedFileComesBackEvenAfterAKillBetweenBackupAndCopy) {
    const TestFolder folder;
    const QString target = folder.write("bin/a.dll", "old");
    const QString source = folder.write("new.dll", "new");
    Journal journal = Journal::at(folder.path("journal.jsonl"));
    must(replaceFile(journal, target, source, folder.path("backup")));
    QFile::remove(target);
    must(replaceFile(journal, target, source, folder.path("backup")));
    must(replaceFile(journal, folder.path("lib/x64/b.lib"), source, folder.path("backup")));
    EXPECT_EQ(fileContents(target), "new");
    for (int time = 0; time < 2; ++time) {
        EXPECT_TRUE(revertAll(journal).restored.empty() == (time == 1));
        EXPECT_EQ(fileContents(target), "old");
        EXPECT_FALSE(QFile::exists(folder.path("lib")) || QFile::exists(folder.path("backup")));
    }
}

TEST(Changes, AFilesContentsStayOutOfTheJournalAndComeBack) {
    const TestFolder folder;
    const QByteArray mine("token = s3cret\r\n\0\xFF", 18);
    const QString path = folder.write("settings", mine);
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
    const auto permissions = QFile::permissions(path);
    Journal journal = Journal::start(folder.path("journal"), Json::object());
    for (const QByteArray& contents : QByteArrayList{mine + "1", mine, mine + "2"}) {
        must(changeFile(journal, path, contents));
    }
    const QByteArray recorded = fileContents(journal.path());
    EXPECT_FALSE(recorded.contains("s3cret") || recorded.contains(mine.toBase64().left(16)));

    EXPECT_TRUE(revertAll(journal).kept.empty());
    EXPECT_EQ(fileContents(path), mine);
    EXPECT_EQ(QFile::permissions(path), permissions);
    EXPECT_TRUE(isEmptyFolder(folder.path("journal-originals")));
}

TEST(Changes, AFileWhoseOriginalIsDamagedIsKeptAndNamed) {
    const TestFolder folder;
    Journal journal = Journal::start(folder.path("journal"), Json::object());
    must(changeFile(journal, folder.write("a", "theirs"), "ours"));
    must(writeFile(journal.records("change").at(0).at("backup").get<QString>(), "the"));
    EXPECT_EQ(revertAll(journal).kept.size(), 1U);
    EXPECT_EQ(fileContents(folder.path("a")), "ours");
}

TEST(Changes, ARecordThatHoldsTheContentsIsUndone) {
    const TestFolder folder;
    Journal journal = Journal::at(folder.path("journal.jsonl"));
    must(announceChange(journal, "file", folder.write("a", "new"), "b2xk", "bmV3"));
    must(announceChange(journal, "file", folder.write("b", "new"), {}, "bmV3"));
    must(announceChange(journal, "file", folder.path("c"), "b2xk", {}));
    EXPECT_TRUE(revertAll(journal).kept.empty());
    EXPECT_EQ(fileContents(folder.path("a")) + fileContents(folder.path("c")), "oldold");
    EXPECT_FALSE(QFile::exists(folder.path("b")));
}

TEST(Changes, WhatWasChangedSinceIsKeptAndNamed) {
    const TestFolder folder;
    Journal journal = Journal::at(folder.path("journal.jsonl"));
    must(changeFile(journal, folder.path("a"), "ours"));
    must(replaceFile(journal, folder.path("b"), folder.path("a"), folder.path("backup")));
    folder.write("a", "theirs");
    folder.write("b", "theirs");
    EXPECT_EQ(revertAll(journal).kept.size(), 2U);
    EXPECT_EQ(fileContents(folder.path("a")) + fileContents(folder.path("b")), "theirstheirs");
}

} // namespace gpuready
