// The page for one environment, and what can be done with it.
#pragma once

#include "core/toolbox/environments/environment_list.h"
#include "wizard_pages/page.h"
#include "wizard_pages/ways_in.h"

namespace gpuready {

class EnvironmentPage : public Page {
public:
    EnvironmentPage(const ListedEnvironment& listed, const Workspace& workspace);

    void showSize(qint64 bytes);

    WaysIn* const waysIn;
    QPushButton* const addPackage;
    QPushButton* const repair;
    QPushButton* const exportIt;
    QPushButton* const models;
    QPushButton* const speed;
    QPushButton* const tuning;
    QPushButton* const advice;
    QPushButton* const watch;
    QPushButton* const remove;
    QPushButton* const back;

private:
    [[nodiscard]] QWidget* makeButtons(const Machine& machine);

    ListedEnvironment listed_;
    Notice* facts_;
};

/// Its framework, Python and size on one line, and its health on the next. The size is nothing
/// while it is being measured.
[[nodiscard]] QString factsOf(const ListedEnvironment& listed, std::optional<qint64> bytes);

} // namespace gpuready
