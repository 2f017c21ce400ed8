// Asks for files and folders, without blocking the window.
#pragma once

#include "core/base/text/message.h"

#include <QLineEdit>

#include <functional>

namespace gpuready {

enum class PathKind : std::uint8_t { Folder, File, Files, NewFile };

/// Does not wait. `chosen` is called with the paths, unless the dialog is cancelled.
void askForPaths(QWidget* parent, PathKind kind, const Message& title, const QString& start,
                 const std::function<void(const QStringList&)>& chosen);
/// The field with a button that fills it in, and then ends its editing.
[[nodiscard]] QWidget* withBrowseButton(QLineEdit* field, PathKind kind, const Message& title);

} // namespace gpuready
