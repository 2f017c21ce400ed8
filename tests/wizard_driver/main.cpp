// Usage: wizard-driver SCRIPT [the wizard's flags]
// Opens the real wizard window and uses it as SCRIPT, a JSON list, says. Each action is
// [verb, widget name, text]; it first waits until that widget is shown and enabled.
//   click, type, choose   with the mouse and keys; `type` replaces the text and presses Enter
//   paste                 enters the text at the cursor, with no Enter after it
//   pick                  clicks, and gives the file dialog the path in `text`
//   drop                  drops the file in `text` on the page
//   keys                  presses these keys, such as "Tab Space Alt+N", wherever the focus is
//   hold, hammer          holds the key in `text` down, or presses it many times quickly
//   click-through         a triple click, whose later clicks land on the button named in `text`
//   tab-to                presses Tab until the widget has the focus
//   await                 waits until the window has `text`
//   await-file            waits until there is a file at `text`
//   await-close           waits until the window has closed, and names no widget
//   read                  prints the window's text as a JSON line
//   clipboard             prints the clipboard's
//   screenshot            saves the window to the file in `text`
//   dark                  changes to the dark scheme
// `read` and `screenshot` also fail if the page is clipped, or hard to use without eyes or mouse.
// Every action fails on a page that shows a traceback, a flag, or English in place of Chinese.

#include "app/open_wizard.h"
#include "core/base/files/files.h"
#include "core/install/run/helper_commands.h"
#include "core/platform/console.h"
#include "tests/wizard_driver/page_audit.h"
#include "tests/wizard_driver/user_input.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QTest>

namespace gpuready {
namespace {

/// WIZARD_PATIENCE_SECONDS shortens it while a test is being written, or lengthens it.
int patienceMilliseconds() {
    const int seconds = qEnvironmentVariableIntValue("WIZARD_PATIENCE_SECONDS");
    return (seconds > 0 ? seconds : 400) * 1000;
}

QWidget* usable(const WizardWindow& window, const QString& name) {
    for (QWidget* widget : window.currentPage()->findChildren<QWidget*>(name)) {
        if (widget->isVisible() && widget->isEnabled()) {
            return widget;
        }
    }
    return nullptr;
}

void printLine(const QString& text) {
    writeTo(Stream::Output, QString::fromUtf8(jsonLine(text)));
}

bool passesAudit(WizardWindow& window) {
    // The layouts take some turns of the event loop to follow a change. A real flaw stays.
    QTest::qWait(50);
    QStringList flaws;
    const auto hasNoFlaws = [&] {
        flaws = flawsOf(window);
        return flaws.isEmpty();
    };
    const bool isSound = QTest::qWaitFor(hasNoFlaws, 3000);
    writeTo(Stream::Errors, flaws.join('\n'));
    return isSound;
}

bool perform(WizardWindow& window, const QString& verb, const QString& name, const QString& text) {
    // A failure that the script does not expect shows "Try again", which cuts the wait short.
    const auto waitFor = [&](const auto& condition) {
        const auto isMetOrFailed = [&] {
            return condition() || usable(window, "retry") != nullptr;
        };
        if (!QTest::qWaitFor(isMetOrFailed, patienceMilliseconds())) {
            return false;
        }
        return condition() || QTest::qWaitFor(condition, 3000);
    };
    if (verb == "await-close") {
        return waitFor([&] { return window.isHidden(); });
    }
    const auto isUsable = [&] { return usable(window, name) != nullptr; };
    if (!waitFor(isUsable)) {
        return false;
    }
    if (const QStringList flaws = wordingFlawsOf(window); !flaws.isEmpty()) {
        writeTo(Stream::Errors, flaws.join('\n'));
        return false;
    }
    if (verb == "await") {
        return waitFor([&] { return textOf(window).contains(text); });
    }
    if (verb == "await-file") {
        return waitFor([&] { return QFileInfo::exists(text); });
    }
    if (verb == "read") {
        const bool isSound = passesAudit(window);
        printLine(textOf(window));
        return isSound;
    }
    if (verb == "screenshot") {
        const bool isSound = passesAudit(window);
        return window.grab().save(text) && isSound;
    }
    if (verb == "clipboard") {
        printLine(QGuiApplication::clipboard()->text());
    } else if (verb == "dark") {
        useScheme(Scheme::Dark);
    } else {
        QTest::qWait(20);
        return waitFor(isUsable) && actAsUser(verb, *usable(window, name), text);
    }
    return true;
}

int drive(const QStringList& arguments) {
    const auto opened = parseWizardArguments(arguments.mid(2)).and_then(openWizard);
    const auto script =
        convertJson<QList<QStringList>>(parseJson(fileContents(arguments.value(1))));
    if (!opened || !*opened || !script) {
        return 2;
    }
    WizardWindow& window = **opened;
    activate(window);
    for (const QStringList& action : *script) {
        if (!perform(window, action.value(0), action.value(1), action.value(2))) {
            writeTo(Stream::Errors, "\nFailed: " + action.join(' ') + '\n' + textOf(window));
            return 1;
        }
    }
    return 0;
}

} // namespace
} // namespace gpuready

int main(int argc, char** argv) {
    if (const auto exitCode = gpuready::runHelperCommand(argc, argv)) {
        return *exitCode;
    }
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); // Only Qt's own can be driven.
    const QApplication application(argc, argv);
    return gpuready::drive(QApplication::arguments());
}
