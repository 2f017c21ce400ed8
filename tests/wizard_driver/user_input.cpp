#include "tests/wizard_driver/user_input.h"

#include "wizard_pages/page.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QMimeData>
#include <QTest>
#include <QWindow>

namespace gpuready {
namespace {

void click(QWidget& widget) {
    // A check box takes clicks only near its left end.
    QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
}

void typeInto(QWidget& widget, const QString& text) {
    click(widget);
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&widget, Qt::Key_Delete);
    QTest::sendKeyEvent(QTest::Click, &widget, Qt::Key_unknown, text, {});
    QTest::keyClick(&widget, Qt::Key_Return);
}

bool chooseIn(QComboBox& box, const QString& text) {
    const int row = box.findText(text, Qt::MatchStartsWith);
    QWidget* window = box.window();
    click(box);
    QAbstractItemView* list = box.view();
    QTest::keyClick(list, Qt::Key_Home);
    for (int presses = 0; presses < box.count() && list->currentIndex().row() < row; ++presses) {
        QTest::keyClick(list, Qt::Key_Down);
    }
    const bool isReached = row >= 0 && list->currentIndex().row() == row;
    QTest::keyClick(list, isReached ? Qt::Key_Return : Qt::Key_Escape);
    activate(*window);
    return isReached;
}

bool pickThrough(QWidget& button, const QString& path) {
    QWidget* window = button.window();
    click(button);
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr) {
        return false;
    }
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    activate(*window);
    return QApplication::activeModalWidget() == nullptr;
}

bool dropOn(QWidget& widget, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint at = widget.mapTo(widget.window(), widget.rect().center());
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(widget.window()->windowHandle(), &enter);
    QApplication::sendEvent(widget.window()->windowHandle(), &drop);
    return enter.isAccepted();
}

/// Waits long enough that the window does not take the next key for a repeat of the last one.
void readThePage() {
    QTest::qWait(QApplication::doubleClickInterval() + 50);
}

/// Clicks twice more where the last click was, as the rest of a double and a triple click. Fails
/// unless the next page has its button `second` under the pointer by then.
bool clickThrough(QWidget& first, const QString& second) {
    QWidget* window = first.window();
    const QRect area(first.mapTo(window, QPoint()), first.size());
    const QPoint at(area.right() - 12, area.center().y());
    const auto clickNow = [&] {
        const int earlier = QTest::lastMouseTimestamp;
        QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {}, at);
        QTest::lastMouseTimestamp = earlier + 100; // QTest keeps its clicks apart.
    };
    clickNow();
    const auto isUnderPointer = [&] {
        const QWidget* found = window->childAt(at);
        return found != nullptr && found->objectName() == second && found->isEnabled();
    };
    const bool overlaps = QTest::qWaitFor(isUnderPointer, 20'000);
    clickNow();
    clickNow();
    QTest::lastMouseTimestamp += 10 * QApplication::doubleClickInterval();
    return overlaps;
}

/// One press, and then many more with no pause: marked as the keyboard's own repeats if `isHeld`.
void pressMany(QWidget& window, const QString& name, bool isHeld) {
    const QKeyCombination key = QKeySequence(name)[0];
    readThePage();
    for (int presses = 0; presses < 8; ++presses) {
        for (const bool isDown : {true, false}) {
            QTest::simulateEvent(window.windowHandle(), isDown, key.key(), key.keyboardModifiers(),
                                 {}, isHeld && presses > 0);
        }
        // A keyboard waits before its first repeat.
        if (isHeld && presses == 0) {
            readThePage();
        }
    }
}

void press(QWidget& window, const QString& keys) {
    for (const QString& name : keys.split(' ')) {
        const QKeyCombination key = QKeySequence(name)[0];
        if (name.size() > 1) {
            readThePage();
        }
        QTest::keyClick(window.windowHandle(), key.key(), key.keyboardModifiers());
        QTest::qWait(150); // A shortcut shows its button pressed for a moment first.
    }
}

} // namespace

void activate(QWidget& window) {
    window.activateWindow();
    std::ignore = QTest::qWaitForWindowActive(&window, 2000);
}

bool actAsUser(const QString& verb, QWidget& widget, const QString& text) {
    if (verb == "click") {
        click(widget);
    } else if (verb == "type") {
        typeInto(widget, text);
    } else if (verb == "paste") {
        QTest::sendKeyEvent(QTest::Click, &widget, Qt::Key_unknown, text, {});
    } else if (verb == "keys") {
        press(*widget.window(), text);
    } else if (verb == "hold" || verb == "hammer") {
        pressMany(*widget.window(), text, verb == "hold");
    } else if (verb == "click-through") {
        return clickThrough(widget, text);
    } else if (verb == "tab-to") {
        for (int presses = 0; presses < 30 && !widget.hasFocus(); ++presses) {
            QTest::keyClick(widget.window()->windowHandle(), Qt::Key_Tab);
        }
        return widget.hasFocus();
    } else if (verb == "choose") {
        auto* box = qobject_cast<QComboBox*>(&widget);
        return box != nullptr && chooseIn(*box, text);
    } else if (verb == "pick") {
        return pickThrough(widget, text);
    } else if (verb == "drop") {
        return dropOn(widget, text);
    } else {
        return false;
    }
    return true;
}

} // namespace gpuready
