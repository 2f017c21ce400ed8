#include "core/install/plan/plan.h"
#include "tests/support/helpers.h"

namespace gpuready {
namespace {

Plan planForPc(const Machine& machine, const Answers& answers = {}) {
    static const Catalog catalog = must(loadCatalog());
    return must(
        makePlan({answers}, must(machineFromProfile(profileJson(machine), "profile")), catalog));
}

} // namespace

TEST(ParticularPcs, SmartAppControlIsWarnedOf) {
    const auto warnings = [](const Machine& machine) {
        return translated(planForPc(machine).warnings).join(' ').toStdString();
    };
    EXPECT_THAT(warnings({.hasSmartAppControl = true}), HasSubstr("Smart App Control is on"));
    EXPECT_THAT(warnings({}), Not(HasSubstr("Smart App Control")));
}

TEST(ParticularPcs, AnArmPythonIsPassedOver) {
    PythonInstall python{version("3.12.4"), "C:/Python312/python.exe"};
    EXPECT_FALSE(planForPc({.pythons = {python}}).interpreter.isEmpty());
    python.isArm = true;
    EXPECT_TRUE(planForPc({.pythons = {python}}).interpreter.isEmpty());
}

TEST(ParticularPcs, ArchIsToldTheOpenDriverOnlyForCardsThatItServes) {
    const auto advice = [](const char* card) {
        const Machine arch{
            .os = OsFamily::Linux, .distribution = {"arch"}, .gpus = {{.pciId = card}}};
        return translated(planForPc(arch).steps.front().byHand).toStdString();
    };
    EXPECT_THAT(advice("10de:1e07"), HasSubstr("nvidia-open"));
    EXPECT_THAT(advice("10de:1c81"), HasSubstr("nvidia.com"));
}

TEST(ParticularPcs, PyTorch28HasNoCodeForMaxwellOnWindows) {
    const Answers answers{.stack = "pytorch", .stackVersion = version("2.8")};
    const std::vector<Gpu> maxwell{{.capability = version("5.0")}};
    EXPECT_FALSE(planForPc({.driver = version("576.88"), .gpus = maxwell}, answers).usesCuda());
    EXPECT_TRUE(
        planForPc({.os = OsFamily::Linux, .driver = version("575.57"), .gpus = maxwell}, answers)
            .usesCuda());
}

TEST(ParticularPcs, WindowsUpdateIsAskedLast) {
    EXPECT_TRUE(planForPc({.gpus = {{.pciId = "10de:1e07"}}}).steps.back().is<HideUpdatesStep>());
}

} // namespace gpuready
