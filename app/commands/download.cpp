#include "app/commands/command_list.h"
#include "core/base/files/files.h"
#include "core/base/text/address.h"
#include "core/toolbox/cache/fetch_file.h"

#include <QFileInfo>

namespace gpuready {
namespace {

struct DownloadArguments : Arguments {
    QStringList urls;
    QString sha256;
    QString output;
    bool overwrite = false;

    void declare(Flags flags) override {
        flags.addTexts("URL", "", urls, msg("Its address; several are mirrors of it")).required();
        flags.addText("--sha256", "HEX", sha256, msg("The hash that it must have")).required();
        addOutputFileFlag(flags, output).required();
        addOverwriteFlag(flags, overwrite);
    }
};

Result<> runDownload(const DownloadArguments& arguments, Terminal& terminal) {
    const QString output = absolutePath(arguments.output);
    Artifact artifact{.fileName = QFileInfo(output).fileName(),
                      .sha256 = arguments.sha256.trimmed().toLower()};
    if (!isSha256(artifact.sha256)) {
        return fail(Failure::Input, error_code::badArgument,
                    msg("\"%1\" is not a SHA-256 hash.").with(arguments.sha256),
                    msg("Give --sha256 its 64 hexadecimal digits."));
    }
    for (const QString& address : arguments.urls) {
        artifact.urls.append(QUrl(withAccountEncoded(address.trimmed())));
        if (!isWebUrl(artifact.urls.last())) {
            return fail(Failure::Input, error_code::badArgument,
                        msg("\"%1\" is not a web address.").with(shownAddress(address)),
                        msg("It must begin with https:// or http://"));
        }
    }
    // The file goes outside our own folder, so the download works even where the log cannot.
    std::ignore = terminal.startLog("download");
    const bool fetched =
        TRY(fetchFile(artifact, output, arguments.overwrite, terminal.supervision()));
    const qint64 size = QFileInfo(output).size();
    const Message text =
        fetched ? msg("Saved %1 (%2).") : msg("%1 (%2) already exists, and its hash matches.");
    terminal.result({{"status", "ok"},
                     {"output", nativePath(output)},
                     {"sha256", artifact.sha256},
                     {"size", size},
                     {"changed", fetched}},
                    translated(text.with(nativePath(output), sizeText(size))) + '\n');
    return {};
}

} // namespace

Subcommand downloadSubcommand() {
    return makeSubcommand(
        "download", msg("Fetches one file, continuing where an earlier try stopped"), runDownload);
}

} // namespace gpuready
