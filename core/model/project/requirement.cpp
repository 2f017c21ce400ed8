#include "core/model/project/requirement.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpuready {

std::optional<Specifier> Specifier::parse(const QString& text) {
    static const QRegularExpression pattern(R"(^(==|~=|!=|<=|>=|<|>)=?\s*(\S+?)(\.\*)?$)");
    Specifier specifier;
    for (const QString& part : text.trimmed().split(',', Qt::SkipEmptyParts)) {
        const auto match = pattern.match(part.trimmed());
        const auto version = Version::parse(match.captured(2));
        if (!version) {
            return std::nullopt;
        }
        specifier.clauses_.push_back({match.captured(1), *version, match.capturedLength(3) > 0});
    }
    return specifier;
}

bool Specifier::Clause::allows(const Version& candidate) const {
    if (operation == "==" || operation == "!=") {
        const bool same = isPrefix ? candidate.startsWith(version) : candidate == version;
        return operation == "==" ? same : !same;
    }
    if (operation == "~=") {
        return candidate >= version && candidate.startsWith(version.first(version.size() - 1));
    }
    if (candidate == version) {
        return operation.endsWith('=');
    }
    return operation.startsWith('<') ? candidate < version : candidate > version;
}

bool Specifier::allows(const Version& version) const {
    return std::ranges::all_of(clauses_, [&](const Clause& it) { return it.allows(version); });
}

bool Specifier::allowsAnyBetween(const Version& first, const Version& last) const {
    // If two ranges overlap, one of them starts inside the other.
    QList<Version> starts{first};
    for (const Clause& clause : clauses_) {
        const Version& at = clause.version;
        starts << at << Version::of({at[0], at[1], at[2] + 1}) << Version::of({at[0], at[1] + 1})
               << Version::of({at[0] + 1});
    }
    return std::ranges::any_of(starts, [&](const Version& it) {
        return first <= it && (last.isEmpty() || it <= last) && allows(it);
    });
}

Version Specifier::exactVersion() const {
    const auto exact = std::ranges::find_if(
        clauses_, [](const Clause& it) { return it.operation == "==" && !it.isPrefix; });
    return exact == clauses_.end() ? Version() : exact->version;
}

QList<Version> Specifier::bounds() const {
    QList<Version> versions;
    for (const Clause& clause : clauses_) {
        versions.append(clause.version);
    }
    return versions;
}

Specifier Specifier::exclusions() const {
    Specifier kept = *this;
    std::erase_if(kept.clauses_, [](const Clause& it) { return it.operation != "!="; });
    return kept;
}

QString Specifier::textWithoutLocalTags() const {
    QStringList parts;
    for (const Clause& clause : clauses_) {
        parts.append(clause.operation + clause.version.withoutLocalTag().text() +
                     (clause.isPrefix ? ".*" : ""));
    }
    return parts.join(',');
}

void Specifier::add(const Specifier& other) {
    clauses_.insert(clauses_.end(), other.clauses_.begin(), other.clauses_.end());
}

std::optional<Requirement> Requirement::parse(const QString& line) {
    static const QRegularExpression pattern(
        R"(^([A-Za-z0-9](?:[A-Za-z0-9._-]*[A-Za-z0-9])?)\s*(\[[A-Za-z0-9._, -]*\])?)"
        R"(\s*\(?([^;()]*)\)?\s*(?:;([A-Za-z0-9._ '"()<>=!~-]+))?$)");
    static const QRegularExpression fileName(R"(\.(whl|zip|tar\.gz)$)");
    const auto match = pattern.match(line.trimmed());
    const auto specifier = Specifier::parse(match.captured(3));
    if (!match.hasMatch() || !specifier || match.captured(1).contains(fileName)) {
        return std::nullopt;
    }
    return Requirement{normalisedPackageName(match.captured(1)), match.captured(2), *specifier,
                       match.captured(4).trimmed()};
}

QString Requirement::text() const {
    return name + extras + specifier.textWithoutLocalTags() +
           (marker.isEmpty() ? QString() : "; " + marker);
}

std::optional<bool> Requirement::appliesOn(OsFamily os) const {
    static const QRegularExpression system(
        R"(^(?:sys_platform|platform_system|os_name)\s*([=!])=\s*['"](\w+)['"]$)");
    const auto match = system.match(marker);
    if (marker.isEmpty()) {
        return true;
    }
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const QStringList names = os == OsFamily::Windows ? QStringList{"win32", "Windows", "nt"}
                                                      : QStringList{"linux", "Linux", "posix"};
    const bool namesThisSystem = names.contains(match.captured(2));
    return match.captured(1) == "=" ? namesThisSystem : !namesThisSystem;
}

QString normalisedPackageName(const QString& name) {
    static const QRegularExpression separators("[-_.]+");
    return name.toLower().replace(separators, "-");
}

} // namespace gpuready
