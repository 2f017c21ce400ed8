// The window with the first page, from which flows lead on.
#pragma once

#include "wizard_pages/setup/setup_flow.h"
#include "wizard_pages/welcome_page.h"

namespace gpuready {

class WizardWindow : public QWidget {
public:
    /// A run that is resumed after a restart was agreed to already, and starts at once.
    enum class Opening : std::uint8_t { Welcome, Repair, Resume, Uninstall };

    /// `environment` is the one that Repair chooses at first.
    WizardWindow(Answers answers, const QString& catalogFile, Opening opening, QString environment);

    [[nodiscard]] QWidget* currentPage() const { return session_.pages->currentWidget(); }
    [[nodiscard]] bool agreesToUninstall() const { return session_.agreesToUninstall; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showWelcome();
    void lookAtPc();
    void showPc();
    void begin();
    /// In place of the flow that ran so far.
    template <typename Kind> Kind& start();

    Opening opening_;
    QString environment_;
    bool hasLooked_ = false;
    std::optional<Answers> unfinished_;
    Message lastRun_;
    WelcomePage* welcome_ = nullptr;
    std::unique_ptr<Flow> flow_;
    Session session_; ///< Last, so that the engine stops before the flow goes.
};

} // namespace gpuready
