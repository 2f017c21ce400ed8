#include "core/base/files/files.h"
#include "core/journal/changes.h"
#include "core/platform/sha256.h"
#include "core/platform/windows/win32.h"
#include "tests/support/helpers.h"

#include <future>

#include <QDir>

namespace gpuready {
namespace {

/// As a virus scanner may: nobody else can even read it.
win32::Handle holdFile(const QString& path, DWORD sharing = 0) {
    HANDLE file = CreateFileW(win32::widePath(path).c_str(), GENERIC_READ, sharing, nullptr,
                              OPEN_EXISTING, 0, nullptr);
    EXPECT_FALSE(QFile::remove(path));
    return win32::Handle(file);
}

std::future<void> holdBriefly(const QString& path, DWORD sharing = 0) {
    return std::async(std::launch::async, [file = holdFile(path, sharing)]() mutable {
        Sleep(100);
        file.reset();
    });
}

} // namespace

TEST(HeldFiles, AFolderIsWaitedForLongerThanAFile) {
    const TestFolder folder;
    folder.write("unpacking/python.exe", "program");
    // Wine renames a folder with an open file in it, so the folder itself is held.
    HANDLE held =
        CreateFileW(win32::widePath(folder.path("unpacking")).c_str(), GENERIC_READ,
                    FILE_SHARE_READ, nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    EXPECT_FALSE(QDir().rename(folder.path("unpacking"), folder.path("python")));
    const auto scanner = std::async(std::launch::async, [held] {
        Sleep(4000);
        CloseHandle(held);
    });
    must(movePath(folder.path("unpacking"), folder.path("python")));
    scanner.wait();
}

TEST(HeldFiles, ABriefHoldIsWaitedOut) {
    const TestFolder folder;
    const QString path = folder.write("a", "old");
    auto hold = holdBriefly(path);
    EXPECT_EQ(must(sha256OfFile(path)), sha256Of(QByteArray("old")));
    hold = holdBriefly(path);
    EXPECT_EQ(fileContents(path), "old");
    hold = holdBriefly(path);
    must(copyContents(path, folder.path("copy")));

    Journal journal = Journal::at(folder.write("journal.jsonl", ""));
    hold = holdBriefly(journal.path());
    must(journal.record({{"record", "begin"}}));
    hold = holdBriefly(path, FILE_SHARE_READ);
    must(changeFile(journal, path, "new"));
    hold = holdBriefly(path, FILE_SHARE_READ);
    must(replaceFile(journal, path, folder.path("copy"), folder.path("backup")));
    hold = holdBriefly(path, FILE_SHARE_READ);
    Reverted report;
    must(revertChange(journal.records("change").back(), report));
    EXPECT_EQ(fileContents(path), "new");
}

TEST(HeldFiles, ALastingHoldIsNamedAndNothingIsLost) {
    const TestFolder folder;
    const QString path = folder.write("settings.json", "old");
    Journal journal = Journal::at(folder.path("journal.jsonl"));
    {
        const auto hold = holdFile(path);
        EXPECT_THAT(shown(changeFile(journal, path, "new")),
                    HasSubstr("settings.json could not be replaced"));
    }
    EXPECT_TRUE(journal.records("change").empty());
    EXPECT_EQ(fileContents(path), "old");
}

} // namespace gpuready
