// Before the uninstaller goes on: says what stays, and offers to free the cache.
#pragma once

#include "core/toolbox/cache/leftovers.h"
#include "wizard_pages/flow.h"

namespace gpuready {

class UninstallFlow : public Flow {
public:
    explicit UninstallFlow(Session& session);

protected:
    void runAgain() override;

private:
    void measure();
    void ask(const Result<Leftovers>& leftovers);
    void goOn();
};

} // namespace gpuready
