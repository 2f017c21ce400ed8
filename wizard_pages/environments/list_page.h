#pragma once

#include "core/toolbox/environments/environment_list.h"
#include "wizard_pages/page.h"

namespace gpuready {

/// A card for each environment on this PC.
class EnvironmentListPage : public Page {
public:
    explicit EnvironmentListPage(std::function<void(const ListedEnvironment&)> choose);

    void showListed(const Result<std::vector<ListedEnvironment>>& listed);

    QPushButton* const back;

private:
    std::function<void(const ListedEnvironment&)> choose_;
    Notice* notice_;
};

} // namespace gpuready
