#include "wizard_pages/repeat_guard.h"

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>
#include <QMouseEvent>

namespace gpuready {
namespace {

/// How far a hand moves the pointer between two clicks that were meant as one.
constexpr int clickSlipPixels = 24;

/// Enter and Space act as they are pressed. Alt and a letter acts unless its override is accepted.
bool pressesButton(const QKeyEvent& event) {
    if (event.type() == QEvent::ShortcutOverride) {
        return event.modifiers().testFlag(Qt::AltModifier) && event.key() >= Qt::Key_A &&
               event.key() <= Qt::Key_Z;
    }
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter ||
           event.key() == Qt::Key_Space;
}

} // namespace

RepeatGuard::RepeatGuard(QStackedWidget* pages) : QObject(pages), pages_(pages) {
    sinceKeyOrPage_.start();
    // A page that comes after some work can appear just before an impatient second press.
    connect(pages, &QStackedWidget::currentChanged, this, [this] { sinceKeyOrPage_.start(); });
    QApplication::instance()->installEventFilter(this);
}

bool RepeatGuard::eventFilter(QObject* receiver, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool isClick = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
    if (!isClick && type != QEvent::KeyPress && type != QEvent::ShortcutOverride) {
        return false;
    }
    auto* widget = qobject_cast<QWidget*>(receiver);
    if (widget == nullptr || widget->window() != pages_->window()) {
        return false;
    }
    const bool repeats = isClick ? repeatsClick(*widget, *static_cast<QMouseEvent*>(event))
                                 : repeatsKey(*widget, *static_cast<QKeyEvent*>(event));
    if (repeats) {
        event->accept();
    }
    return repeats;
}

bool RepeatGuard::repeatsClick(QWidget& widget, const QMouseEvent& event) {
    const auto* button = qobject_cast<QAbstractButton*>(&widget);
    if (button == nullptr || event.button() != Qt::LeftButton) {
        return false;
    }
    // The event's own time is right even if building a page held the event up.
    const auto interval = static_cast<quint64>(QApplication::doubleClickInterval());
    const QPoint at = event.globalPosition().toPoint();
    const bool isSoon = clickTime_ && event.timestamp() - *clickTime_ < interval &&
                        (at - clickedAt_).manhattanLength() <= clickSlipPixels;
    const bool togglesAgain = button->isCheckable() && clicked_ == &widget;
    const bool repeats = (isSoon || event.type() == QEvent::MouseButtonDblClick) && !togglesAgain;
    clickTime_ = event.timestamp();
    clickedAt_ = at;
    if (!repeats) {
        clicked_ = &widget;
    }
    return repeats;
}

bool RepeatGuard::repeatsKey(const QWidget& widget, const QKeyEvent& event) {
    // A key that a widget does not take comes again for each of its parents.
    const QWidget* focus = QApplication::focusWidget();
    if ((focus != nullptr && focus != &widget) || !pressesButton(event)) {
        return false;
    }
    const int key = event.key() == Qt::Key_Enter ? int{Qt::Key_Return} : event.key();
    const bool isSoon =
        key == lastKey_ && !sinceKeyOrPage_.hasExpired(QApplication::doubleClickInterval());
    lastKey_ = key;
    sinceKeyOrPage_.start();
    const bool isTyping =
        event.type() == QEvent::KeyPress && widget.testAttribute(Qt::WA_InputMethodEnabled);
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    const bool toggles = key == Qt::Key_Space && button != nullptr && button->isCheckable();
    return (isSoon || event.isAutoRepeat()) && !isTyping && !toggles;
}

} // namespace gpuready
