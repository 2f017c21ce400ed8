#include "core/base/text/secrets.h"

#include "core/base/text/address.h"

#include <QRegularExpression>

#include <vector>

namespace gpuready {
namespace {

struct SecretShape {
    SecretShape(const QString& shape, QString mask = maskedSecret)
        : pattern(shape), replacement(std::move(mask)) {}

    QRegularExpression pattern; ///< Only what follows \K is replaced.
    QString replacement;
};

std::vector<SecretShape> secretShapes() {
    const QString assigned =
        R"(\\?["']?\]?(?:: ?[\w\[\]| ]{1,30}?(?= ?= ?["']))?[ \t]{0,40}[=:：][ \t]{0,40})";
    const QString value =
        R"(\K(?!(?i:none|null|true|false)\b|=)(?:"[^"\n]{1,500}"|'[^'\n]{1,500}'|(?!<removed>)[^\s,]+))";
    return {
        {R"(-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----[\w\s+/=\\]*+(?:-----END [A-Z ]{0,41}-----)?)"},
        // A proxy that is given without its scheme.
        {R"((?i)proxy\w{0,10}["']?[ \t=:]{1,40}["']?\K[^\s/:"']{1,100}:(?!//)[^\s"']{1,200}@)", ""},
        {R"((?i)[?&;](?:[\w-]{0,40}(?:token|key|secret|password|signature|credential)|key-pair-id|)"
         R"(sig|pwd|pass|auth|code|policy)=\K[^\s&"'#]+)"},
        {R"(/t/\K[a-z]{2}-[0-9a-f-]{36})"}, // A private conda channel.
        {R"((?<![A-Za-z0-9])(?:hf_[A-Za-z0-9]{20,}|gh[pousr]_[A-Za-z0-9]{20,}|github_pat_\w{20,}|)"
         R"((?:sk|glpat|pypi|xox[abprs])-(?=[\w-]{0,60}[A-Z0-9])[\w-]{20,}|wandb_v1_[\w-]{20,}|)"
         R"(A[KS]IA[A-Z0-9]{16}|AIza[\w-]{30,}|eyJ[\w-]{8,2000}+\.[\w-]{8,}+\.[\w-]*))"},
        {R"((?i)\bbearer[ \t]+\K[\w.~+/=-]{8,})"},
        {R"((?i)\bauthorization["']?[ :=]{1,4}["']?(?:basic|token) \K[\w.~+/=-]+)"},
        // Only the words before it tell a wandb key from a commit's hash.
        {R"((?i)wandb[^\n]{0,80}?(?:login|key)[^\n]{0,40}?\b\K[0-9a-f]{40}\b)"},
        {R"((?:_KEY|_KEY_ID|TOKEN|SECRET|_PASS|_PWD|_CREDENTIALS|_AUTH))" + assigned + value},
        // In lower case, "pad_token" and "sort_key" are ordinary settings.
        {R"((?i)(?:password|passwd|passphrase|secret|密码|口令|密钥|令牌|(?<!\w)(?:token|cookie|passwd|pass|pw)|(?<![a-z])(?-i:pwd)|(?<=["'])key(?=\\?["'])|)"
         R"((?:api|access|auth|secret|private|license|refresh|session|hf|hub|github|wandb))"
         R"([_-]?(?:key|token)))" +
         assigned + value},
        // A word that could not be decoded, as in a GBK log, may have been "密码：".
        {R"(\x{FFFD}[^\x00-\x7f]{0,3}+(?:[ \t]{0,40}[=:][ \t]{0,40}|(?![\\/=:]))(?=[!-~]))" +
         value},
        {R"((?i)(?<!\w)--(?:[a-z]{1,20}-)?(?:password|token|api[_-]key|secret)[ \t]+(?!-))" +
         value},
        {R"((?i)\b(?:setx?|setenv)[ \t]+\w{0,40}(?:key|token|secret|pass|password|pwd)[ \t]+(?![=:]))" +
         value},
        // All that is given to a call or a command that signs in.
        {R"((?i)(?:login|authenticate|auth)\(\K(?=[^)\n]{0,200}["'])[^\n]+(?=\)))"},
        {R"((?im)(?:^|[$>!`] ?)(?:[\w-]+ ){1,2}login (?:--?[\w-]+ )*+\K(?!<removed>)[^\s`]+)"},
        {R"((?i)(?<![\w-])[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b)"},
        {R"((?<![\w.+-])[\w.+-]{1,64}+(?:@|%40)(?:[A-Za-z0-9-]{1,63}\.){1,8}[A-Za-z]{2,24}\b)",
         "<email>"},
    };
}

/// Replaces each match of `pattern` with what `replacement` makes of it.
template <typename Replacement>
QString withEachReplaced(const QString& text, const QRegularExpression& pattern,
                         const Replacement& replacement) {
    QString result;
    qsizetype copied = 0;
    for (const auto& match : pattern.globalMatch(text)) {
        result += text.mid(copied, match.capturedStart() - copied) + replacement(match.captured());
        copied = match.capturedEnd();
    }
    return result + text.mid(copied);
}

