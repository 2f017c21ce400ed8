// The page that offers the editors to connect an environment to.
#pragma once

#include "wizard_pages/command_card.h"
#include "wizard_pages/page.h"

namespace gpuready {

class EditorsPage : public Page {
public:
    EditorsPage();

    CommandCard* const jupyter;
    CommandCard* const vsCode;
    CommandCard* const pyCharm;
    CommandCard* const terminal;
    QPushButton* const back;
};

} // namespace gpuready
