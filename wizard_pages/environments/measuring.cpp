#include "core/install/inspect/find_environments.h"
#include "core/toolbox/measure/advise.h"
#include "wizard_pages/environments/environments_flow.h"
#include "wizard_pages/environments/speed_page.h"
#include "wizard_pages/environments/tuning_page.h"
#include "wizard_pages/environments/watch_page.h"

namespace gpuready {

void EnvironmentsFlow::measureSpeed() {
    const auto measure = [workspace = session().workspace, address = addressOf(environment_)](
                             const Answers&, const Supervision& supervision) {
        return bench(workspace, address, supervision);
    };
    runTask(msg("Speed"), measure,
            [this](const Benchmark& benchmark) { showWithBack(new SpeedPage(benchmark)); });
}

void EnvironmentsFlow::showTuning() {
    const auto apply = [this](const QStringList& ticked) {
        const auto tune = [home = session().workspace.home, environment = environment_,
                           ticked](const Answers&, const Supervision& supervision) {
            return applyTuning(home, ticked, environment, supervision);
        };
        runTask(msg("Tuning"), tune, [this](const Tuned& tuned) {
            std::vector<Message> sentences = tuned.warnings;
            sentences.push_back(tuned.sentence());
            showSentences(msg("Done"), sentences);
        });
    };
    session().engine.run(
        [environment = environment_](const std::stop_token&) { return reviewTuning(environment); },
        [this, apply](const std::vector<TuningItem>& items) {
            auto* page = new TuningPage;
            page->showItems(items);
            onClick(page->start, [page, apply] { apply(page->ticked()); });
            showWithBack(page);
        });
}

void EnvironmentsFlow::showAdvice() {
    const auto measure = [workspace = session().workspace, address = addressOf(environment_)](
                             const Answers&, const Supervision& supervision) {
        return advise(workspace, address, supervision);
    };
    runTask(msg("Advice for YOLO"), measure, [this](const Advice& advice) {
        const TrainingSettings& settings = advice.settings;
        std::vector sentences{
            msg("Start with a batch of %1, pictures of %2 pixels, and %3 workers.")
                .with(settings.batch, settings.imageSize, settings.workers)};
        addNew(sentences, advice.reasons);
        SentencesPage* page = showSentences(msg("Advice for YOLO"), sentences);
        page->addWarnings(advice.warnings);
        page->addCopyable(msg("In this environment's terminal, with your own data set"),
                          advice.command);
    });
}

void EnvironmentsFlow::watchCards() {
    auto* page = showWithBack(new WatchPage);
    const auto watch = [&engine = session().engine, page](const std::stop_token& stop) {
        const auto take = [&](const WatchSample& sample) {
            engine.post([page, sample] { page->showSample(sample); });
        };
        return watchGpus({.interval = std::chrono::seconds(1), .limits = usualWatchLimits}, take,
                         {.stop = stop});
    };
    session().engine.run(watch, [page](const Result<>& ended) {
        if (!ended) {
            page->showError(ended.error());
        }
    });
}

} // namespace gpuready