/// A name such as "Conv2DBackpropInput" is made of words. A random token changes between
/// capitals, small letters and digits every two or three characters.
bool isTokenLike(const QString& word) {
    static const QRegularExpression run("[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[0-9]+");
    static const QRegularExpression longAndMixed(R"(\A(?=.*[0-9])(?=.*[A-Za-z]).{24})");
    qsizetype runs = 0;
    for (auto found = run.globalMatch(word); found.hasNext(); found.next()) {
        ++runs;
    }
    return word.contains(longAndMixed) || 2 * word.size() < 7 * runs;
}

QString withoutTokenLikeWords(const QString& text) {
    // Labelled hashes, C++ symbols, memory addresses and escapes are skipped.
    static const QRegularExpression word(
        R"((?:(?i:sha-?256|sha1|md5|commit)(?: is)?["'=: /]{1,4}[0-9a-f]+\b|\b_Z\w+|\b0x[0-9A-Fa-f]{1,16}\b))"
        R"((*SKIP)(*FAIL)|[A-Za-z0-9]{12,})");
    return withEachReplaced(text, word, [](const QString& found) {
        return isTokenLike(found) ? QString(maskedSecret) : found;
    });
}

/// A token in a path can look like any word, so only the parts that are known to be harmless stay.
QString withoutUnknownParts(const QString& path) {
    static const QRegularExpression harmless(
        R"(\A(?:|\+?simple|whl|wheels?|pypi|packages?|files|repository|artifactory|api|web|pkgs|)"
        R"(main|nightly|stable|latest|docs|releases|downloads?|resolve|models|issues|cpu|cu\d{2,3}|)"
        R"(noarch|(?:win|linux)-64|v?\d{1,3}(?:\.\d{1,3}){0,3}|)"
        R"(.+\.(?:whl|metadata|zip|gz|xz|bz2|exe|conda|json|html|pth?|onnx|safetensors))[.,:;]?\z)");
    QStringList parts = path.split('/');
    for (qsizetype at = 1; at < parts.size(); ++at) {
        const bool isPackageName = parts[at - 1] == "simple";
        if (!isPackageName && !parts[at].contains(harmless)) {
            parts[at] = maskedSecret;
        }
    }
    return parts.join('/');
}

QString withoutTokensInPaths(const QString& text) {
    // Python's requests gives the path alone, after "url: ".
    static const QRegularExpression path(
        R"((?i)(?:\bhttps?://[^\s/"']{1,300}|\burl: )\K/[^\s"'`?#)\]]*)");
    return withEachReplaced(text, path, withoutUnknownParts);
}

bool namesSecret(const QString& name) {
    static const QRegularExpression secret(
        R"((?i)\A[+-]{0,2}[\w.-]*(?:key|token|secret|passwd|password|passphrase|pwd|)"
        R"((?<![a-z])(?:pass|pw|auth)|authorization|credentials?|cookie|webhook|key[_-]id)\z)");
    static const QRegularExpression ordinary(
        R"((?i)(?<![a-z])(?:sort|metric|label|target|input|output|text|image|pad|eos|bos|unk|mask|)"
        R"(sep|cls)[_-](?:key|token)\z)");
    return name.contains(secret) && !name.contains(ordinary);
}

/// Where in the word at `index` a secret starts; -1 if it has none.
qsizetype secretStart(const QStringList& command, qsizetype index) {
    const QString& word = command[index];
    const QString before = command.value(index - 1);
    const bool followsName = before == "login" || (before.startsWith('-') && namesSecret(before));
    if (followsName && !word.startsWith("--")) {
        return 0;
    }
    const qsizetype equals = word.indexOf('=');
    return equals > 0 && namesSecret(word.left(equals)) ? equals + 1 : -1;
}

} // namespace

QString withoutSecrets(QString text) {
    static const std::vector<SecretShape> shapes = secretShapes();
    text = withoutPasswords(std::move(text));
    for (const SecretShape& shape : shapes) {
        text.replace(shape.pattern, shape.replacement);
    }
    return withoutTokenLikeWords(withoutTokensInPaths(text));
}

QStringList tokensInAddresses(const QString& text) {
    static const QRegularExpression path(R"((?i)\bhttps?://[^\s/"']{1,300}\K/[^\s"'`?#)\]]*)");
    static const QRegularExpression token(R"((?<!/simple)/\K(?=[^/]*\d)[\w=%-]{10,}(?=/|\z))");
    QStringList tokens;
    for (const auto& found : path.globalMatch(text)) {
        for (const auto& part : token.globalMatch(found.captured())) {
            tokens.append(part.captured());
        }
    }
    return tokens;
}

QString withEachMasked(QString text, const QStringList& secrets) {
    for (const QString& secret : secrets) {
        text.replace(secret, maskedSecret);
    }
    return text;
}

QStringList secretsInCommand(const QStringList& command) {
    QStringList secrets;
    for (qsizetype index = 0; index < command.size(); ++index) {
        if (const qsizetype start = secretStart(command, index); start >= 0) {
            secrets.append(command[index].mid(start));
        }
    }
    return secrets;
}

QStringList commandWithoutSecrets(const QStringList& command) {
    QStringList shown;
    for (qsizetype index = 0; index < command.size(); ++index) {
        if (const qsizetype start = secretStart(command, index); start >= 0) {
            shown.append(command[index].left(start) + maskedSecret);
        } else {
            shown.append(withoutSecrets(shownAddress(command[index])));
        }
    }
    return shown;
}

} // namespace gpuready
