#include "core/base/json/typed_json.h"

#include <QRegularExpression>

namespace gpuready {
namespace {

constexpr int maxKeysInObject = 1000;

bool startsLikeWindowsPath(QStringView raw) {
    static const QRegularExpression start(R"(^\s*([A-Za-z]:|\.{1,2}|~|%\w+%|\\|[\w .-]+)\\)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression marker("[;<>=]");
    const QString head = raw.left(260).toString();
    return head.contains(start) && !head.contains(marker);
}

/// True where a backslash is not one of the escapes that a program would write in a path or name.
bool hasBareBackslash(const QString& raw) {
    static const QRegularExpression escape(R"(\\[\\/"]|(?<!^[A-Za-z]:)\\u[0-9A-Fa-f]{4})");
    return QString(raw).remove(escape).contains('\\');
}

QString unescaped(const QString& raw) {
    if (!raw.contains('\\')) {
        return raw;
    }
    if (hasBareBackslash(raw) || (raw.endsWith('\\') && !raw.endsWith("\\\\"))) {
        static const QRegularExpression repeated(R"(\\+)");
        const QString networkPrefix = raw.startsWith("\\\\") ? "\\" : "";
        return networkPrefix + QString(raw).replace(repeated, "\\");
    }
    QString text;
    for (qsizetype at = 0; at < raw.size(); ++at) {
        const bool isEscape = raw[at] == '\\';
        at += isEscape ? 1 : 0;
        if (isEscape && raw[at] == 'u') {
            text += QChar(raw.mid(at + 1, 4).toUShort(nullptr, 16));
            at += 4;
        } else {
            text += raw[at];
        }
    }
    return text;
}

class TypedJsonParser {
public:
    TypedJsonParser(QString text, const QString& source) : text_(std::move(text)) {
        document_.source = source;
    }

    Result<TypedJson> parse() {
        TRY(skipBlanks());
        if (atEnd()) {
            return refuse(msg("The file is empty."), msg("Write at least { } in it."));
        }
        if (peek() != '{') {
            return unexpected("{");
        }
        document_.root = TRY(value(1));
        TRY(skipBlanks());
        if (!atEnd()) {
            return refuse(msg("There is more text after the closing }."),
                          msg("Remove it, or move it inside the braces."));
        }
        return std::move(document_);
    }

private:
    [[nodiscard]] bool atEnd() const { return at_ >= text_.size(); }
    [[nodiscard]] QChar peek() const { return atEnd() ? QChar() : text_[at_]; }
    [[nodiscard]] QStringView rest() const { return QStringView(text_).mid(at_); }

    bool take(QChar wanted) {
        const bool found = peek() == wanted;
        at_ += found ? 1 : 0;
        return found;
    }

    [[nodiscard]] Failed refuse(const Message& cause, Message hint) const {
        return fail(Failure::Input, error_code::badJson,
                    msg("%1 cannot be read at line %2.").with(document_.source, line_),
                    std::move(hint), {cause});
    }

    [[nodiscard]] Failed unexpected(const QString& wanted) const {
        if (atEnd()) {
            return refuse(msg("The file ends where %1 should follow.").with(wanted),
                          msg("Check that the file is complete and every bracket is closed."));
        }
        const Message cause = msg("Found %1 where %2 should be.")
                                  .with(rest().left(20).toString().section('\n', 0, 0), wanted);
        if (QStringLiteral("“”‘’'：，｛｝［］").contains(peek())) {
            return refuse(cause, msg("Retype it with plain ASCII punctuation: \" : , { } [ ]"));
        }
        return refuse(cause, msg("Put text in double quotes and a comma between entries."));
    }

    Result<> skipBlanks() {
        while (!atEnd()) {
            qsizetype length = 1;
            if (rest().startsWith(u"//") || peek() == '#') {
                length = rest().indexOf('\n');
                length = length < 0 ? rest().size() : length;
            } else if (rest().startsWith(u"/*")) {
                length = rest().indexOf(u"*/", 2) + 2;
                if (length == 1) {
                    return refuse(msg("A comment is never closed."), msg("End it with */."));
                }
            } else if (!peek().isSpace() && peek().category() != QChar::Other_Format) {
                break;
            }
            line_ += static_cast<int>(rest().left(length).count('\n'));
            at_ += length;
        }
        return {};
    }

