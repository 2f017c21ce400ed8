#include "core/toolbox/jobs/settled_lines.h"

#include "core/repair/explain/log_encoding.h"

namespace gpuready {
namespace {

constexpr qsizetype longestLine = 1 << 16;
constexpr qsizetype longestEscape = 64;

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

/// Native libraries write in the code page, whatever Python is told.
QByteArray lineAsUtf8(const QByteArray& line) {
    return (line.isValidUtf8() ? line : decodeLog(line).remove('\n').toUtf8()) + '\n';
}

} // namespace

QByteArray SettledLines::add(const QByteArray& bytes) {
    QByteArray finished;
    for (const char byte : bytes) {
        if (byte == '\x1b' || (!escape_.isEmpty() && byte != '\n')) {
            takeEscaped(byte);
        } else {
            escape_.clear();
            takePlain(byte, finished);
        }
    }
    return finished;
}

QByteArray SettledLines::unfinished() const {
    return line_.isEmpty() ? QByteArray() : lineAsUtf8(line_);
}

void SettledLines::takeEscaped(char byte) {
    escape_ += byte;
    const bool isWhole = escape_.size() == 2 ? byte != '[' : escape_.size() > 2 && byte >= '@';
    if (isWhole && byte == 'A') {
        // An inner bar, which has been drawn on the line below.
        line_.clear();
        cameBackUp_ = true;
    }
    if (isWhole || escape_.size() > longestEscape) {
        escape_.clear();
    }
}

void SettledLines::takePlain(char byte, QByteArray& finished) {
    if (byte == '\n') {
        finished += std::exchange(cameBackUp_, false) ? QByteArray() : lineAsUtf8(line_);
        line_.clear();
    } else if (byte == '\r') {
        rewound_ = true;
    } else if (byte == '\b') {
        while (!line_.isEmpty() && continuesCharacter(line_.back())) {
            line_.chop(1);
        }
        line_.chop(1);
    } else if (byte != '\0') {
        if (std::exchange(rewound_, false)) {
            line_.clear();
        } else if (line_.size() >= longestLine + (continuesCharacter(byte) ? 4 : 0)) {
            finished += lineAsUtf8(std::exchange(line_, {}));
        }
        line_ += byte;
        cameBackUp_ = false;
    }
}

} // namespace gpuready
