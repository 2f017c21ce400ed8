#include "core/base/files/files.h"
#include "core/base/files/run_lock.h"
#include "tests/support/helpers.h"

namespace gpuready {

TEST(RunLock, HoldsOnlyWhileItsOwnerLives) {
    const TestFolder folder;
    QLockFile owner(folder.path("held"));
    must(takeRunLock(owner));
    QLockFile second(folder.path("held"));
    EXPECT_THAT(shown(takeRunLock(second)), HasSubstr("busy"));

    // As a killed run leaves it, when the next run happens to get the same process id.
    QLockFile heir(folder.write("left", fileContents(folder.path("held"))));
    EXPECT_EQ(shown(takeRunLock(heir)), "ok");
}

} // namespace gpuready