    Result<QString> string() {
        if (!take('"')) {
            return unexpected("\"");
        }
        const qsizetype start = at_;
        while (!atEnd() && peek() != '"' && peek() != '\n') {
            const bool endsPath =
                rest().startsWith(u"\\\"") &&
                startsLikeWindowsPath(QStringView(text_).mid(start, at_ + 1 - start));
            // No Windows path holds a quote, so in "D:\envs\" the last one closes the string.
            at_ += peek() == '\\' && !endsPath && !rest().startsWith(u"\\\n") ? 2 : 1;
        }
        const QString raw = text_.mid(start, at_ - start);
        if (!take('"')) {
            return refuse(msg("A text in quotes is not closed on this line."),
                          msg("Add the closing double quote."));
        }
        return unescaped(raw.trimmed()).trimmed();
    }

    Result<Json> word() {
        static const QRegularExpression number(R"(^-?[0-9]+(\.[0-9]+)*([e][-+]?[0-9]+)?$)");
        qsizetype length = 0;
        while (length < rest().size() && (rest()[length].isLetterOrNumber() ||
                                          QStringView(u".-+").contains(rest()[length]))) {
            ++length;
        }
        const QString text = rest().left(length).toString().toLower();
        if (text != "true" && text != "false" && text != "null" && !text.contains(number)) {
            return unexpected("\"");
        }
        at_ += length;
        if (!text.contains(number)) {
            return text == "null" ? Json() : Json(text == "true");
        }
        bool isInteger = false;
        const qint64 integer = text.toLongLong(&isInteger);
        return isInteger ? Json(integer) : Json(text);
    }

    Result<> addMember(Json& object, QHash<QString, int>& lines, int depth) {
        const QString key = TRY(string()).toLower();
        if (lines.contains(key)) {
            return fail(Failure::Input, error_code::repeatedKey,
                        msg("%1, line %2: \"%3\" was already given at line %4.")
                            .with(document_.source, line_, key, lines[key]),
                        msg("Keep one of the two."));
        }
        if (lines.size() >= maxKeysInObject) {
            return refuse(msg("An object has more than %1 keys.").with(maxKeysInObject),
                          msg("Check that this is the right file."));
        }
        lines[key] = line_;
        TRY(skipBlanks());
        if (!take(':')) {
            return unexpected(":");
        }
        object[key.toStdString()] = TRY(value(depth + 1));
        return {};
    }

    Result<Json> container(QChar closer, int depth) {
        if (depth > maxJsonDepth) {
            return refuse(msg("It is nested more than %1 levels deep.").with(maxJsonDepth),
                          msg("Check that this is the right file."));
        }
        Json items = closer == '}' ? Json::object() : Json::array();
        QHash<QString, int> lines;
        TRY(skipBlanks());
        while (!take(closer)) {
            if (items.is_object()) {
                TRY(addMember(items, lines, depth));
            } else {
                items.push_back(TRY(value(depth + 1)));
            }
            TRY(skipBlanks());
            if (!take(',') && peek() != closer) {
                return unexpected(atEnd() ? QString(closer) : QString(","));
            }
            TRY(skipBlanks());
        }
        if (depth == 1) {
            document_.keyLines = lines;
        }
        return items;
    }

    Result<Json> value(int depth) {
        TRY(skipBlanks());
        if (take('{')) {
            return container('}', depth);
        }
        if (take('[')) {
            return container(']', depth);
        }
        return peek() == '"' ? Json(TRY(string())) : word();
    }

    QString text_;
    qsizetype at_ = 0;
    int line_ = 1;
    TypedJson document_;
};

} // namespace

Result<TypedJson> parseTypedJson(const QString& text, const QString& source) {
    return TypedJsonParser(text, source).parse();
}

} // namespace gpuready
