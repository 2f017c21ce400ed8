// Tells the source lines in a traceback from what the program printed.
#pragma once

#include <QStringView>

namespace gpuready {

/// Tells the source code that a traceback quotes from what the program printed. Code holds the
/// words of errors that never happened.
class QuotedCode {
public:
    /// Wants every line of the text, in order.
    [[nodiscard]] bool claims(QStringView line);

private:
    bool inTraceback_ = false;
    /// Of the line before, if that was `File "...", line 1` or its code. Otherwise -1.
    qsizetype frameIndent_ = -1;
};

} // namespace gpuready
