#include "core/repair/report/redact.h"

#include "core/base/text/secrets.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpuready {
namespace {

QString anySlashes() {
    // Python and JSON write a Chinese letter as \u5f20 or \xe5, whose backslash is not a slash.
    return R"((?:\\(?!u[0-9a-f]{4}|x[89a-f][0-9a-f])|/|%5C|%2F){1,8}+)";
}

QString nameStart() {
    return R"((?:(?<![a-z0-9])|(?<=%[0-9a-f]{2})|(?<=\\[nt])))";
}

void replaceAnyCase(QString& text, const QString& pattern, const QString& replacement) {
    text.replace(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption),
                 replacement);
}

/// Matches the text as it is, percent-encoded or escaped.
QString anySpelling(const QString& text) {
    QString pattern;
    for (const uint code : text.toUcs4()) {
        const auto point = static_cast<char32_t>(code);
        const QString letter = QString::fromUcs4(&point, 1);
        const QString bytes = QString::fromLatin1(letter.toUtf8().toHex('%'));
        pattern += "(?:" + QRegularExpression::escape(letter) + "|%" + bytes;
        if (code > 127) {
            pattern += R"(|\\{1,2}u)" + QString::number(code, 16).rightJustified(4, '0') +
                       R"(|\\{1,2}x)" + QString(bytes).replace('%', R"(\\{1,2}x)");
        }
        pattern += letter == " " ? R"(|\+))" : ")";
    }
    return pattern;
}

bool isAsciiName(const QString& name) {
    return std::ranges::all_of(name, [](QChar c) { return c.unicode() < 128; });
}

/// "ZHANGS~1" for "Zhang San". A Chinese letter takes two of the six places.
QString shortFormOf(QString name) {
    name.remove(' ').remove('.');
    return anySpelling(name.left(isAsciiName(name) ? 6 : 3)) + R"(~\d)";
}

/// A name that logs are full of anyway, and that says nothing of a person.
bool isOrdinaryWord(const QString& name) {
    static const QStringList words =
        QString("admin administrator all anaconda and app base build code computer conda cpu cuda "
                "data default desktop dev device email env error file for gpu guest home host info "
                "intel keras lab laptop lib linux local localhost main mark max may microsoft min "
                "model mxnet name new not numpy nvidia one owner path pip project public python "
                "pytorch removed root run server student system temp tensor tensorflow test the "
                "torch train ubuntu user users venv will win windows work yolo you")
            .split(' ');
    static const QRegularExpression smallNumber(R"(^[\d.]{1,4}$)");
    return name.size() < (isAsciiName(name) ? 3 : 2) || name.contains(smallNumber) ||
           words.contains(name, Qt::CaseInsensitive);
}

void removeHomeFolder(QString& text, const QString& folder) {
    static const QRegularExpression slash(R"([\\/])");
    const QStringList parts = folder.split(slash, Qt::SkipEmptyParts);
    const bool hasDrive = parts.value(0).endsWith(':');
    if (parts.size() <= (hasDrive ? 1 : 0)) {
        return;
    }
    // Git Bash and WSL write C: as /c.
    QString pattern = hasDrive ? nameStart() + anySpelling(parts[0].chopped(1)) + "(?::|%3A)?"
                               : QString(R"((?<![\w.]))");
    for (const QString& part : parts.mid(hasDrive ? 1 : 0)) {
        pattern += anySlashes() + "(?:" + anySpelling(part) + '|' + shortFormOf(part) + ')';
    }
    // A folder whose name goes on after the match is somebody else's.
    replaceAnyCase(text, pattern + R"((?![\w\x{4e00}-\x{9fff}-]|\.\w| \w{1,30}[\\/]))", "<home>");
}

void removeAnyUsersFolder(QString& text) {
    const QString letter = R"((?:\\{1,2}(?:u[0-9a-f]{4}|x[89a-f][0-9a-f])|'(?=\w)|)"
                           R"((?!%5C|%2F)[^\s\\/:*?"'<>|,;]))";
    const QString parent = "(?:(?:" + nameStart() + "[a-z](?::|%3A)?)" + anySlashes() +
                           R"((?:users|用户|documents and settings)|(?<![\w.]))" + anySlashes() +
                           "(?:home|users))" + anySlashes();
    // A name may have spaces, but only a slash or a quote after it shows where it ends.
    const QString word = letter + "{1,100}+";
    const QString name = word + "(?:(?: " + word + R"(){1,3}(?=[\\/"'>]|%5C|%2F))?)";
    replaceAnyCase(text, parent + R"(\K(?!(?:public|default)(?![^\s\\/"'])))" + name, "<user>");
}

void removeName(QString& text, const QString& name) {
    const QString spelled = anySpelling(name);
    const QString end = R"((?![a-z0-9]))";
    if (isOrdinaryWord(name)) {
        const QString label =
            R"((?:(?:\buser(?:[ _]?name|domain)?|logname|(?:host|computer) ?name))"
            R"(["']? ?[=:] {0,40}["']?|pytest-of-|torchinductor_|<name>\\{1,2}))";
        replaceAnyCase(text, label + "\\K" + spelled + end, "<name>");
        replaceAnyCase(text, nameStart() + spelled + "(?=@<name>)", "<name>");
    } else if (isAsciiName(name)) {
        replaceAnyCase(text, nameStart() + "(?:" + shortFormOf(name) + '|' + spelled + ')' + end,
                       "<name>");
    } else {
        // Chinese has no spaces between words.
        replaceAnyCase(text, shortFormOf(name) + '|' + spelled, "<name>");
    }
}

} // namespace

QString withoutPersonalDetails(QString text, const QStringList& names) {
    // No regular expression matches text that has half an emoji in it.
    if (!text.isValidUtf16()) {
        text = QString::fromUtf8(text.toUtf8());
    }
    text = withoutSecrets(std::move(text));
    QStringList folders;
    QStringList words;
    for (const QString& name : names) {
        const QString path = name.trimmed().replace('\\', '/');
        if (path.contains('/')) {
            folders << path;
        }
        // A home folder's own name is often an earlier user name.
        if (const QString last = path.section('/', -1, -1, QString::SectionSkipEmpty);
            !last.isEmpty() && !last.endsWith(':')) {
            words << last;
        }
    }
    // "wang-pc" must go before "wang" takes a part of it.
    std::ranges::sort(folders, std::greater(), [](const QString& path) { return path.size(); });
    std::ranges::sort(words, std::greater(), [](const QString& word) {
        return std::pair(!isOrdinaryWord(word), word.size());
    });
    for (const QString& folder : folders) {
        removeHomeFolder(text, folder);
    }
    removeAnyUsersFolder(text);
    for (const QString& word : words) {
        removeName(text, word);
    }
    return text;
}

} // namespace gpuready
