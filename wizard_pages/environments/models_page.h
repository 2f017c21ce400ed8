// The page that says where an environment downloads models from, and offers a mirror.
#pragma once

#include "core/toolbox/environments/model_hub.h"
#include "wizard_pages/page.h"

namespace gpuready {

class ModelsPage : public Page {
public:
    /// `mirror` is the environment's, or empty.
    explicit ModelsPage(const QString& mirror);

    void showHub(const ModelHubState& state);
    /// The one that was typed or offered. Nothing if it cannot be used; the page then says why.
    [[nodiscard]] std::optional<QString> checkedMirror();

    QPushButton* const useNoMirror;
    QPushButton* const back;
    QPushButton* const start;

private:
    Notice* hub_;
    QLineEdit* address_;
    Notice* error_;
};

} // namespace gpuready
