#include "core/model/machine/find_toolkits.h"
#include "core/model/machine/machine.h"
#include "tests/support/helpers.h"

namespace gpuready {
namespace {

Result<Machine> profileWith(const QByteArray& members) {
    return readProfile(
        TestFolder().write("pc.json", R"({"os": {"family": "Windows"}, )" + members + '}'));
}

} // namespace

TEST(Profile, WhatIsAbsentIsNotInstalledOrAmple) {
    const Machine machine = must(profileWith(""));
    EXPECT_TRUE(machine.driver.isEmpty() && machine.gpus.empty() &&
                machine.visualCppRuntime.isEmpty());
    EXPECT_TRUE(machine.hasAvx && machine.canElevate && !machine.freeDiskMib);
}

TEST(Profile, SurvivesARoundTrip) {
    const Json json = profileJson(must(profileWith(R"(
        "driver": 441.20, "laptop": true, "avx": false, "visual_cpp_runtime": "14.29", "later_key": 1,
        "gpus": [{"pci_id": "10DE:1E07", "memory_mib": 11264}, {"name": "Radeon", "pci_id": "1002:73bf"}],
        "cuda_toolkits": [{"version": 11.2, "folder": "v", "cudnn": "8.1.0"}],
        "pythons": [{"version": 3.10, "interpreter": "p", "bits": 32}])")));
    EXPECT_EQ(json["driver"], "441.20");
    EXPECT_EQ(json["gpus"][0]["pci_id"], "10de:1e07");
    EXPECT_EQ(json["other_gpus"][0]["name"], "Radeon");
    EXPECT_EQ(json["pythons"][0]["version"], "3.10");
    EXPECT_EQ(profileJson(must(machineFromProfile(json, "again"))), json);
}

TEST(Profile, AMalformedOneNamesItsField) {
    EXPECT_THAT(shown(profileWith(R"("gpus": [{"name": "RTX"}])")), HasSubstr("\"gpus[0]\" needs"));
    EXPECT_THAT(shown(profileWith(R"("gpus": [{"pci_id": "1e07"}])")), HasSubstr("gpus[0].pci_id"));
    EXPECT_THAT(shown(profileWith(R"("gpus": [{"compute_capability": 86}])")),
                HasSubstr("\"8.6\""));
    EXPECT_THAT(shown(profileWith(R"("gpus": "many")")), HasSubstr("must be an object"));
    EXPECT_THAT(shown(profileWith(R"("driver": "31.0.15.3699")")), HasSubstr("NVIDIA's number"));
    EXPECT_THAT(shown(machineFromProfile(Json::object(), "empty")), HasSubstr("\"os\" is missing"));
}

TEST(Toolkits, AreKnownByTheirHeaders) {
    const TestFolder folder;
    folder.write("a/include/cuda_runtime_api.h", "#define CUDART_VERSION  10020\n");
    folder.write("a/bin/cudnn64_7.dll", "");
    folder.write("b/include/cuda_runtime_api.h", "#define CUDART_VERSION 11020\n");
    folder.write("b/include/cudnn_version.h", "#define CUDNN_MAJOR 8\n#define CUDNN_MINOR 1\n");
    EXPECT_TRUE(findToolkits({folder.path("b")}).at(0).cudnn.isEmpty()); // A header is no cuDNN.
    folder.write("b/bin/x64/cudnn64_8.dll", "");
    const auto toolkits =
        findToolkits({folder.path("a"), folder.path("b"), folder.path("b"), folder.path(), ""});
    ASSERT_EQ(toolkits.size(), 2U);
    EXPECT_EQ(toolkits[0].version.text() + ' ' + toolkits[0].cudnn.text(), "11.2 8.1.0");
    EXPECT_EQ(toolkits[1].version.text() + ' ' + toolkits[1].cudnn.text(), "10.2 7");
}

} // namespace gpuready
