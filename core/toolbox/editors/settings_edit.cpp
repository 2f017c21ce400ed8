#include "core/toolbox/editors/settings_edit.h"

#include "core/base/json/json.h"
#include "core/base/text/decoding.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QStringEncoder>

#include <ranges>

// No JSON library here gives the places of values, which an edit in place needs. So the text is
// cut into tokens, and Qt's parser judges them.

namespace gpuready {
namespace {

struct Token {
    qsizetype start = 0;
    QString text;

    [[nodiscard]] qsizetype end() const { return start + text.size(); }
};
using Tokens = std::vector<Token>;

/// Without the comments, or the bytes of UTF-8's mark. A comment that is never closed becomes a
/// token, which no parser takes.
Tokens tokensOf(const QString& text) {
    static const QRegularExpression pattern(
        R"((\A\xEF\xBB\xBF|//[^\r\n]*+|/\*.*?\*/)|/\*.*|)"
        R"("(?:[^"\\\r\n]++|\\.)*+"?|[\w.+-]++|[^\s\x{A0}\x{3000}\x{FEFF}])",
        QRegularExpression::DotMatchesEverythingOption);
    Tokens tokens;
    for (const auto& match : pattern.globalMatch(text)) {
        if (match.capturedLength(1) == 0) {
            tokens.push_back({match.capturedStart(), match.captured()});
        }
    }
    return tokens;
}

bool opens(const Token& token) {
    return token.text == "{" || token.text == "[";
}

bool closes(const Token& token) {
    return token.text == "}" || token.text == "]";
}

/// Where in the text the tokens stop being one object. Nothing if they are one.
std::optional<qsizetype> faultIn(const Tokens& tokens) {
    if (tokens.front().text != "{") {
        return tokens.front().start;
    }
    QByteArray strict = "{";
    QMap<qsizetype, qsizetype> places{{0, tokens.front().start}};
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        const bool isTrailingComma = tokens[at].text == "," && !opens(tokens[at - 1]) &&
                                     at + 1 < tokens.size() && closes(tokens[at + 1]);
        if (!isTrailingComma) {
            places[strict.size()] = tokens[at].start;
            strict += ' ' + tokens[at].text.toUtf8();
        }
    }
    QJsonParseError problem{};
    if (QJsonDocument::fromJson(strict, &problem).isObject()) {
        return std::nullopt;
    }
    return *std::prev(places.upperBound(std::max(problem.offset - 1, 0)));
}

/// The values of `key` in the outermost object. A repeated key has several.
Tokens valuesOf(const QString& key, const Tokens& tokens, const QString& text) {
    Tokens values;
    qsizetype start = -1;
    int depth = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        if (depth == 1 && token.text == ":" &&
            parseJson(tokens[at - 1].text.toUtf8()) == Json(key)) {
            start = tokens[at + 1].start;
        } else if (depth == 1 && start >= 0 && (token.text == "," || closes(token))) {
            values.push_back({start, text.mid(start, tokens[at - 1].end() - start)});
            start = -1;
        }
        depth += static_cast<int>(opens(token)) - static_cast<int>(closes(token));
    }
    return values;
}

QString lineEndOf(const QString& text) {
    static const QRegularExpression lineEnd("\r*\n|\r");
    const QString first = lineEnd.match(text).captured();
    return first.isEmpty() ? "\n" : first;
}

/// After the last member and its comments, in the manner of the others.
QString withMemberAdded(QString text, const Tokens& tokens, const QString& member) {
    static const QRegularExpression indentOfKey(R"re([\r\n]([ \t]*)")re");
    const QString lineEnd = lineEndOf(text);
    const auto indented = indentOfKey.match(text);
    const Token& last = tokens[tokens.size() - 2];
    const qsizetype closer = tokens.back().start;
    const qsizetype lastBreak =
        std::max(text.lastIndexOf('\n', closer), text.lastIndexOf('\r', closer));
    const bool closerIsAlone =
        lastBreak >= 0 && text.mid(lastBreak, closer - lastBreak).trimmed().isEmpty();
    const QString line = (indented.hasMatch() ? indented.captured(1) : "    ") + member +
                         (last.text == "," ? "," : "") + lineEnd;
    if (closerIsAlone) {
        text.insert(lastBreak + 1, line);
    } else {
        text.insert(closer, lineEnd + line);
    }
    if (last.text != "," && !opens(last)) {
        text.insert(last.end(), ',');
    }
    return text;
}

qsizetype lineAt(const QString& text, qsizetype place) {
    return QStringView(text).left(place).count(lineEndOf(text).back()) + 1;
}

} // namespace

Result<QByteArray> withSetting(const QByteArray& file, const QString& key, const QString& value,
                               const QString& source) {
    const auto decoded = DecodedFile::of(file, source);
    // Comments may hold bytes that are not UTF-8. Latin-1 carries every byte through unchanged.
    const auto encoding = decoded.hasBadBytes ? QStringConverter::Latin1 : encodingOf(file);
    QStringDecoder decoder(encoding, QStringConverter::Flag::ConvertInitialBom);
    const auto encoded = [&](const QString& it) -> QByteArray {
        QStringEncoder encoder(encoding);
        return encoder(it);
    };
    QString text = decoder(file);
    const bool isIntact = encoded(text) == file;
    if (tokensOf(text).empty()) {
        const bool endsInComment = text.contains('/') && !text.endsWith('\n');
        if (endsInComment) {
            text += lineEndOf(text);
        }
        text += "{}" + lineEndOf(text);
    }
    const Tokens tokens = tokensOf(text);
    for (const Token& token : tokens) {
        // Lines are counted only for a refusal, since that reads the text from its start.
        if (!decoded.requireReadable(token.text, 0)) {
            TRY(decoded.requireReadable(token.text, lineAt(text, token.start)));
        }
    }
    if (const auto fault = faultIn(tokens); fault || !isIntact) {
        return fail(
            Failure::Input, error_code::badJson,
            msg("%1 cannot be read at line %2.")
                .with(source, lineAt(text, fault.value_or(text.size()))),
            msg("It was left as it is. Open it in VS Code, which marks the mistake, then fix it "
                "and run this again."));
    }
    const auto quoted = [&](const QString& it) {
        return QString::fromStdString(Json(it).dump(-1, ' ', decoded.hasBadBytes));
    };
    const Tokens values = valuesOf(key, tokens, text);
    if (values.empty()) {
        return encoded(withMemberAdded(text, tokens, quoted(key) + ": " + quoted(value)));
    }
    for (const Token& old : std::views::reverse(values)) {
        if (parseJson(old.text.toUtf8()) != Json(value)) {
            text.replace(old.start, old.text.size(), quoted(value));
        }
    }
    return encoded(text);
}

} // namespace gpuready
