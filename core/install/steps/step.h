// A step of a plan, and the table of its kinds.
#pragma once

#include "core/install/steps/build_step.h"
#include "core/install/steps/build_tools_step.h"
#include "core/install/steps/copy_packages_step.h"
#include "core/install/steps/cuda_path_step.h"
#include "core/install/steps/cudnn_check_step.h"
#include "core/install/steps/cudnn_step.h"
#include "core/install/steps/data_files_step.h"
#include "core/install/steps/driver_step.h"
#include "core/install/steps/exclude_drivers_step.h"
#include "core/install/steps/hide_updates_step.h"
#include "core/install/steps/imports_step.h"
#include "core/install/steps/layer_step.h"
#include "core/install/steps/library_folders_step.h"
#include "core/install/steps/model_cache_step.h"
#include "core/install/steps/model_mirror_step.h"
#include "core/install/steps/new_folder_step.h"
#include "core/install/steps/nothing_step.h"
#include "core/install/steps/nvcc_step.h"
#include "core/install/steps/own_copies_step.h"
#include "core/install/steps/packages_step.h"
#include "core/install/steps/pip_settings_step.h"
#include "core/install/steps/private_python_step.h"
#include "core/install/steps/python_path_last_step.h"
#include "core/install/steps/relink_venv_step.h"
#include "core/install/steps/toolkit_step.h"
#include "core/install/steps/tweak_step.h"
#include "core/install/steps/venv_step.h"
#include "core/install/steps/verify_step.h"
#include "core/install/steps/visual_cpp_step.h"

#include <variant>

namespace gpuready {

/// Every kind of step. step_kind.h says what one must have.
using StepAction =
    std::variant<NothingStep, DriverStep, ToolkitStep, CudnnStep, CudaPathStep, CudnnCheckStep,
                 HideUpdatesStep, ExcludeDriversStep, VisualCppStep, BuildToolsStep, NvccStep,
                 BuildStep, PrivatePythonStep, VenvStep, RelinkVenvStep, NewFolderStep, LayerStep,
                 OwnCopiesStep, PackagesStep, CopyPackagesStep, PythonPathLastStep,
                 LibraryFoldersStep, PipSettingsStep, DataFilesStep, ModelMirrorStep,
                 ModelCacheStep, TweakStep, VerifyStep, ImportsStep>;

/// In the order they run.
enum class Stage : std::uint8_t { Driver, Cuda, Cudnn, Python, Wheel, Tuning, Verify };

[[nodiscard]] QString stageName(Stage stage);

struct Step {
    QString id; ///< Unique within its plan.
    Stage stage = Stage::Driver;
    Message title;
    Message reason;
    bool needsAdmin = false;
    Message byHand; ///< Set where the program cannot take this step itself: what to do.
    StepAction action;

    /// Null if it is of another kind.
    template <typename Kind> [[nodiscard]] Kind* as() { return std::get_if<Kind>(&action); }
    template <typename Kind> [[nodiscard]] const Kind* as() const {
        return std::get_if<Kind>(&action);
    }
    template <typename Kind> [[nodiscard]] bool is() const { return as<Kind>() != nullptr; }
    [[nodiscard]] bool isWork() const { return !is<NothingStep>(); }

    [[nodiscard]] StepTraits traits() const;
    [[nodiscard]] QString kind() const { return traits().name; }
    [[nodiscard]] bool needsRightsToGoOn() const { return traits().needsRightsToGoOn; }
    [[nodiscard]] Json params() const;
    [[nodiscard]] bool isDone(const Look& look) const;
    [[nodiscard]] std::vector<Artifact> files() const;
    [[nodiscard]] Result<> apply(StepContext& context) const;

    /// For faces: it renders the title inside the sentence.
    [[nodiscard]] Message titleWithRights() const;
};

[[nodiscard]] Step idleStep(const QString& id, Stage stage, Message title, Message reason);
/// Its id is the name of its kind.
[[nodiscard]] Step workStep(StepAction action, Stage stage, Message title, Message reason = {});
/// The same, for one that needs administrator rights.
[[nodiscard]] Step adminStep(StepAction action, Stage stage, Message title, Message reason = {});

/// Numbers the ids that come again: "verify", "verify-2".
void makeIdsUnique(std::vector<Step>& steps);

/// The first of that kind, or null.
template <typename Kind> [[nodiscard]] const Kind* findStep(const std::vector<Step>& steps) {
    for (const Step& step : steps) {
        if (const Kind* found = step.as<Kind>()) {
            return found;
        }
    }
    return nullptr;
}

/// Has the kind of that name take back a change. Nothing if it has no undo of its own.
[[nodiscard]] std::optional<Result<>> undoAsKind(const QString& kind, const Json& change,
                                                 UndoContext& context);

// NOLINTBEGIN(readability-identifier-naming)
void to_json(Json& json, const Step& step);
/// Throws for a damaged step, and for a kind that only a later version knows.
void from_json(const Json& json, Step& step);
// NOLINTEND(readability-identifier-naming)

} // namespace gpuready
