#pragma once

#include "core/base/json/json.h"

namespace gpuready {

/// In the order they run.
enum class Stage : std::uint8_t { Driver, Cuda, Cudnn, Python, Wheel, Tuning, Verify };

[[nodiscard]] QString stageName(Stage stage);

/// Journals store these names, so they never change.
namespace step_kind {
inline constexpr const char* nothing = "nothing";
inline constexpr const char* driver = "driver";
inline constexpr const char* cuda = "cuda";
inline constexpr const char* cudnn = "cudnn";
inline constexpr const char* cudaPath = "cuda-path";
inline constexpr const char* cudnnCheck = "cudnn-check";
inline constexpr const char* hideUpdates = "hide-updates";
inline constexpr const char* excludeDrivers = "exclude-drivers";
inline constexpr const char* visualCpp = "visual-cpp";
inline constexpr const char* privatePython = "private-python";
inline constexpr const char* venv = "venv";
inline constexpr const char* relinkVenv = "relink-venv";
inline constexpr const char* newFolder = "new-folder";
inline constexpr const char* packages = "packages";
inline constexpr const char* ownCopies = "own-copies";
inline constexpr const char* copyPackages = "copy-packages";
inline constexpr const char* pythonPathLast = "python-path-last";
inline constexpr const char* libraryFolders = "library-folders";
inline constexpr const char* pipSettings = "pip-settings";
inline constexpr const char* tweak = "tweak";
inline constexpr const char* verify = "verify";
} // namespace step_kind

struct Step {
    QString id;
    QString kind;
    Stage stage = Stage::Driver;
    Message title;
    Message reason;
    bool needsAdmin = false;
    Message byHand; ///< Set where the program cannot take this step itself: what to do.
    Json params;    ///< Filled in by resolving.

    [[nodiscard]] bool isWork() const { return kind != step_kind::nothing; }
    /// For faces: it renders the title inside the sentence.
    [[nodiscard]] Message titleWithRights() const {
        return needsAdmin ? msg("%1 (as administrator)").with(translated(title)) : title;
    }
};

[[nodiscard]] inline Step idleStep(const QString& id, Stage stage, Message title, Message reason) {
    return {id, step_kind::nothing, stage, std::move(title), std::move(reason)};
}

[[nodiscard]] inline Step workStep(const char* kind, Stage stage, Message title, Message reason,
                                   bool needsAdmin = false) {
    return {kind, kind, stage, std::move(title), std::move(reason), needsAdmin};
}

// NOLINTBEGIN(readability-identifier-naming)
void to_json(Json& json, const Step& step);
void from_json(const Json& json, Step& step);
// NOLINTEND(readability-identifier-naming)

} // namespace gpuready
