#include "core/system/nvidia/cudnn_archive.h"
#include "core/system/nvidia/search_path.h"
#include "tests/support/helpers.h"

namespace gpuready {

TEST(SearchPath, OnlyTheToolkitsOwnEntriesMove) {
    const QStringList toolkit{R"(C:\CUDA\bin)", R"(C:\CUDA\libnvvp)"};
    const QString moved = withFoldersFirst(
        R"(%SystemRoot%;;"c:/cuda/BIN/";C:\CUDA\bin2;"D:\a;b"; D:\工具\;)", toolkit);
    EXPECT_EQ(moved,
              R"(C:\CUDA\bin;C:\CUDA\libnvvp;%SystemRoot%;;C:\CUDA\bin2;"D:\a;b"; D:\工具\;)");
    EXPECT_EQ(withFoldersFirst(moved, toolkit), moved);
    EXPECT_EQ(withFoldersFirst({}, toolkit), R"(C:\CUDA\bin;C:\CUDA\libnvvp)");
}

TEST(CudnnArchive, AnEntryGoesByItsNameAloneAndOnlyIfItIsCudnns) {
    EXPECT_EQ(placeInToolkit("top/bin/12.9/x64/cudnn_ops64_9.dll"), "bin/cudnn_ops64_9.dll");
    EXPECT_EQ(placeInToolkit(R"(..\..\cudnn.lib)"), "lib/x64/cudnn.lib");
    for (const char* other :
         {"cuda/bin/kernel32.dll", "cuda/bin/cudnn.dll.exe", "cuda/LICENSE", "cudnn.h:x"}) {
        EXPECT_EQ(placeInToolkit(other), "");
    }
}

} // namespace gpuready
