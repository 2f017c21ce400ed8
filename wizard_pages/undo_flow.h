// Leads through undo: the last run → Progress → what was restored and what was kept.
#pragma once

#include "wizard_pages/flow.h"

namespace gpuready {

class UndoFlow : public Flow {
public:
    UndoFlow(Session& session, const Message& lastRun);

protected:
    void runAgain() override;
};

} // namespace gpuready
