// The page for one environment, and what can be done with it.
#pragma once

#include "core/toolbox/environments/environment_list.h"
#include "wizard_pages/command_card.h"
#include "wizard_pages/page.h"

namespace gpuready {

class EnvironmentPage : public Page {
public:
    EnvironmentPage();

    void showListed(const ListedEnvironment& listed);

    CommandCard* const editors;
    CommandCard* const example;
    CommandCard* const speed;
    CommandCard* const tuning;
    QPushButton* const back;

private:
    Notice* facts_;
};

} // namespace gpuready
