#include "core/install/plan/course_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpuready {
namespace {

/// Nothing if none of `names` is in the text; an empty version if none is followed by one.
std::optional<Version> versionAfter(const QString& text, const QStringList& names) {
    QStringList escaped;
    for (const QString& name : names) {
        escaped.append(QRegularExpression::escape(name));
    }
    const QRegularExpression pattern(
        "(?<![a-z_-])(?:" + escaped.join('|') +
        R"()(?:v[0-9]+(?![.0-9]))?(?![a-uw-z_]|v[a-z]|-[a-z]))"
        R"((?:(?:[-\s=:~v]|version|\p{Han}){0,8}([0-9]+(?:\.[0-9]+){1,2}))?)");
    std::optional<Version> found;
    for (const auto& match : pattern.globalMatch(text)) {
        if (!found || found->isEmpty()) {
            found = Version::parse(match.captured(1)).value_or(Version());
        }
    }
    return found;
}

Version cudaIn(const QString& text, const Catalog& catalog) {
    static const QRegularExpression buildTag(R"((?<![a-z])cu([0-9]{2})([0-9])(?![0-9]))");
    if (const auto tag = buildTag.match(text); tag.hasMatch()) {
        return Version::of({tag.captured(1).toInt(), tag.captured(2).toInt()});
    }
    QStringList names{"cuda", "cuda toolkit", "cudatoolkit"};
    // On conda's channels, a package named after the framework selects its CUDA.
    for (const QString& stack : catalog.stackIds()) {
        names.append(stack + "-cuda");
    }
    return versionAfter(text, names).value_or(Version()).first(2);
}

} // namespace

Result<CourseChoice> readCourseText(const QString& text, const Catalog& catalog) {
    const QString plain = text.normalized(QString::NormalizationForm_KC).toLower();
    CourseChoice choice{.python = versionAfter(plain, {"python"}).value_or(Version()).first(2),
                        .cuda = cudaIn(plain, catalog)};
    const auto versionOf = [&](const Stack& stack) {
        return versionAfter(plain, stack.ownPackages() << stack.id);
    };
    for (const Stack& stack : catalog.stacks) {
        const auto version = versionOf(stack);
        if (!version || (!choice.stack.isEmpty() && stack.extends.isEmpty())) {
            continue;
        }
        choice.stack = stack.id;
        choice.stackVersion = *version;
        const Stack& framework = catalog.frameworkOf(stack);
        if (const Version base = versionOf(framework).value_or(Version());
            &framework != &stack && !base.isEmpty()) {
            const QString series = base.size() < 3 ? ".*" : "";
            choice.packages = {
                {.name = framework.package,
                 .specifier = Specifier::parse("==" + base.text() + series).value_or(Specifier())}};
        }
    }
    if (choice.stack.isEmpty() && choice.python.isEmpty() && choice.cuda.isEmpty()) {
        return fail(Failure::Input, error_code::badArgument,
                    msg("No framework or version was found in that text."),
                    msg("Write it like \"PyTorch 2.1, Python 3.10\", or paste the course's pip or "
                        "conda command."));
    }
    return choice;
}

} // namespace gpuready
