#include "core/repair/dlls/dll_facts.h"
#include "tests/repair/dlls/dll_test_pc.h"

namespace gpuready {
namespace {

constexpr const char* dllOfTorch = "env/site/torch/lib/torch_cpu.dll";
constexpr const char* dllOfTensorFlow =
    "env/site/tensorflow/python/_pywrap_tensorflow_internal.pyd";
constexpr const char* dllOfMxnet = "env/site/mxnet/libmxnet.dll";

} // namespace

TEST(DllFacts, AreSound) {
    EXPECT_EQ(translated(dllFacts().flaw), "");
    EXPECT_EQ(dllFacts().frameworks.size(), 3U);
}

TEST(DllProblems, AreNoneWhereNothingIsInstalled) {
    for (const char* framework : {"pytorch", "tensorflow", "mxnet", "unknown"}) {
        DllTestPc pc(framework);
        pc.setting.cuda = version("11.2");
        EXPECT_EQ(pc.findings(), "");
        EXPECT_TRUE(findDllProblems({.framework = framework}).empty());
    }
}

TEST(DllProblems, AreNeverFoundInWindowsItselfOrInWhatIsOptional) {
    const DllTestPc pc("pytorch");
    pc.put(dllOfTorch, {.imports = {{"api-ms-win-crt-heap-l1-1-0.dll", {"malloc"}},
                                    {"KERNEL32.dll", {"Sleep"}},
                                    {"MSVCP140.dll", {"absent"}},
                                    {"dbghelp", {"absent"}},
                                    {"python3.dll", {"Py_Main"}},
                                    {"nvcuda.dll", {}, true},
                                    {"profiler.dll", {}, true}}});
    pc.put("Windows/System32/dbghelp.dll", {.imports = {{"absent.dll"}}});
    pc.put("python/python3.dll", {.exports = {"Py_Main=python310.Py_Main"}});
    pc.cut("python/kernel32.dll");
    pc.remove("Windows/System32/nvcuda.dll");
    EXPECT_EQ(pc.findings(), "");
}

TEST(DllProblems, NameAMissingLibraryOnceWithItsImporter) {
    const DllTestPc pc("pytorch");
    pc.put(dllOfTorch, {.imports = {{"FBGEMM.DLL"}, {"gone.dll"}, {"VCRUNTIME140_1.dll"}}});
    pc.put("env/site/torch/lib/fbgemm.dll", {.imports = {{"Gone.dll"}, {"torch_cpu.dll"}}});
    EXPECT_EQ(pc.findings(), "dll-load-failed Gone.dll\nvc-runtime-missing VCRUNTIME140_1.dll");
    EXPECT_EQ(pc.problem().neededBy, pc.folder.path("env/site/torch/lib/fbgemm.dll"));
    EXPECT_THAT(pc.evidence(), HasSubstr("fbgemm.dll needs Gone.dll"));
}

TEST(DllProblems, IncludeDelayImportsThatTheGpuNeeds) {
    DllTestPc pc("pytorch");
    pc.setting.cuda = version("12.6");
    pc.put(dllOfTorch, {.imports = {{"nvcuda.dll", {"cuNew"}, true}, {"profiler.dll", {}, true}}});
    EXPECT_EQ(pc.findings(), "");
    pc.remove("Windows/System32/nvcuda.dll");
    EXPECT_EQ(pc.findings(), "driver-missing nvcuda.dll");
}

TEST(DllProblems, TellDamageFromADamagedStray) {
    const DllTestPc pc("mxnet");
    pc.put(dllOfMxnet, {.imports = {{"blas.dll"}}});
    pc.cut("env/site/mxnet/blas.dll");
    EXPECT_EQ(pc.findings(), "corrupt-file blas.dll at env/site/mxnet");
    EXPECT_THAT(pc.evidence(), HasSubstr("is incomplete"));
    pc.remove("env/site/mxnet/blas.dll");
    pc.folder.write("early/blas.dll", "<html>");
    pc.put("late/blas.dll");
    EXPECT_EQ(pc.findings(), "dll-conflict blas.dll at early good late");
    EXPECT_EQ(pc.problem().kind, DllProblem::Kind::Damaged);
}

TEST(DllProblems, IncludeTheFrameworksOwnMissingModule) {
    const DllTestPc pc("tensorflow");
    pc.folder.write("env/site/tensorflow/python/__init__.py", "");
    EXPECT_EQ(pc.findings(), "corrupt-file _pywrap_tensorflow_internal.pyd");
}

TEST(DllProblems, BlameA32BitCopyOnlyIfNoOtherFollows) {
    const DllTestPc pc("pytorch");
    pc.put(dllOfTorch, {.imports = {{"msvcp140.dll"}}});
    pc.put("Windows/System32/msvcp140.dll", {.is32Bit = true});
    EXPECT_EQ(pc.findings(), "vc-runtime-missing msvcp140.dll at Windows/System32");
    EXPECT_EQ(pc.problem().kind, DllProblem::Kind::WrongMachine);
    pc.put("late/msvcp140.dll");
    EXPECT_EQ(pc.findings(), "");
}

TEST(DllProblems, AreNotLookedForUnderA32BitPython) {
    const DllTestPc pc("pytorch");
    pc.put("python/python.exe", {.is32Bit = true});
    pc.put(dllOfTorch, {.is32Bit = true});
    EXPECT_EQ(pc.findings(), "");
}

TEST(DllProblems, NameTheSymbolThatTheWinnerLacks) {
    const DllTestPc pc("mxnet");
    pc.put(dllOfMxnet, {.imports = {{"libiomp5md.dll", {"omp", "#2"}}}});
    pc.put("Windows/System32/libiomp5md.dll", {.exports = {"omp"}});
    pc.put("early/libiomp5md.dll", {.exports = {"other", ""}});
    pc.put("late/libiomp5md.dll", {.exports = {"omp", ""}});
    EXPECT_EQ(pc.findings(), "dll-conflict libiomp5md.dll at Windows/System32 good late");
    EXPECT_THAT(pc.evidence(), HasSubstr("lacks #2, which mxnet"));
}

TEST(DllProblems, CountAModuleForAnotherReleaseOnce) {
    const DllTestPc pc("pytorch");
    pc.put(dllOfTorch);
    pc.put("env/site/torch/lib/c10.dll");
    pc.put("env/site/torchvision/_C.pyd",
           {.imports = {{"c10.dll", {"old"}}, {"torch_cpu.dll", {"old"}}}});
    EXPECT_EQ(pc.findings(), "dll-load-failed c10.dll at env/site/torch/lib");
    EXPECT_THAT(pc.evidence(), HasSubstr("lacks old, which torchvision"));
}

TEST(DllProblems, FollowForwardersAndSurviveTheirCircles) {
    const DllTestPc pc("mxnet");
    pc.put(dllOfMxnet, {.imports = {{"a.dll", {"round", "lost"}}}});
    pc.put("env/site/mxnet/a.dll", {.exports = {"round=b.round", "lost=b.lost"}});
    pc.put("env/site/mxnet/b.dll", {.exports = {"round=a.round"}});
    EXPECT_EQ(pc.findings(), "dll-load-failed b.dll at env/site/mxnet");
}

TEST(DllSearch, LetsWhatIsAlreadyLoadedWin) {
    const DllTestPc pc("pytorch");
    pc.put(dllOfTorch, {.exports = {"new"}});
    pc.put("env/site/torchvision/_C.pyd",
           {.imports = {{"torch_cpu.dll", {"new"}}, {"vcruntime140.dll", {"new"}}}});
    pc.put("env/site/torchvision/torch_cpu.dll");
    pc.put("env/site/torchvision/vcruntime140.dll", {.exports = {"new"}});
    EXPECT_EQ(pc.findings(), "");
    pc.put("python/vcruntime140.dll");
    EXPECT_EQ(pc.findings(), "vc-runtime-missing vcruntime140.dll at python");
}

TEST(DllSearch, LeavesPathOutForExtensionsFromPython38) {
    DllTestPc pc("tensorflow");
    pc.put(dllOfTensorFlow, {.imports = {{"x.dll"}}});
    pc.put("late/x.dll");
    EXPECT_EQ(pc.findings(), "dll-load-failed x.dll good late");
    EXPECT_THAT(pc.evidence(), HasSubstr("where this Python does not look"));
    pc.setting.pinnedFolders = QStringList{pc.folder.path("late")};
    EXPECT_EQ(pc.findings(), "");
    pc.setting.pinnedFolders.clear();
    pc.setting.python = version("3.7.9");
    EXPECT_EQ(pc.findings(), "");
}

TEST(DllSearch, AddsCondasFolders) {
    DllTestPc pc("tensorflow");
    pc.put(dllOfTensorFlow, {.imports = {{"x.dll"}}});
    pc.put("python/library/BIN/x.dll");
    EXPECT_EQ(pc.findings(), "dll-load-failed x.dll");
    pc.setting.isConda = true;
    EXPECT_EQ(pc.findings(), "");
}

TEST(DllSearch, PutsPythonsFolderBeforeTheLibrarysOwnForCtypesOn37) {
    DllTestPc pc("mxnet");
    pc.put(dllOfMxnet, {.imports = {{"blas.dll", {"gemm"}}}});
    pc.put("env/site/mxnet/blas.dll", {.exports = {"gemm"}});
    pc.put("python/blas.dll");
    EXPECT_EQ(pc.findings(), "");
    pc.setting.python = version("3.7.9");
    EXPECT_EQ(pc.findings(), "dll-conflict blas.dll at python good env/site/mxnet");
}

TEST(DllSearch, FollowsPyTorchsFoldersAndThenPath) {
    const DllTestPc pc("pytorch");
    pc.put(dllOfTorch, {.imports = {{"mkl_rt.dll", {"gemm"}}, {"x.dll"}}});
    pc.put("env/Library/bin/mkl_rt.dll", {.exports = {"gemm"}});
    pc.put("Windows/System32/mkl_rt.dll");
    pc.put("late/x.dll");
    pc.cut("env/site/torch/_C.cp39-win_amd64.pyd");
    EXPECT_EQ(pc.findings(), "");
    pc.cut("env/site/torch/_C.cp310-win_amd64.pyd");
    EXPECT_EQ(pc.findings(), "corrupt-file _C.cp310-win_amd64.pyd at env/site/torch");
}

} // namespace gpuready
