// The four cards that lead from an environment into the user's work.
#pragma once

#include "core/base/files/home.h"
#include "core/python/environment/environment.h"
#include "wizard_pages/command_card.h"

namespace gpuready {

/// It opens the terminal itself. A flow connects the other cards.
class WaysIn : public QWidget {
public:
    WaysIn(const PythonEnvironment& environment, const Home& home, bool hasExample);

    CommandCard* const notebook;
    CommandCard* const editors;
    CommandCard* const example;
};

} // namespace gpuready
