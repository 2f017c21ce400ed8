#include "core/install/plan/model_steps.h"

#include "core/base/files/files.h"

namespace gpuready {

Step modelMirrorStep(const QString& environment, const QString& mirror) {
    const ModelMirrorStep action{environment, mirror};
    if (mirror.isEmpty()) {
        return workStep(action, Stage::Wheel, msg("Download models from Hugging Face itself"),
                        msg("No mirror is used for this environment."));
    }
    return workStep(action, Stage::Wheel, msg("Download models from %1").with(mirror),
                    msg("Only this environment uses it. If you sign in to Hugging Face, your token "
                        "goes to that address."));
}

std::vector<Step> modelStepsOf(const QString& environment, const Answers& answers,
                               const QString& cache) {
    std::vector<Step> steps;
    if (answers.modelMirror == "default") {
        steps.push_back(modelMirrorStep(environment, {}));
    } else if (!answers.modelMirror.isEmpty()) {
        steps.push_back(modelMirrorStep(environment, answers.modelMirror));
    }
    if (!cache.isEmpty()) {
        steps.push_back(workStep(ModelCacheStep{environment, cache}, Stage::Wheel,
                                 msg("Keep downloaded models in %1").with(nativePath(cache)),
                                 msg("They are large, and would otherwise fill the drive with your "
                                     "user folder. Those that are there already stay there.")));
    }
    return steps;
}

} // namespace gpuready
