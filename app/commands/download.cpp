#include "app/commands/commands.h"
#include "core/base/files/files.h"
#include "core/base/text/address.h"
#include "core/toolbox/cache/fetch_file.h"

#include <QFileInfo>

namespace gpuready {

Result<> runDownload(const CommandLine& line, Terminal& terminal) {
    const QString output = absolutePath(line.output);
    Artifact artifact{.fileName = QFileInfo(output).fileName(),
                      .sha256 = line.sha256.trimmed().toLower()};
    if (!isSha256(artifact.sha256)) {
        return fail(Failure::Input, error_code::badArgument,
                    msg("\"%1\" is not a SHA-256 hash.").with(line.sha256),
                    msg("Give --sha256 its 64 hexadecimal digits."));
    }
    for (const QString& address : line.urls) {
        artifact.urls.append(QUrl(withAccountEncoded(address.trimmed())));
        if (!isWebUrl(artifact.urls.last())) {
            return fail(Failure::Input, error_code::badArgument,
                        msg("\"%1\" is not a web address.").with(shownAddress(address)),
                        msg("It must begin with https:// or http://"));
        }
    }
    // The file does not go to our own folder, so that being unusable is no reason to stop.
    std::ignore = terminal.startLog("download");
    const bool fetched = TRY(fetchFile(artifact, output, line.overwrite, terminal.supervision()));
    const qint64 size = QFileInfo(output).size();
    const Message text =
        fetched ? msg("Saved %1 (%2).") : msg("%1 (%2) is already there, and is right.");
    terminal.result({{"status", "ok"},
                     {"output", nativePath(output)},
                     {"sha256", artifact.sha256},
                     {"size", size},
                     {"changed", fetched}},
                    translated(text.with(nativePath(output), sizeText(size))) + '\n');
    return {};
}

} // namespace gpuready
