// Leads from the list to one environment, and on to an editor, a script, its speed or its tuning.
#pragma once

#include "core/toolbox/editors/editors.h"
#include "wizard_pages/environments/editors_page.h"
#include "wizard_pages/environments/environment_page.h"
#include "wizard_pages/environments/tuning_page.h"
#include "wizard_pages/flow.h"

namespace gpuready {

class EnvironmentsFlow : public Flow {
public:
    /// With `chosen`, it opens at that one instead of at the list.
    EnvironmentsFlow(Session& session, const std::optional<PythonEnvironment>& chosen);

protected:
    void runAgain() override;
    void takeOffer(const Offer& /*offer*/) override { runAgain(); }
    void showSide() override { session().side->showItems({}); }

private:
    using EditorWork = std::function<Result<EditorSetUp>(const Answers&, const Supervision&)>;

    void showList();
    void showEnvironment(const ListedEnvironment& listed);
    void connectEditors();
    void setUpEditor(const EditorWork& work);
    void saveExampleIn(const QString& folder);
    void measureSpeed();
    void showTuning();
    void applyTicked();
    void showSentences(const Message& heading, const std::vector<Message>& sentences, Page* from);

    EnvironmentPage* environmentPage_;
    EditorsPage* editors_;
    TuningPage* tuning_;
    PythonEnvironment environment_;
    std::function<void()> again_;
};

} // namespace gpuready
