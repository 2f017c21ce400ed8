#include "core/platform/registry_values.h"
#include "core/platform/restart.h"
#include "core/platform/windows/win32.h"
#include "core/system/worker/admin_work.h"
#include "core/system/worker/admin_worker.h"
#include "tests/support/helpers.h"

namespace gpuready {

TEST(KeepAwake, HoldsSleepOffOnlyWhileItLives) {
    const auto isHeldOff = [] {
        const EXECUTION_STATE state = SetThreadExecutionState(ES_CONTINUOUS);
        SetThreadExecutionState(state);
        return (state & ES_SYSTEM_REQUIRED) != 0;
    };
    auto awake = keepAwake();
    EXPECT_TRUE(isHeldOff());
    awake.reset();
    EXPECT_FALSE(isHeldOff());
}

TEST(RegistryValues, KeepTheirTypeAndEveryByte) {
    const QString key = R"(HKCU\Software\GPUReady tests)";
    RegistryValue value =
        RegistryValue::ofText(QString("%A%;工具;").repeated(2000), RegistryValue::expandingText);
    value.bytes += QByteArray("x\0\0\0", 4);
    must(writeRegistryValue(key, "Path", value));
    EXPECT_TRUE(readRegistryValue(key, "PATH") == value);
    EXPECT_EQ(value.text().size(), 14'000);
    must(writeRegistryValue(key, "Path", std::nullopt));
    EXPECT_FALSE(readRegistryValue(key, "Path"));
}

TEST(WorkerPipe, AStrangerWhoConnectsFirstIsNotTakenForTheWorker) {
    ASSERT_FALSE(isElevated()) << "There is a worker only for a program without the rights.";
    AdminWorker admin(true, {}); // See support/main.cpp.
    EXPECT_THAT(shown(admin.perform("none", QString(32, 'a'), Json::object())),
                HasSubstr("unknown-step"));
}

TEST(AdminWork, TakesNoCommandAndNoPathForItsJournal) {
    const QString run(32, 'a');
    for (const Json& request : {Json{{"kind", "cmd.exe"}, {"run", run}},
                                Json{{"kind", "undo"}, {"run", "../x"}}, Json()}) {
        EXPECT_EQ(performAdminWork(request, {})["error"]["code"], "unknown-step");
    }
}

} // namespace gpuready
