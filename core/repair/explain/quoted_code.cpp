#include "core/repair/explain/quoted_code.h"

#include <algorithm>
#include <array>
#include <utility>

namespace gpuready {
namespace {

/// Anything longer is a whole traceback that has lost its line breaks.
constexpr qsizetype longestCodeLine = 300;

/// Indentation, Markdown's quoting, and the frame that `rich` draws.
qsizetype marginWidth(QStringView line) {
    const auto isMargin = [](QChar c) {
        return c.isSpace() || c == u'>' || c == u'|' || c == u'`' || c == u'│' || c == u'❱';
    };
    return std::ranges::find_if_not(line, isMargin) - line.begin();
}

/// "--> 12 code" and "    13 code", as Jupyter and `rich` list it.
bool isNumberedCode(QStringView body, bool indented) {
    const auto* number =
        std::ranges::find_if(body, [](QChar c) { return c != u'-' && c != u'>' && c != u' '; });
    const auto* after = std::find_if(number, body.end(), [](QChar c) { return !c.isDigit(); });
    return (indented || number != body.begin()) && after != number && after - number <= 5 &&
           after != body.end() && after->isSpace();
}

bool startsStatement(QStringView body) {
    static constexpr std::array<QStringView, 6> openings{u"raise ", u"assert ", u"except ",
                                                         u"print(", u"warn(",   u"warnings.warn("};
    return std::ranges::any_of(openings, [&](QStringView word) { return body.startsWith(word); });
}

bool reportsException(QStringView body) {
    return body.contains(u"Error: ") || body.contains(u"Exception: ");
}

} // namespace

bool QuotedCode::claims(QStringView line) {
    const qsizetype indent = marginWidth(line.left(longestCodeLine));
    const QStringView body = line.mid(indent);
    const qsizetype frameIndent = std::exchange(frameIndent_, -1);
    if (body.isEmpty() || body.size() > longestCodeLine) {
        return false;
    }
    if ((inTraceback_ || body.startsWith(u"->") || body.startsWith(u"--")) &&
        isNumberedCode(body, indent > 0)) {
        inTraceback_ = true;
        return true;
    }
    if (reportsException(body)) {
        inTraceback_ = false;
        return false;
    }
    if (body.startsWith(u"File ") || body.contains(u"Traceback (")) {
        inTraceback_ = true;
        frameIndent_ = body.startsWith(u"File \"") ? indent : -1;
        return false;
    }
    if (frameIndent >= 0 && indent > frameIndent) {
        frameIndent_ = frameIndent;
        return true;
    }
    return startsStatement(body);
}

} // namespace gpuready
