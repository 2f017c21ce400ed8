// The page that says where JupyterLab is running, and can stop it.
#pragma once

#include "core/toolbox/notebook/notebook.h"
#include "wizard_pages/page.h"

namespace gpuready {

class NotebookPage : public Page {
public:
    explicit NotebookPage(const OpenedNotebook& opened);

    QPushButton* const shutDown;
    QPushButton* const back;
};

} // namespace gpuready
