#include "wizard_pages/environments/environment_page.h"

#include "core/install/inspect/find_environments.h"
#include "core/toolbox/editors/environment_names.h"

namespace gpuready {

EnvironmentPage::EnvironmentPage()
    : Page({}),
      editors(new CommandCard(msg("Use it in an &editor"),
                              msg("Jupyter, VS Code, PyCharm, or a terminal."), "editors")),
      example(new CommandCard(msg("Train a &first model"),
                              msg("Saves a short script that needs no data and no network."),
                              "example")),
      speed(new CommandCard(msg("&Measure the speed"),
                            msg("Compares each card with the CPU, and with its class."), "speed")),
      tuning(new CommandCard(msg("&Tune"),
                             msg("Shows the settings that help training. You choose the changes."),
                             "tuning")),
      back(addButton(msg("&Back"), "back")), facts_(new Notice("facts")) {
    addToBody({facts_, editors, example, speed, tuning});
}

void EnvironmentPage::showListed(const ListedEnvironment& listed) {
    const bool works = listed.state == ListedEnvironment::State::Ready;
    setHeading(verbatim(labelOf(listed.environment)));
    QStringList lines{listed.summary(), addressOf(listed.environment)};
    if (!works) {
        lines.append(translated(msg("Set it up again, or repair it, from the first page.")));
    }
    facts_->say(lines.join('\n'), works ? Tone::Plain : Tone::Caution);
    for (CommandCard* card : {editors, tuning}) {
        card->setVisible(works);
    }
    for (CommandCard* card : {example, speed}) {
        card->setVisible(works && !listed.stack.isEmpty());
    }
}

} // namespace gpuready
