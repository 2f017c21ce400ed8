#include "core/base/files/files.h"
#include "core/base/text/decoding.h"
#include "core/base/threads.h"
#include "core/lab/fleet/run_result.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace gpuready {
namespace {

constexpr qint64 maxResultBytes = 250'000;
/// An error is cut to this, so that a result can be read however much a failing program printed.
constexpr qsizetype maxErrorCharacters = 4000;
/// The same for all that is left out, together. Escaped, a character takes up to six bytes.
constexpr qsizetype maxLeftOutCharacters = 25'000;
constexpr std::size_t mostLeftOut = 500;
constexpr qsizetype maxPackagesCharacters = 40'000;

void shorten(std::vector<ReportedLeftOut>& leftOut) {
    leftOut.resize(std::min(leftOut.size(), mostLeftOut));
    for (ReportedLeftOut& each : leftOut) {
        const qsizetype share = maxLeftOutCharacters / std::ssize(leftOut);
        each.what.truncate(share);
        each.why.truncate(share - each.what.size());
    }
}

QString percentEncoded(const QString& text) {
    return '%' + QString::fromLatin1(text.toUtf8().toHex('%').toUpper());
}

/// A result that a power cut left short or full of zeros is still ours to replace.
bool isSomeoneElsesFile(const QString& path) {
    const QByteArray opening = R"({"format":1,"computer":)";
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return false; // It is absent, or its folder lets a PC write but not read.
    }
    const QByteArray start =
        file.read(1000).replace('\0', "").simplified().replace(' ', "").left(opening.size());
    return !opening.startsWith(start) && !readRunResult(path);
}

} // namespace

QString resultFileName(const QString& computer, int slot) {
    static const QRegularExpression device(R"(^(con|prn|aux|nul|(com|lpt)\p{N})(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longest = 64;
    const bool hasSpecialStart = computer.startsWith('.') || computer.contains(device);
    QString name;
    for (const char32_t code : computer.toUcs4()) {
        const QString letter = QString::fromUcs4(&code, 1);
        const bool isPlain = QChar::isLetterOrNumber(code) || QStringView(u"-_.").contains(letter);
        const bool isSpecialStart = hasSpecialStart && name.isEmpty();
        name += isPlain && !isSpecialStart ? letter : percentEncoded(letter);
        if (name.size() > longest) {
            const auto hash =
                QCryptographicHash::hash(computer.toUtf8(), QCryptographicHash::Sha256);
            name += '~' + QString::fromLatin1(hash.toHex().left(12));
            break;
        }
    }
    const QString number = slot > 1 ? '+' + QString::number(slot) : QString();
    return (name.isEmpty() ? "~" : name) + number + ".json";
}

Result<> writeRunResult(const QString& folder, const RunResult& result, int slot) {
    RunResult bounded = result;
    bounded.errorMessage.truncate(maxErrorCharacters);
    bounded.errorHint.truncate(maxErrorCharacters);
    shorten(bounded.leftOut);
    bounded.packages.truncate(maxPackagesCharacters);
    // ASCII, because Windows PowerShell reads a file that has no mark in the ANSI code page.
    const QByteArray contents = jsonDocument(runResultJson(bounded), true);
    const QString path = folder + '/' + resultFileName(result.computer, slot);
    if (isSomeoneElsesFile(path)) {
        return fail(Failure::Step, error_code::fileExists,
                    msg("%1 already exists, and is not a result.").with(nativePath(path)),
                    msg("Move that file away, then run this again."));
    }
    // The temporary file's name goes on after ".json", so nothing takes it for a result.
    Result<> written = writeFile(path, contents);
    // Windows cannot replace a file while another PC is reading it.
    for (int retry = 0; retry < 4 && !written && QFile::exists(path); ++retry) {
        sleepFor(std::chrono::milliseconds(100 << retry), {});
        written = writeFile(path, contents);
    }
    return written;
}

Result<RunResult> readRunResult(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return fail(Failure::Input, error_code::readFailed,
                    msg("%1 could not be read.").with(nativePath(path)),
                    msg("Check that it exists and that you may read it."),
                    {verbatim(file.errorString())});
    }
    const qint64 size = file.size();
    if (size > maxResultBytes) {
        return fail(Failure::Input, error_code::fileTooLarge,
                    msg("At %1, the file is too large to be a result.").with(sizeText(size)),
                    msg("Check that this is the right file."));
    }
    const auto decoded = DecodedFile::of(file.read(size), QFileInfo(path).fileName());
    if (decoded.hasBadBytes) {
        TRY(decoded.requireReadable(decoded.text, 1));
    }
    const QByteArray text = decoded.text.toUtf8().trimmed();
    if (text.isEmpty()) {
        return fail(Failure::Input, error_code::badResult, msg("The file is empty."),
                    msg("Run the install on that PC again to write a new result."));
    }
    return runResultFromJson(parseForeignJson(text));
}

} // namespace gpuready
