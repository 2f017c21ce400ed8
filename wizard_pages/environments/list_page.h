// The page with a card for each environment on this PC.
#pragma once

#include "core/toolbox/environments/environment_list.h"
#include "wizard_pages/page.h"

namespace gpuready {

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
