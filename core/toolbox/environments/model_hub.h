// Finds out whether Hugging Face answers, and gives an environment a mirror of it.
#pragma once

#include "core/install/run/run.h"
#include "core/install/run/workspace.h"
#include "core/model/answers/answers.h"
#include "core/python/environment/environment.h"

namespace gpuready {

struct ModelHubState {
    QString hub;    ///< Empty, like the mirror, if the catalog names none.
    QString mirror; ///< The catalog's.
    bool hubAnswers = false;
    bool onlyMirrorAnswers = false; ///< The mirror is asked only if the hub is silent.
};

/// It takes up to ten seconds, and sends nothing of the user's.
[[nodiscard]] ModelHubState askModelHub(const Catalog& catalog, const std::stop_token& stop);

/// The mirror to offer after an install, or nothing. It asks the hub only for an environment that
/// downloads from there and has no mirror, and only if the answers allow any source.
[[nodiscard]] QString modelMirrorToOffer(const PythonEnvironment& environment,
                                         const Answers& answers, const Catalog& catalog,
                                         const std::stop_token& stop);

/// Where an environment with that mirror, or with none, downloads its models.
[[nodiscard]] Message modelSourceSentence(const QString& mirror);
/// What someone must know before they agree to that mirror.
[[nodiscard]] Message thirdPartyMirrorWarning(const QString& mirror);

/// One run, which `undo` takes back. `mirror` is empty for Hugging Face itself.
[[nodiscard]] Result<Adjusted> setModelMirror(const PythonEnvironment& environment,
                                              const QString& mirror, const Home& home);

} // namespace gpuready
