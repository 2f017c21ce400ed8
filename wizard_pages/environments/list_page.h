// The page with a card for each environment on this PC.
#pragma once

#include "core/toolbox/environments/environment_list.h"
#include "wizard_pages/command_card.h"
#include "wizard_pages/page.h"

namespace gpuready {

class EnvironmentListPage : public Page {
public:
    EnvironmentListPage(std::function<void(const ListedEnvironment&)> choose, bool hasCard);

    void showListed(const Result<std::vector<ListedEnvironment>>& listed);
    /// `at` is a place in that list.
    void showSize(std::size_t at, qint64 bytes);

    QPushButton* const watch;
    QPushButton* const freeSpace;
    QPushButton* const back;

private:
    std::function<void(const ListedEnvironment&)> choose_;
    Notice* notice_;
    std::vector<std::pair<ListedEnvironment, CommandCard*>> cards_;
};

} // namespace gpuready
