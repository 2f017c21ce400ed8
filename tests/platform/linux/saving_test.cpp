#include "core/base/files/files.h"
#include "tests/support/helpers.h"

#include <QFileInfo>

namespace gpuready {

TEST(WholeFile, KeepsALinkAndThePermissionsOfAPrivateFile) {
    const TestFolder folder;
    const QString real = folder.write("real", "old");
    QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner);
    const auto permissions = QFile::permissions(real);
    QFile::link(real, folder.path("between"));
    QFile::link(folder.path("between"), folder.path("link"));
    must(writeFile(folder.path("link"), "new"));
    EXPECT_EQ(fileContents(real), "new");
    EXPECT_TRUE(QFileInfo(folder.path("link")).isSymbolicLink());
    EXPECT_TRUE(QFile::permissions(real) == permissions);
}

} // namespace gpuready
