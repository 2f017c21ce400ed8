// What every flow shares: the session, and a run with a Progress page.
#pragma once

#include "core/install/run/outcome.h"
#include "core/install/run/workspace.h"
#include "core/model/answers/answers.h"
#include "wizard_pages/engine_thread.h"
#include "wizard_pages/progress_page.h"
#include "wizard_pages/side_list.h"

#include <QStackedWidget>

namespace gpuready {

class DonePage;

/// Where "My environments" opens, for one environment.
enum class WayIn : std::uint8_t { Overview, Notebook, Editor, Training };

/// What the window lends to its flows.
struct Session {
    QStackedWidget* pages = nullptr;
    SideList* side = nullptr;
    std::function<void()> showWelcome;
    std::function<void(const PythonEnvironment&, WayIn)> showEnvironment;
    /// `error` is another program's output to explain, or empty.
    std::function<void(const PythonEnvironment&, const QString& error)> showRepair;
    QString catalogFile;
    QString logPath;
    Workspace workspace;
    Answers answers;
    bool isChanging = false; ///< A run is under way, and the window must wait for it to stop.
    bool closeWhenStopped = false;
    bool agreesToUninstall = false;
    EngineThread engine; ///< Last, so that it is joined before what it uses is destroyed.

    void show(Page* page) const;
};

/// Leads through some pages, and calls the engine for them. Each ends in a run with a Progress
/// page.
class Flow : public QObject {
public:
    explicit Flow(Session& session);

    void requestStop();

protected:
    template <typename Action> void onClick(QAbstractButton* button, const Action& action) {
        connect(button, &QAbstractButton::clicked, this, action);
    }

    /// `work(supervision)` gives a Result. A failure stays on the Progress page.
    template <typename Work, typename Done>
    void runWithProgress(const Work& work, const Done& done) {
        session_.isChanging = true;
        session_.show(progress_);
        showSide();
        session_.engine.run(
            [this, work](const std::stop_token& stop) {
                return work(Supervision{[this](const Event& event) { report(event); }, stop});
            },
            [this, done](const auto& result) {
                session_.isChanging = false;
                if (result) {
                    done(*result);
                } else {
                    showFailure(result.error());
                }
                showSide();
                if (session_.closeWhenStopped) {
                    progress_->window()->close();
                }
            });
    }
    /// Call it from the engine's thread.
    void reportSteps(const std::vector<Step>& steps);

    /// `preface` goes above the rest.
    DonePage* showDone(const Outcome& outcome, QWidget* preface = nullptr);
    /// Only the answers that say where to download from. The others may be meant for a setup.
    [[nodiscard]] Answers chosenSources() const;

    /// Starts the run after a failure or a stop, with the answers as they now are.
    virtual void runAgain() = 0;
    /// What this flow can do about a failure, beside trying again. The likeliest comes first.
    [[nodiscard]] virtual std::vector<NextStep> nextStepsAfter(const Error& /*error*/) {
        return {};
    }
    virtual void showSide() { session_.side->showItems({}); }

    void showFailure(const Error& error);
    [[nodiscard]] NextStep repairStep(const PythonEnvironment& environment,
                                      const Error& error) const;

    [[nodiscard]] Session& session() const { return session_; }
    [[nodiscard]] ProgressPage* progressPage() const { return progress_; }

private:
    void report(const Event& event);
    void retry();
    void restart();
    void copyReport();

    Session& session_;
    ProgressPage* progress_;
};

} // namespace gpuready
