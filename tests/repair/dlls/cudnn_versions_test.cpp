#include "core/repair/dlls/cudnn_versions.h"
#include "tests/repair/dlls/dll_test_pc.h"

#include <QtEndian>

namespace gpuready {
namespace {

/// As in cuDNN, the stack frame is set up with a number that could pass for a version.
TestDll cudnnPartReturning(quint32 number) {
    QByteArray code = QByteArray::fromHex("b858200000 e800000000 b800000000 c3");
    qToLittleEndian(number, code.data() + 11);
    return {.exports = {"cudnnGetVersion"}, .fileVersion = {6, 14, 11, 6050}, .code = code};
}

/// TensorFlow 2.10, with CUDA and cuDNN 8.9.5 in the last folder of PATH.
struct CudnnTestPc : DllTestPc {
    CudnnTestPc() : DllTestPc("tensorflow") {
        setting.cuda = version("11.2");
        setting.cudnn = version("8.1");
        put("env/site/tensorflow/python/_pywrap_tensorflow_internal.pyd");
        for (const QString name : {"cudart64_110", "cublas64_11", "cublasLt64_11", "cufft64_10",
                                   "curand64_10", "cusolver64_11", "cusparse64_11"}) {
            put("late/" + name + ".dll");
        }
        putCudnn("late", {.fileVersion = {8, 9, 5, 29}});
    }

    void putCudnn(const QString& place, const TestDll& part) const {
        for (const QString name : {"", "_ops_infer", "_ops_train", "_cnn_infer", "_cnn_train",
                                   "_adv_infer", "_adv_train"}) {
            put(place + "/cudnn" + name + "64_8.dll", part);
        }
    }
};

} // namespace

TEST(CudnnVersion, ComesFromTheResourceOrTheCodeOrIsUnknown) {
    const DllTestPc pc("tensorflow");
    const auto versionOf = [&](const QString& name, const TestDll& dll) {
        pc.put(name, dll);
        DllFiles files;
        return cudnnVersionOf(pc.folder.path(name), files).text();
    };
    EXPECT_EQ(versionOf("cudnn64_8.dll", cudnnPartReturning(8005)), "");
    EXPECT_EQ(versionOf("cudnn_ops_infer64_8.dll", cudnnPartReturning(7605)), "");
    EXPECT_EQ(versionOf("cudnn_ops_infer64_8.dll", cudnnPartReturning(8005)), "8.0.5");
    EXPECT_EQ(versionOf("cudnn64_8.dll", {}), "8.0.5");
    EXPECT_EQ(versionOf("cudnn64_8.dll", {.fileVersion = {8, 9, 5, 29}}), "8.9.5");
    EXPECT_EQ(versionOf("cudnn64_7.dll", cudnnPartReturning(7605)), "7.6.5");
    EXPECT_EQ(versionOf("cudnn_graph64_9.dll", cudnnPartReturning(91002)), "9.10.2");
}

TEST(CudnnProblems, IncludeWhatIsOpenedByName) {
    CudnnTestPc pc;
    EXPECT_EQ(pc.findings(), "");
    pc.remove("late/cufft64_10.dll");
    pc.remove("late/cudnn_ops_train64_8.dll");
    pc.put("env/site/nvidia/cufft/bin/cufft64_10.dll");
    pc.put("late/cudnn_cnn_infer64_8.dll", {.imports = {{"zlibwapi.dll"}}});
    EXPECT_EQ(pc.findings(), "cuda-runtime-missing cufft64_10.dll good env/site/nvidia/cufft/bin\n"
                             "cudnn-missing cudnn_ops_train64_8.dll\n"
                             "zlibwapi-missing zlibwapi.dll");
    pc.setting.cuda = pc.setting.cudnn = {};
    EXPECT_EQ(pc.findings(), "");
}

TEST(CudnnProblems, NameAnOlderCopyThatWinsOnce) {
    const CudnnTestPc pc;
    pc.putCudnn("early", cudnnPartReturning(8005));
    EXPECT_EQ(pc.findings(), "cudnn-mismatch cudnn64_8.dll at early good late");
    EXPECT_THAT(pc.evidence(), HasSubstr("early (8.0.5); 8.1 is needed."));
    pc.putCudnn("early", cudnnPartReturning(8100));
    EXPECT_EQ(pc.findings(), "");
    pc.putCudnn("early", {});
    EXPECT_EQ(pc.findings(), "");
}

TEST(CudnnProblems, BlameTheStrayPartAndNotTheSymbolsThatItLacks) {
    const CudnnTestPc pc;
    const TestDll part{.exports = {"new"}, .fileVersion = {8, 9, 5, 29}};
    pc.putCudnn("late", part);
    pc.put("late/cudnn_cnn_infer64_8.dll",
           {.imports = {{"cudnn_ops_infer64_8.dll", {"new"}}}, .fileVersion = part.fileVersion});
    pc.put("Windows/System32/cudnn_ops_infer64_8.dll", cudnnPartReturning(8204));
    EXPECT_EQ(pc.findings(),
              "cudnn-mismatch cudnn_ops_infer64_8.dll at Windows/System32 good late");
    EXPECT_THAT(pc.evidence(), HasSubstr("(8.2.4), but cudnn64_8.dll comes from"));
}

TEST(CudnnProblems, BlameTheIncompleteReleaseEvenIfMostPartsAreItsOwn) {
    const CudnnTestPc pc;
    pc.putCudnn("early", {.fileVersion = {8, 9, 7, 29}});
    pc.remove("early/cudnn_adv_train64_8.dll");
    EXPECT_EQ(pc.findings(), "cudnn-mismatch cudnn64_8.dll at early good late");
}

TEST(CudnnProblems, EndWithPinningWhereverTheStrayLies) {
    for (const QString place : {"early", "python", "Windows/System32", "Windows"}) {
        CudnnTestPc pc;
        pc.putCudnn(place, cudnnPartReturning(8005));
        EXPECT_EQ(pc.findings(), "cudnn-mismatch cudnn64_8.dll at " + place + " good late");
        pc.setting.pinnedFolders = QStringList{pc.folder.path("late")};
        EXPECT_EQ(pc.findings(), "");
    }
}

TEST(CudnnProblems, SpareAFrameworkThatBringsItsOwn) {
    CudnnTestPc pc;
    pc.setting.framework = "pytorch";
    pc.putCudnn("env/site/torch/lib", cudnnPartReturning(8005));
    pc.putCudnn("Windows/System32", {.fileVersion = {8, 9, 7, 29}});
    EXPECT_EQ(pc.findings(), "");
}

} // namespace gpuready
