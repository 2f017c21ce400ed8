#include "core/base/json/typed_json.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpuready {
namespace {

constexpr int maxJsonDepth = 64;
constexpr int maxKeysInObject = 1000;
constexpr int deepestKeyWithLine = 3;

/// What the JSON library reads between quotes. Nothing if JSON does not allow it.
std::optional<QString> asJsonString(const QString& raw) {
    const Json value = parseJson('"' + raw.toUtf8() + '"');
    if (!value.is_string()) {
        return std::nullopt;
    }
    return value.get<QString>();
}

/// Whether `text`, which starts at a quote, goes on as a document does after a string.
bool startsWithClosingQuote(QStringView text) {
    if (!text.startsWith('"')) {
        return false;
    }
    const auto* after = text.begin() + 1;
    const auto* next = std::find_if(after, text.end(), [](QChar it) { return !it.isSpace(); });
    if (next == text.end()) {
        return true;
    }
    // Straight after a quote, "//" is more likely the start of a network path.
    const bool startsComment = next != after && (*next == '/' || *next == '#');
    return startsComment || QStringView(u",:]}").contains(*next);
}

/// How far a string runs in the text after its opening quote. JSON's reading comes first. Where
/// that makes no sense, the first quote closes it, as in "D:\envs\".
qsizetype stringLength(QStringView text) {
    const auto ends = [](QChar letter) { return letter == '"' || letter == '\n'; };
    const qsizetype toFirstQuote = std::ranges::find_if(text, ends) - text.begin();
    qsizetype asJson = 0;
    while (asJson < text.size() && !ends(text[asJson])) {
        asJson += text[asJson] == '\\' ? 2 : 1;
    }
    if (asJson > toFirstQuote && startsWithClosingQuote(text.mid(asJson)) &&
        asJsonString(text.left(asJson).toString())) {
        return asJson;
    }
    return toFirstQuote;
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
    if (const auto text = asJsonString(raw); text && !hasBareBackslash(raw)) {
        return *text;
    }
    static const QRegularExpression repeated(R"(\\+)");
    const QString networkPrefix = raw.startsWith("\\\\") ? "\\" : "";
    return networkPrefix + QString(raw).replace(repeated, "\\");
}

class TypedJsonParser {
public:
    explicit TypedJsonParser(const DecodedFile& file) : file_(file) {
        document_.source = file.source;
    }

    Result<TypedJson> parse() {
        TRY(skipBlanks());
        if (atEnd()) {
            return refuse(msg("The file is empty."), msg("Write at least { } in it."));
        }
        if (peek() != '{') {
            return unexpected("{");
        }
        document_.root = TRY(value(1, {}));
        TRY(skipBlanks());
        if (!atEnd()) {
            TRY(file_.requireReadable(rest().left(1), line_));
            return refuse(msg("There is more text after the closing }."),
                          msg("Remove it, or move it inside the braces."));
        }
        return std::move(document_);
    }

private:
    [[nodiscard]] bool atEnd() const { return at_ >= file_.text.size(); }
    [[nodiscard]] QChar peek() const { return atEnd() ? QChar() : file_.text[at_]; }
    [[nodiscard]] QStringView rest() const { return QStringView(file_.text).mid(at_); }

    bool take(QChar wanted) {
        if (peek() != wanted) {
            return false;
        }
        ++at_;
        return true;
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
        if (const auto readable = file_.requireReadable(rest().left(1), line_); !readable) {
            return Failed(readable.error());
        }
        const Message cause = msg("Found %1 where %2 should be.")
                                  .with(rest().left(20).toString().section('\n', 0, 0), wanted);
        if (QStringLiteral("“”‘’'：，｛｝［］").contains(peek())) {
            return refuse(cause, msg("Retype it with plain ASCII punctuation: \" : , { } [ ]"));
        }
        if (rest().startsWith(u"```")) {
            return refuse(cause, msg("Remove the lines that start with ```."));
        }
        return refuse(cause, msg("Put text in double quotes and a comma between entries."));
    }

    Result<> skipBlanks() {
        while (!atEnd()) {
            qsizetype length = 1;
            if (rest().startsWith(u"//") || peek() == '#') {
                length = rest().indexOf('\n');
                if (length < 0) {
                    length = rest().size();
                }
            } else if (rest().startsWith(u"/*")) {
                const qsizetype closer = rest().indexOf(u"*/", 2);
                if (closer < 0) {
                    return refuse(msg("A comment is never closed."), msg("End it with */."));
                }
                length = closer + 2;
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
        const QString raw = rest().left(stringLength(rest())).toString();
        TRY(file_.requireReadable(raw, line_));
        at_ += raw.size();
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

    Result<> addMember(Json& object, QHash<QString, int>& lines, int depth, const QString& path) {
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
        if (depth <= deepestKeyWithLine) {
            document_.keyLines[path + key] = line_;
        }
        TRY(skipBlanks());
        if (!take(':')) {
            return unexpected(":");
        }
        object[key.toStdString()] = TRY(value(depth + 1, path + key.left(80) + '/'));
        return {};
    }

    Result<Json> container(QChar closer, int depth, const QString& path) {
        if (depth > maxJsonDepth) {
            return refuse(msg("It is nested more than %1 levels deep.").with(maxJsonDepth),
                          msg("Check that this is the right file."));
        }
        Json items = closer == '}' ? Json::object() : Json::array();
        QHash<QString, int> lines;
        TRY(skipBlanks());
        while (!take(closer)) {
            if (items.is_object()) {
                TRY(addMember(items, lines, depth, path));
            } else {
                items.push_back(TRY(value(depth + 1, path + QString::number(items.size()) + '/')));
            }
            TRY(skipBlanks());
            if (!take(',') && peek() != closer) {
                return unexpected(atEnd() ? QString(closer) : QString(","));
            }
            TRY(skipBlanks());
        }
        return items;
    }

    Result<Json> value(int depth, const QString& path) {
        TRY(skipBlanks());
        if (take('{')) {
            return container('}', depth, path);
        }
        if (take('[')) {
            return container(']', depth, path);
        }
        if (peek() == '"') {
            return Json(TRY(string()));
        }
        return word();
    }

    const DecodedFile& file_;
    qsizetype at_ = 0;
    int line_ = 1;
    TypedJson document_;
};

} // namespace

Result<TypedJson> parseTypedJson(const DecodedFile& file) {
    return TypedJsonParser(file).parse();
}

} // namespace gpuready
