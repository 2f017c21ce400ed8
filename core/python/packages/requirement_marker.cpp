#include "core/python/packages/requirement_marker.h"

#include "core/model/project/requirement.h"
#include "core/platform/system.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace gpuready {
namespace {

QMap<QString, QString> markerVariables(const Version& python, const QString& extra) {
    const bool isWindows = hostOs == OsFamily::Windows;
    return {{"python_version", python.first(2).text()},
            {"python_full_version", python.text()},
            {"implementation_version", python.text()},
            {"implementation_name", "cpython"},
            {"platform_python_implementation", "CPython"},
            {"os_name", isWindows ? "nt" : "posix"},
            {"sys_platform", isWindows ? "win32" : "linux"},
            {"platform_system", isWindows ? "Windows" : "Linux"},
            {"platform_machine", isWindows ? "AMD64" : "x86_64"},
            {"extra", extra}};
}

class MarkerReader {
public:
    MarkerReader(const QString& marker, QMap<QString, QString> variables)
        : variables_(std::move(variables)) {
        static const QRegularExpression token(R"('[^']*'|"[^"]*"|not\s+in\b|[\w.]+|[<>=!~]+|\S)");
        for (const auto& match : token.globalMatch(marker)) {
            tokens_.append(match.captured());
        }
    }

    std::optional<bool> value() {
        const bool holds = alternatives();
        return isUnderstood_ && tokens_.isEmpty() ? std::optional(holds) : std::nullopt;
    }

private:
    QString next() { return tokens_.isEmpty() ? QString() : tokens_.takeFirst(); }

    /// Moves past the next token if it is `word`.
    bool take(const char* word) {
        if (tokens_.value(0) != word) {
            return false;
        }
        tokens_.removeFirst();
        return true;
    }

    bool alternatives() {
        bool holds = conditions();
        while (take("or")) {
            holds = conditions() || holds;
        }
        return holds;
    }

    bool conditions() {
        bool holds = condition();
        while (take("and")) {
            holds = condition() && holds;
        }
        return holds;
    }

    bool condition() {
        constexpr int deepestNesting = 50;
        if (depth_ < deepestNesting && take("(")) {
            ++depth_;
            const bool holds = alternatives();
            --depth_;
            if (!take(")")) {
                isUnderstood_ = false;
            }
            return holds;
        }
        const bool isAboutExtra = tokens_.mid(0, 3).contains("extra");
        QString left = operand();
        const QString operation = next();
        QString right = operand();
        if (isAboutExtra) {
            left = normalisedPackageName(left);
            right = normalisedPackageName(right);
        }
        return compare(left, operation, right);
    }

    QString operand() {
        const QString token = next();
        if (token.size() >= 2 && (token.startsWith('"') || token.startsWith('\''))) {
            return token.mid(1).chopped(1);
        }
        if (!variables_.contains(token)) {
            isUnderstood_ = false;
        }
        return variables_.value(token);
    }

    bool compare(const QString& left, const QString& operation, const QString& right) {
        if (operation.endsWith("in")) {
            const bool isWithin = right.contains(left);
            return operation == "in" ? isWithin : !isWithin;
        }
        const auto version = Version::parse(left);
        if (const auto range = Specifier::parse(operation + right); version && range) {
            return range->allows(*version);
        }
        if (operation == "==") {
            return left == right;
        }
        if (operation != "!=") {
            isUnderstood_ = false;
        }
        return left != right;
    }

    QMap<QString, QString> variables_;
    QStringList tokens_;
    int depth_ = 0;
    bool isUnderstood_ = true;
};

} // namespace

std::optional<bool> markerHolds(const QString& marker, const Version& python,
                                const QStringList& extras) {
    if (marker.isEmpty()) {
        return true;
    }
    for (const QString& extra : extras) {
        if (MarkerReader(marker, markerVariables(python, extra)).value().value_or(false)) {
            return true;
        }
    }
    return MarkerReader(marker, markerVariables(python, {})).value();
}

} // namespace gpuready
