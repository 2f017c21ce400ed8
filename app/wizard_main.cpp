#include "app/exit_codes.h"
#include "app/open_wizard.h"
#include "core/install/run/helper_commands.h"
#include "core/platform/system.h"

#include <QApplication>
#include <QMessageBox>

namespace gpuready {
namespace {

void showText(QMessageBox::Icon icon, const QString& text) {
    QMessageBox box(icon, "GPU Ready", text);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

Result<> runWizard() {
    const WizardArguments arguments = TRY(parseWizardArguments(QApplication::arguments().mid(1)));
    if (!arguments.helpText.isEmpty()) {
        showText(QMessageBox::Information, arguments.helpText);
        return {};
    }
    if (const auto window = TRY(openWizard(arguments))) {
        QApplication::exec();
        if (arguments.isUninstalling && !window->agreesToUninstall()) {
            return cancelled();
        }
    }
    return {};
}

} // namespace
} // namespace gpuready

int main(int argc, char** argv) {
    using namespace gpuready;
    suppressErrorDialogs();
    if (const auto exitCode = runHelperCommand(argc, argv)) {
        return *exitCode;
    }
    const QApplication application(argc, argv);
    QApplication::setDesktopFileName("gpuready-wizard");
    if (const auto done = runWizard(); !done) {
        if (done.error().kind != Failure::Cancelled) {
            showText(QMessageBox::Warning,
                     causeText(done.error()) + "\n\n" + translated(done.error().hint));
        }
        return exitCodeOf(done.error().kind);
    }
    return 0;
}
