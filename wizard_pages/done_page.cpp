#include "wizard_pages/done_page.h"

#include "core/base/files/files.h"
#include "core/platform/desktop.h"
#include "core/python/environment/child_process.h"
#include "wizard_pages/outcome_view.h"

#include <QDesktopServices>
#include <QDir>

namespace gpuready {
namespace {

QWidget* makeCopyable(const Message& label, const QString& text, const char* name) {
    auto* field = new QLineEdit(text);
    field->setObjectName(name);
    field->setAccessibleName(translated(label));
    field->setReadOnly(true);
    field->setTextMargins(4, 0, 4, 0);
    auto* box = new QWidget;
    auto* layout = new QVBoxLayout(box);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(makeLabel(label, Weight::Strong));
    layout->addWidget(field);
    return box;
}

/// The outcome's view has those about what is left out.
std::vector<Message> otherWarningsOf(const Outcome& outcome) {
    const std::vector<Message> shown = whyLeftOut(outcome.leftOut);
    std::vector<Message> warnings = outcome.warnings;
    std::erase_if(warnings, [&](const Message& it) { return std::ranges::count(shown, it) > 0; });
    return warnings;
}

} // namespace

DonePage::DonePage(const Outcome& outcome, QWidget* preface)
    : Page(outcome.onCuda() ? msg("Your GPU is ready") : msg("Ready, on the CPU only")),
      whatNext(addLeftButton(msg("What &next?"), "what-next")), environment_(outcome.environment),
      error_(new Notice("error")) {
    QPushButton* terminal = addButton(msg("Open a &terminal"), "open-terminal");
    QPushButton* folder = addButton(msg("&Open the folder"), "open-folder");
    QPushButton* finish = addButton(msg("&Finish"), "finish");
    setPrimary(finish);
    connect(terminal, &QPushButton::clicked, this, [this] { openTerminalHere(); });
    connect(folder, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(environment_.folder)); });
    connect(finish, &QPushButton::clicked, this, [this] { window()->close(); });
    if (preface != nullptr) {
        addToBody({preface});
    }
    addToBody({makeOutcomeView(outcome),
               makeCopyable(msg("In your editor, choose this Python"),
                            nativePath(environment_.interpreter), "interpreter"),
               makeCopyable(msg("At a command prompt, type this first"),
                            outcome.activationCommand(), "activation"),
               makeLabel(bulletText(otherWarningsOf(outcome)), Weight::Quiet)});
    footer()->addWidget(error_);
}

void DonePage::openTerminalHere() {
    // It opens in the user's own folder, so that their work does not end up inside the environment.
    const auto opened = openTerminal(
        QDir::homePath(),
        withOwnCommand(activated(QProcessEnvironment::systemEnvironment(), environment_)),
        QDir(environment_.folder).dirName());
    error_->say(opened ? QString() : errorText(opened.error()), Tone::Bad);
}

} // namespace gpuready
