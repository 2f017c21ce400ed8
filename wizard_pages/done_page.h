// The last page: a working environment, and the ways into it.
#pragma once

#include "core/install/run/outcome.h"
#include "core/install/run/workspace.h"
#include "wizard_pages/page.h"
#include "wizard_pages/ways_in.h"

namespace gpuready {

class DonePage : public Page {
public:
    /// `preface` goes above the rest.
    DonePage(const Outcome& outcome, const Workspace& workspace, QWidget* preface);

    void offerModelMirror(const QString& mirror);
    void showModelMirrorSet(const Result<QString>& mirror);

    WaysIn* const waysIn;
    QPushButton* const useModelMirror;
    QPushButton* const whatNext;

private:
    Notice* models_;
    QWidget* modelsRow_;
};

} // namespace gpuready
