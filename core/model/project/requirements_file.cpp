#include "core/model/project/requirements_file.h"

#include "core/base/files/files.h"
#include "core/base/log.h"
#include "core/model/answers/user_paths.h"
#include "core/platform/text_file.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gpuready {
namespace {

/// `pip freeze` names a wheel by the address that it came from, and each of conda's packages by
/// the folder that it was built in.
QString asOnAnIndex(const QString& line) {
    static const QRegularExpression wheel(
        R"([/\\]([A-Za-z0-9_.]+)-([0-9][^-/]*)-[^/\s]+\.whl(?:#\S*)?$)");
    static const QRegularExpression condaBuild(R"(^(\S+)\s*@\s*file://\S+/work(?:/\S*)?$)");
    if (const auto match = wheel.match(QUrl::fromPercentEncoding(line.toUtf8()));
        match.hasMatch() && line.contains(" @ ")) {
        return match.captured(1) + "==" + match.captured(2);
    }
    const auto match = condaBuild.match(line);
    return match.hasMatch() ? match.captured(1) : line;
}

/// With the file, the line's number and the line to fill in. Empty for a line that is just wrong.
Message whyLeftOut(const QString& line) {
    static const QRegularExpression versionControl(R"(\b(git|hg|svn|bzr)\+)");
    static const QRegularExpression indexOption(
        "^(-[if]|--(extra-)?index-url|--find-links|--trusted-host)");
    static const QRegularExpression notFromIndex(R"(^[-./]|@|://|^[A-Za-z]:|\.whl$)");
    if (line.contains(versionControl)) {
        return msg("%1, line %2 is left out, because it needs Git and is built from source. "
                   "Install it afterwards with pip: %3");
    }
    if (line.contains(indexOption)) {
        return msg(
            "%1, line %2 is not needed, because the plan chooses the build and the mirror: %3");
    }
    if (line.contains(notFromIndex)) {
        return msg("%1, line %2 is left out, because only packages named on the index are "
                   "installed: %3");
    }
    return {};
}

class RequirementsReader {
public:
    Result<> read(const QString& path) {
        static const QRegularExpression comment(R"((^|\s)#.*)");
        const QString file = QFileInfo(path).canonicalFilePath();
        if (!file.isEmpty() && seen_.contains(file)) {
            return {};
        }
        if (!seen_.isEmpty()) {
            result.includedFiles.append(file);
        }
        seen_.append(file);
        const DecodedFile decoded = TRY(readTypedText(path));
        int number = 0;
        QString pending;
        for (const QString& line : (decoded.text + '\n').split('\n')) {
            ++number;
            // NFKC turns the full-width signs of a Chinese keyboard into ASCII.
            // The account is encoded first, so that a "#" in its password starts no comment.
            pending += withAccountEncoded(line.normalized(QString::NormalizationForm_KC))
                           .remove(comment)
                           .trimmed();
            if (pending.endsWith('\\')) {
                pending.back() = ' ';
            } else if (!pending.isEmpty()) {
                TRY(readLine(std::exchange(pending, {}), number, decoded, path));
            }
        }
        return {};
    }

    RequirementsFile result;

private:
    Result<> readLine(const QString& line, int number, const DecodedFile& file,
                      const QString& path) {
        static const QRegularExpression include(R"(^(?:-r\s*|--requirement[\s=]+)(.+)$)");
        static const QRegularExpression trailingOptions(R"(\s+(--[a-z]|-[if]\s).*)");
        if (const auto match = include.match(line); match.hasMatch()) {
            TRY(file.requireReadable(line, number));
            return read(anchoredPath(match.captured(1), QFileInfo(path).absolutePath()));
        }
        if (const auto requirement =
                Requirement::parse(asOnAnIndex(QString(line).remove(trailingOptions)))) {
            result.requirements.push_back(*requirement);
            return {};
        }
        const QString shown = withoutPasswords(line).left(200);
        const Message leftOut = whyLeftOut(line);
        if (leftOut.isEmpty()) {
            TRY(file.requireReadable(line, number));
            return fail(
                Failure::Input, error_code::badRequirement,
                msg("%1, line %2 is not a requirement: %3").with(file.source, number, shown),
                msg("Write one package on each line, like numpy==1.26.4"));
        }
        result.warnings.push_back(leftOut.with(file.source, number, shown));
        return {};
    }

    QStringList seen_;
};

} // namespace

Result<RequirementsFile> readRequirementsFile(const QString& path) {
    RequirementsReader reader;
    TRY(reader.read(path));
    if (reader.result.requirements.empty()) {
        return fail(Failure::Input, error_code::badRequirement,
                    msg("%1 names no package.").with(nativePath(path)),
                    msg("Check that this is the right file."), reader.result.warnings);
    }
    return reader.result;
}

} // namespace gpuready
