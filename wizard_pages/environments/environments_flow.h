// Leads from the list to one environment, and on to all that can be done with it.
#pragma once

#include "core/toolbox/editors/editors.h"
#include "core/toolbox/environments/environment_list.h"
#include "wizard_pages/flow.h"
#include "wizard_pages/sentences_page.h"

namespace gpuready {

class EnvironmentsFlow : public Flow {
public:
    explicit EnvironmentsFlow(Session& session);

    void showList();
    void open(const PythonEnvironment& environment, WayIn way);

protected:
    void runAgain() override;
    std::vector<NextStep> nextStepsAfter(const Error& error) override;

private:
    /// `work(sources, supervision)` gives a Result. "Try again" repeats it, perhaps with another
    /// mirror. An offer is dropped, since only a setup could take it.
    template <typename Work, typename Done>
    void runTask(const Message& heading, const Work& work, const Done& done) {
        again_ = [=, this] { runTask(heading, work, done); };
        listed_.reset();
        progressPage()->begin(heading, {});
        runWithProgress(
            [work, sources = chosenSources()](const Supervision& supervision) {
                auto result = work(sources, supervision);
                if (!result) {
                    result.error().offer.reset();
                }
                return result;
            },
            done);
    }

    void showEnvironment(const ListedEnvironment& listed);
    /// To the environment, or to the list if none is chosen.
    void goBack();
    /// Shows a page whose Back button does that.
    template <typename Shown> Shown* showWithBack(Shown* page) {
        onClick(page->back, [this] { goBack(); });
        session().show(page);
        return page;
    }
    SentencesPage* showSentences(const Message& heading, const std::vector<Message>& sentences,
                                 const Message& action = {});

    // In working.cpp.
    void openJupyterLab();
    void trainModel();
    void showEditors();
    void openVsCodeIn(const QString& folder);
    void openPyCharm();
    void showEditorSetUp(const EditorSetUp& done);

    // In upkeep.cpp.
    void askForPackages();
    void askWhereToExport();
    void askForModelMirror();
    void useModelMirror(const QString& mirror);
    void askToRemove();
    void askToFreeSpace();

    // In measuring.cpp.
    void measureSpeed();
    void showTuning();
    void showAdvice();
    void watchCards();

    PythonEnvironment environment_;           ///< Its folder is empty at the list.
    std::optional<ListedEnvironment> listed_; ///< Kept until a task may have changed it.
    std::function<void()> again_;
};

} // namespace gpuready
