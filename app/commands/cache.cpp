#include "app/commands/command_list.h"
#include "core/base/files/files.h"
#include "core/base/text/nearest.h"
#include "core/install/run/workspace.h"
#include "core/python/environment/removal.h"
#include "core/toolbox/cache/cache_cleaning.h"

namespace gpuready {
namespace {

struct CacheCleanArguments : Arguments {
    QStringList kinds;
    bool force = false;
    bool dryRun = false;
    bool yes = false;

    void declare(Flags flags) override {
        flags.addTexts("KIND", "", kinds,
                       msg("downloads, partial, uv, pythons or backups; all if none is named"));
        flags.addSwitch("--force", force, msg("Also removes what unfinished runs and undo need"));
        flags.addSwitch("--dry-run", dryRun, msg("Shows what would be freed, and stops"));
        addYesFlag(flags, yes);
    }
};

struct CacheReport {
    Json json;
    QString text;
};

CacheReport cacheReport(const Home& home, const std::vector<CacheUse>& uses, bool isDone) {
    const auto row = [](const QStringList& cells) {
        return padded(cells[0], 11) + padded(cells[1], 20) + padded(cells[2], 11) +
               padded(cells[3], 11) + cells[4] + '\n';
    };
    const char* freedKey = isDone ? "freed_bytes" : "freeable_bytes";
    QString text = row(translated({verbatim(" "), verbatim(" "), msg("Size"), msg("Needed"),
                                   isDone ? msg("Freed") : msg("Can be freed")}));
    Json kinds = Json::array();
    CacheUse all;
    QStringList kept;
    for (const CacheUse& use : uses) {
        kinds.push_back({{"kind", use.kind},
                         {"bytes", use.bytes},
                         {"needed_bytes", use.neededBytes},
                         {freedKey, use.freedBytes}});
        text += row({use.kind, translated(cacheKindTitle(use.kind)), sizeText(use.bytes),
                     sizeText(use.neededBytes), sizeText(use.freedBytes)});
        kept += use.keptFiles;
        all.bytes += use.bytes;
        all.neededBytes += use.neededBytes;
        all.freedBytes += use.freedBytes;
    }
    std::vector<Message> sentences{
        (isDone ? msg("%1 was freed in %2.") : msg("%1 can be freed in %2."))
            .with(sizeText(all.freedBytes), nativePath(home.root))};
    if (const qint64 shared = all.bytes - all.neededBytes - all.freedBytes; shared > 0) {
        sentences.push_back(msg("Another %1 is shared with environments, which keep their files.")
                                .with(sizeText(shared)));
    }
    if (all.neededBytes > 0) {
        sentences.push_back(
            msg("Files that an environment, an unfinished run or undo needs are kept."));
    }
    for (const QString& sentence : translated(keptFileSentences(kept))) {
        text += "  " + sentence + '\n';
    }
    std::ranges::transform(kept, kept.begin(), nativePath);
    return {{{"status", "ok"},
             {"folder", nativePath(home.root)},
             {"kinds", kinds},
             {"bytes", all.bytes},
             {freedKey, all.freedBytes},
             {"kept_files", kept}},
            text + '\n' + paragraph({}, translated(sentences).join(' '))};
}

Result<CacheChoice> cacheChoiceOf(const CacheCleanArguments& arguments) {
    const QStringList known = cacheKindNames();
    QStringList kinds = arguments.kinds.join(',').toLower().split(',', Qt::SkipEmptyParts);
    for (const QString& kind : kinds) {
        if (!known.contains(kind)) {
            return fail(Failure::Input, error_code::badArgument,
                        msg("The cache has no kind named \"%1\".").with(kind),
                        msg("The nearest is \"%1\". The kinds are: %2.")
                            .with(nearestWord(kind, known), known.join(", ")));
        }
    }
    return CacheChoice{arguments.kinds.isEmpty() ? known : kinds, arguments.force};
}

Result<> showCache(const CacheChoice& choice, Terminal& terminal) {
    const Home home = locateHome();
    const CacheReport report =
        cacheReport(home, TRY(measureCache(home, choice, terminal.supervision().stop)), false);
    terminal.result(report.json, report.text);
    return {};
}

Result<> runCacheList(const Arguments& /*none*/, Terminal& terminal) {
    return showCache({cacheKindNames(), false}, terminal);
}

Result<> runCacheClean(const CacheCleanArguments& arguments, Terminal& terminal) {
    const CacheChoice choice = TRY(cacheChoiceOf(arguments));
    if (arguments.dryRun) {
        return showCache(choice, terminal);
    }
    TRY(terminal.startLog("cache"));
    const Home home = locateHome();
    if (!arguments.yes) {
        terminal.note(cacheReport(home, TRY(measureCache(home, choice, {})), false).text);
        TRY(terminal.requireConsent());
    }
    const CacheReport report =
        cacheReport(home, TRY(cleanCache(home, choice, terminal.supervision().stop)), true);
    terminal.result(report.json, report.text);
    return {};
}

} // namespace

Subcommand cacheListSubcommand() {
    return makeSubcommand("list", msg("Shows the size of each kind, and what can be freed"),
                          runCacheList);
}

Subcommand cacheCleanSubcommand() {
    return makeSubcommand("clean", msg("Removes files that are no longer needed"), runCacheClean);
}

} // namespace gpuready
