#include "core/base/files/files.h"
#include "core/base/files/whole_file.h"
#include "tests/support/helpers.h"

#include <QDir>

namespace gpuready {

TEST(WholeFile, ClearsWhatAKilledSaveLeftAndNothingElse) {
    const TestFolder folder;
    for (const char* name : {"a.json.gpuready-part", "a.json.gpuready-part.AbCdEf", "a.json.backup",
                             "b.json.gpuready-part"}) {
        folder.write(name, "half");
    }
    must(writeFile(folder.path("a.json"), "whole"));
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files),
              (QStringList{"a.json", "a.json.backup", "b.json.gpuready-part"}));
}

TEST(WholeFile, AFailedSaveKeepsTheOldFile) {
    const TestFolder folder;
    const QString path = folder.write("a", "old");
    EXPECT_THAT(shown(copyContents(folder.path("absent"), path)), HasSubstr("read-failed"));
    EXPECT_THAT(shown(writeFile(folder.path(), "new")), HasSubstr("is not a file"));
    EXPECT_EQ(fileContents(path), "old");
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files), QStringList{"a"});
}

TEST(WholeFile, AKilledTestOfAFolderLeavesItEmpty) {
    const TestFolder folder;
    must(makeFolder(folder.path(".gpuready-AbCdEf")));
    EXPECT_TRUE(isEmptyFolder(folder.path()));
    must(requireWritable(folder.path()));
    EXPECT_FALSE(QFile::exists(folder.path(".gpuready-AbCdEf")));
}

} // namespace gpuready
