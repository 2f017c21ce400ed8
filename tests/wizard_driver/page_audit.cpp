#include "tests/wizard_driver/page_audit.h"

#include "core/base/text/language.h"

#include <QAccessible>
#include <QLabel>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

namespace gpuready {
namespace {

QList<QWidget*> visibleIn(const QWidget& window) {
    QList<QWidget*> widgets = window.findChildren<QWidget*>();
    widgets.removeIf(
        [&](const QWidget* it) { return !it->isVisible() || it->window() != &window; });
    return widgets;
}

QString ownText(const QWidget& widget) {
    QString text;
    for (const char* property : {"text", "currentText", "plainText"}) {
        text += widget.property(property).toString();
    }
    return text;
}

bool isControl(const QWidget* widget) {
    return widget->inherits("QAbstractButton") || widget->inherits("QComboBox") ||
           widget->inherits("QLineEdit") || widget->inherits("QPlainTextEdit");
}

bool isCutOff(const QWidget* widget) {
    if (const auto* scroller = qobject_cast<const QScrollArea*>(widget)) {
        return scroller->horizontalScrollBar()->isVisible() || scroller->height() < 60;
    }
    const auto* label = qobject_cast<const QLabel*>(widget);
    if (label != nullptr && label->wordWrap()) {
        return !label->text().isEmpty() && label->height() < label->heightForWidth(label->width());
    }
    const bool hasFixedText = widget->inherits("QAbstractButton") && widget->layout() == nullptr;
    return hasFixedText && (widget->width() < widget->sizeHint().width() ||
                            widget->height() < widget->sizeHint().height() ||
                            !widget->parentWidget()->rect().contains(widget->geometry()));
}

} // namespace

QString textOf(const QWidget& window) {
    QStringList texts;
    for (const QWidget* widget : visibleIn(window)) {
        if (const QString text = ownText(*widget); !text.isEmpty()) {
            QString state;
            if (!widget->isEnabled()) {
                state += "disabled: ";
            }
            if (widget->property("checked").toBool()) {
                state += "checked: ";
            }
            texts.append(state + text);
        }
    }
    return texts.join('\n');
}

QStringList wordingFlawsOf(const QWidget& window) {
    static const QRegularExpression forTerminals(
        R"x(Traceback|File ".*", line|\b[A-Z]\w+Error: |(?<![\w-])--[a-z]|\bgpuready [a-z]|)x"
        R"x(["“][a-z]+_[a-z_]+["”]|["“](accelerator|driver|stack|dir|packages)["”])x");
    static const QRegularExpression englishWords("[A-Za-z]{2,}( [a-z]{2,}){3}");
    QStringList flaws;
    for (const QWidget* widget : visibleIn(window)) {
        // Fields hold the user's text or unfolded details, and advice is for the user's terminal.
        if (widget->inherits("QLineEdit") || widget->inherits("QPlainTextEdit") ||
            widget->objectName() == "advice") {
            continue;
        }
        const QString text = ownText(*widget);
        if (text.contains(forTerminals)) {
            flaws.append("is for a terminal: " + text);
        } else if (currentLanguage() != english && text.contains(englishWords)) {
            flaws.append("is not translated: " + text);
        }
    }
    return flaws;
}

QStringList flawsOf(QWidget& window) {
    QStringList flaws = wordingFlawsOf(window);
    const QSize room = window.screen()->availableSize();
    if (window.width() > room.width() || window.height() > room.height()) {
        flaws.append("the window is larger than the screen");
    }
    QList<QKeySequence> shortcuts;
    for (QWidget* widget : visibleIn(window)) {
        const QString name = widget->objectName() + " \"" + ownText(*widget) + '"';
        if (isCutOff(widget)) {
            flaws.append("cut off: " + name);
        }
        if (!isControl(widget)) {
            continue;
        }
        if (QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
            flaws.append("no accessible name: " + name);
        }
        // The arrow keys reach the other radio buttons of a group.
        if ((widget->focusPolicy() & Qt::TabFocus) == 0 && !widget->inherits("QRadioButton")) {
            flaws.append("not reached by Tab: " + name);
        }
        const auto shortcut = widget->property("shortcut").value<QKeySequence>();
        if (!shortcut.isEmpty() && shortcuts.contains(shortcut)) {
            flaws.append("shares its shortcut: " + name);
        }
        shortcuts.append(shortcut);
    }
    return flaws;
}

} // namespace gpuready
