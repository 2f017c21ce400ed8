#include "core/base/text/address.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpuready {
namespace {

/// How far after its scheme an address in running text is searched for an account.
constexpr qsizetype longestAccount = 4000;

/// How much some text looks like the server of an address.
enum class ServerLikeness : std::uint8_t { None, Possible, Certain };

ServerLikeness serverLikeness(const QString& text) {
    static const QRegularExpression certain(
        R"(\A(?:[\w.-]+:\d{1,5}(?![\w@])|(?:\d{1,3}\.){3}\d{1,3}(?![\w.@])|localhost(?![\w.@])|)"
        R"(\[[0-9a-fA-F:]+\]|(?:[\w-]+\.)+[A-Za-z]{2,}/))");
    static const QRegularExpression possible(
        R"(\A(?:(?:[\w-]+\.)+[A-Za-z]{2,}(?![\w@-])|[A-Za-z][\w-]*/))");
    if (text.contains(certain)) {
        return ServerLikeness::Certain;
    }
    return text.contains(possible) ? ServerLikeness::Possible : ServerLikeness::None;
}

/// The place of the "@" that ends the account, in what follows an address's scheme; -1 if it has
/// no account. Both a password and a path may have an "@" too, so it is the last one of those that
/// are most clearly followed by a server.
qsizetype accountEnd(const QString& rest) {
    static const QRegularExpression plainAccount(R"(\A[^/?#\s"]*@)");
    static const QRegularExpression userName(R"(\A[^/?#\s"\[:]*:)");
    static const QRegularExpression withPort(R"(\A([\w.-]+):\d{1,5}(?:[/?#\s]|['")\],.:]+\s))");
    static const QRegularExpression surelyHost(R"(\A(?:localhost|(?:\d{1,3}\.){3}\d{1,3})\z)");
    const qsizetype plainEnd = plainAccount.match(rest).capturedEnd() - 1;
    if (!rest.contains(userName)) {
        return std::max<qsizetype>(plainEnd, -1);
    }
    qsizetype end = -1;
    ServerLikeness best = ServerLikeness::None;
    for (qsizetype at = rest.indexOf('@'); at >= 0; at = rest.indexOf('@', at + 1)) {
        if (const ServerLikeness likeness = serverLikeness(rest.mid(at + 1, 300));
            likeness >= best) {
            best = likeness;
            end = at;
        }
    }
    if (plainEnd >= 0) {
        return best == ServerLikeness::None ? plainEnd : end;
    }
    // "a:80/b@c" is a server with its port, unless what follows the "@" is more like one.
    if (const auto match = withPort.match(rest); match.hasMatch()) {
        const QString name = match.captured(1);
        const auto needed = name.contains('.') ? ServerLikeness::Certain : ServerLikeness::Possible;
        if (name.contains(surelyHost) || best < needed) {
            return -1;
        }
    }
    return end;
}

/// An address that was taken for a path has lost a slash, or has backslashes.
const QRegularExpression& schemeEnd() {
    static const QRegularExpression pattern(
        R"((?i):(?:(?<=[a-z0-9]:)(?<!file:)//|(?<=http:|https:)[/\\]{1,2}))");
    return pattern;
}

QString withoutAccounts(const QString& text) {
    static const QRegularExpression addressEnd(R"([\r\n]|\s\S{0,30}://)");
    QString kept;
    qsizetype copied = 0;
    for (const auto& scheme : schemeEnd().globalMatch(text)) {
        const qsizetype start = scheme.capturedEnd();
        if (start <= copied || !QStringView(text).mid(start, longestAccount).contains(u'@')) {
            continue;
        }
        const QString rest = text.mid(start, longestAccount);
        if (const qsizetype end = accountEnd(rest.left(rest.indexOf(addressEnd))); end >= 0) {
            kept += QStringView(text).sliced(copied, start - copied);
            copied = start + end + 1;
        }
    }
    return kept + text.mid(copied);
}

} // namespace

QString decodedAccountPart(const QString& typed) {
    // What has a character that an encoder would have escaped was typed as it is, "%" included.
    static const QRegularExpression encoded(R"(\A(?:[\w.~!$&'()*+,;=:-]|%[0-9A-Fa-f]{2})*\z)");
    const QByteArray bytes = QByteArray::fromPercentEncoding(typed.toUtf8());
    return typed.contains(encoded) && bytes.isValidUtf8() ? QString::fromUtf8(bytes) : typed;
}

QString withAccountEncoded(const QString& address) {
    const qsizetype start = schemeEnd().match(address).capturedEnd();
    const qsizetype length = start < 0 ? -1 : accountEnd(address.mid(start));
    if (length < 0) {
        return address;
    }
    const auto encode = [](const QString& part) {
        return QString::fromLatin1(QUrl::toPercentEncoding(decodedAccountPart(part)));
    };
    const QString typed = address.mid(start, length);
    QString account = encode(typed.section(':', 0, 0));
    if (typed.contains(':')) {
        account += ':' + encode(typed.section(':', 1));
    }
    return QString(address).replace(start, length, account);
}

QString withoutPasswords(QString text) {
    // A signed link's token can have any name.
    static const QRegularExpression query(R"((?i)\bhttps?://[^\s"?#]{1,2000}+\K\?[^\s"#`)]+)");
    // No regular expression matches text that has half an emoji in it.
    if (!text.isValidUtf16()) {
        text = QString::fromUtf8(text.toUtf8());
    }
    return withoutAccounts(text).remove(query);
}

QString shownAddress(const QString& address) {
    static const QRegularExpression bareAccount(
        R"(\A[^\s/\\:=]{2,}:(?!//).*@(?=[\w.:\[\]-]+(?:/|\z)))");
    if (address.contains(schemeEnd())) {
        return withoutPasswords(withAccountEncoded(address));
    }
    return QString(address).remove(bareAccount);
}

QString shownUrl(const QUrl& url) {
    return url.toDisplayString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

} // namespace gpuready
