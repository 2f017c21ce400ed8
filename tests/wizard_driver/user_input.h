// Acts on a widget as a user would, with the mouse and the keyboard.
#pragma once

#include <QWidget>

namespace gpuready {

/// Gives the window the keyboard, since the tests have no window manager to do that.
void activate(QWidget& window);
/// The verbs that stand for a mouse or a keyboard. False if it could not be done.
[[nodiscard]] bool actAsUser(const QString& verb, QWidget& widget, const QString& text);

} // namespace gpuready
