// Turns a program's output into the lines that stay on a terminal.
#pragma once

#include <QByteArray>

namespace gpuready {

/// Turns a program's output into the lines that stay on a terminal: without colours, and with a
/// progress bar only as it was last drawn. They end in "\n", and keep the program's own bytes,
/// whatever their encoding.
class SettledLines {
public:
    /// Gives the lines that these bytes finish.
    [[nodiscard]] QByteArray add(const QByteArray& bytes);
    /// The line that is still being drawn. Empty if there is none.
    [[nodiscard]] QByteArray unfinished() const;

private:
    void takeEscaped(char byte);
    void takePlain(char byte, QByteArray& finished);

    QByteArray line_;
    QByteArray escape_;       ///< A terminal code that has begun.
    bool rewound_ = false;    ///< The next character starts the line afresh.
    bool cameBackUp_ = false; ///< The next line end only moves down to a bar again.
};

} // namespace gpuready
