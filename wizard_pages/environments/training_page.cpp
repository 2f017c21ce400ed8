#include "wizard_pages/environments/training_page.h"

#include "core/base/files/files.h"

#include <cmath>

namespace gpuready {
namespace {

QString lossText(double loss) {
    return QString::number(loss, 'g', 3);
}

} // namespace

TrainingPage::TrainingPage()
    : Page(msg("Train a first model")), back(addButton(msg("&Back"), "back")),
      status_(new Notice("training")), chart_(new Chart("loss", 4, 14)) {
    addToBody({status_, chart_});
    status_->say(translated(msg("Training. The loss measures the model's mistakes, so it should "
                                "fall with each pass over the data.")));
    chart_->showValues(translated(msg("Waiting for the first pass…")), {}, 1, {});
}

void TrainingPage::showSoFar(const Training& training) {
    if (!std::exchange(showsScript_, true)) {
        addToBody({makeCopyable(msg("The script is yours to change"), nativePath(training.script),
                                "script")});
    }
    if (training.losses.isEmpty()) {
        return;
    }
    double highest = 0;
    for (const double loss : training.losses) {
        if (std::isfinite(loss)) {
            highest = std::max(highest, loss);
        }
    }
    const Message caption = msg("Loss after pass %1: %2")
                                .with(training.losses.size(), lossText(training.losses.last()));
    chart_->showValues(translated(caption), training.losses, highest, lossText(highest));
}

void TrainingPage::showFinished(const Training& training) {
    showSoFar(training);
    if (training.hasFallen()) {
        status_->say(translated(msg("The model has learnt: its loss fell from %1 to %2.")
                                    .with(lossText(training.losses.first()),
                                          lossText(training.losses.last()))),
                     Tone::Good);
    } else if (training.losses.size() < 2) {
        chart_->hide();
        status_->say(translated(msg("The script ran, but printed too few losses to draw.")),
                     Tone::Caution);
    } else {
        status_->say(translated(msg("The script ran, but its loss did not fall.")), Tone::Caution);
    }
}

} // namespace gpuready
