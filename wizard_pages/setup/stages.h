// The title, introduction, findings and options of each stage.
#pragma once

#include "wizard_pages/setup/answer_form.h"

#include <array>

namespace gpuready {

/// The stages that have a page, in their order.
inline constexpr std::array shownStages{Stage::Driver, Stage::Cuda, Stage::Cudnn, Stage::Python,
                                        Stage::Wheel};

[[nodiscard]] Message stageTitle(Stage stage);
/// What the thing is, for someone who has never heard of it.
[[nodiscard]] Message stageIntroduction(Stage stage);
[[nodiscard]] Message whatWasFound(Stage stage, const Planned& planned);
/// `planned` is null when the answers give no plan.
void addStageOptions(AnswerForm& form, Stage stage, const Machine& machine, const Catalog& catalog,
                     const Planned* planned);

} // namespace gpuready
