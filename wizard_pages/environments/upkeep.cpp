#include "core/base/files/files.h"
#include "core/install/inspect/published.h"
#include "core/python/environment/model_places.h"
#include "core/toolbox/cache/leftovers.h"
#include "core/toolbox/editors/environment_names.h"
#include "core/toolbox/environments/add_packages.h"
#include "core/toolbox/environments/complete_removal.h"
#include "core/toolbox/export/export_environment.h"
#include "wizard_pages/environments/add_package_page.h"
#include "wizard_pages/environments/environments_flow.h"
#include "wizard_pages/environments/models_page.h"
#include "wizard_pages/path_dialogs.h"

#include <QDir>

namespace gpuready {
namespace {

std::vector<Message> sentencesAboutAdded(const Added& added, const PythonEnvironment& asked) {
    QStringList packages;
    for (auto it = added.packages.cbegin(); it != added.packages.cend(); ++it) {
        packages.append(it.key() + ' ' + it.value());
    }
    if (packages.isEmpty()) {
        return {msg("The environment already has that.")};
    }
    std::vector sentences{msg("Added: %1").with(packages.join(", "))};
    if (added.environment.folder != asked.folder) {
        sentences.push_back(msg("It is in your own environment \"%1\", which also has all of the "
                                "lab's packages.")
                                .with(labelOf(added.environment)));
    }
    sentences.push_back(msg("If a notebook is open, restart its kernel."));
    return sentences;
}

} // namespace

void EnvironmentsFlow::askForPackages() {
    auto* page = showWithBack(new AddPackagePage(isOnlyToBeUsed(environment_.folder)));
    onClick(page->start, [this, page] {
        const auto packages = page->checkedPackages();
        if (!packages) {
            return;
        }
        const auto add = [workspace = session().workspace, environment = environment_,
                          packages](Answers given, const Supervision& supervision) {
            given.packages = *packages;
            return addPackages(environment, given, workspace, supervision);
        };
        runTask(msg("Add a package"), add, [this](const Added& added) {
            showSentences(msg("Done"), sentencesAboutAdded(added, environment_))
                ->addWarnings(added.warnings);
        });
    });
}

void EnvironmentsFlow::askWhereToExport() {
    const auto exportInto = [this](const QStringList& paths) {
        // A folder of its own, since a project may have a requirements.txt already.
        const QString folder = QDir(paths.value(0)).filePath(labelOf(environment_) + "-export");
        const auto write = [workspace = session().workspace, environment = environment_,
                            folder](const Answers& sources, const Supervision& supervision) {
            return exportEnvironment(environment, workspace,
                                     {.folder = folder, .indexUrl = sources.indexUrl}, supervision);
        };
        runTask(msg("Exporting"), write, [this, folder](const Exported& exported) {
            std::vector sentences{msg("The export lists every package with its version, so that "
                                      "someone else can make the same environment."),
                                  msg("They click Set up, and drop its folder on that page.")};
            addNew(sentences, exported.warnings);
            showSentences(msg("Done"), sentences)->addCopyable(msg("Saved in"), nativePath(folder));
        });
    };
    askForPaths(session().pages->currentWidget(), PathKind::Folder,
                msg("Choose where to save the export"), QDir::homePath(), exportInto);
}

void EnvironmentsFlow::askForModelMirror() {
    auto* page = showWithBack(new ModelsPage(modelMirrorOf(environment_)));
    onClick(page->useNoMirror, [this] { useModelMirror({}); });
    onClick(page->start, [this, page] {
        if (const auto mirror = page->checkedMirror()) {
            useModelMirror(*mirror);
        }
    });
    session().engine.run(std::bind_front(askModelHub, session().workspace.catalog),
                         std::bind_front(&ModelsPage::showHub, page));
}

void EnvironmentsFlow::useModelMirror(const QString& mirror) {
    const auto set = [home = session().workspace.home, environment = environment_,
                      mirror](const Answers&, const Supervision&) {
        return setModelMirror(environment, mirror, home);
    };
    runTask(msg("Model downloads"), set, [this, mirror](const Adjusted&) {
        showSentences(msg("Done"), {modelSourceSentence(mirror),
                                    msg("If a notebook is open, restart its kernel.")});
    });
}

void EnvironmentsFlow::askToRemove() {
    SentencesPage* page = showSentences(msg("Remove \"%1\"?").with(labelOf(environment_)),
                                        {whatRemovingDoes(environment_)}, msg("&Remove it"));
    const auto remove = [home = session().workspace.home,
                         environment = environment_](const Answers&, const Supervision&) {
        return removeCompletely(environment, home);
    };
    onClick(page->start, [this, remove] {
        runTask(msg("Removing"), remove, [this](const Removal& removal) {
            environment_ = {};
            std::vector sentences{removal.headline()};
            addNew(sentences, removal.details());
            showSentences(msg("Done"), sentences);
        });
    });
}

void EnvironmentsFlow::askToFreeSpace() {
    const Home& home = session().workspace.home;
    const auto measure = [home](const Answers&, const Supervision& supervision) {
        return measureLeftovers(home, supervision.stop);
    };
    const auto free = [home](const Answers&, const Supervision& supervision) {
        return freeLeftovers(home, supervision.stop);
    };
    runTask(msg("Free disk space"), measure, [this, free](const Leftovers& used) {
        std::vector sentences{msg("GPU Ready uses this disk space:"),
                              verbatim(bulletText(used.lines))};
        if (used.freeableBytes == 0) {
            sentences.push_back(msg("All of it is in use. To free more, remove an environment."));
            showSentences(msg("Free disk space"), sentences);
            return;
        }
        sentences.push_back(msg("%1 of it is downloads that no environment needs. Your "
                                "environments, models and files stay.")
                                .with(sizeText(used.freeableBytes)));
        SentencesPage* page = showSentences(msg("Free disk space"), sentences,
                                            msg("&Free %1").with(sizeText(used.freeableBytes)));
        onClick(page->start, [this, free] {
            runTask(msg("Free disk space"), free, [this](qint64 bytes) {
                showSentences(msg("Done"), {msg("%1 has been freed.").with(sizeText(bytes))});
            });
        });
    });
}

} // namespace gpuready
