#include "core/toolbox/jobs/settled_lines.h"

#include <utility>

namespace gpuready {
namespace {

constexpr qsizetype longestLine = 1 << 16;
constexpr qsizetype longestEscape = 64;

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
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
    return line_.isEmpty() ? QByteArray() : line_ + '\n';
}

void SettledLines::takeEscaped(char byte) {
    escape_ += byte;
    const bool isShortCode = escape_.size() == 2 && byte != '[';
    const bool endsLongCode = escape_.size() > 2 && byte >= '@';
    const bool isWhole = isShortCode || endsLongCode;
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
        if (!std::exchange(cameBackUp_, false)) {
            finished += line_ + '\n';
        }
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
            finished += std::exchange(line_, {}) + '\n';
        }
        line_ += byte;
        cameBackUp_ = false;
    }
}

} // namespace gpuready
