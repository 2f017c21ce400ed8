#include "wizard_pages/environments/list_page.h"

#include "core/install/inspect/find_environments.h"
#include "core/toolbox/editors/environment_names.h"
#include "wizard_pages/command_card.h"

namespace gpuready {

EnvironmentListPage::EnvironmentListPage(std::function<void(const ListedEnvironment&)> choose)
    : Page(msg("My environments")), back(addButton(msg("&Back"), "back")),
      choose_(std::move(choose)), notice_(new Notice("listing")) {
    addToBody({notice_});
    notice_->say(translated(msg("Looking at this PC…")));
}

void EnvironmentListPage::showListed(const Result<std::vector<ListedEnvironment>>& listed) {
    if (!listed) {
        notice_->say(errorText(listed.error()), Tone::Bad);
        return;
    }
    notice_->say(listed->empty() ? translated(msg("No Python environment was found.")) : QString());
    QWidget* previous = nullptr;
    for (const ListedEnvironment& each : *listed) {
        auto* card = new CommandCard(verbatim(labelOf(each.environment).replace('&', "&&")),
                                     verbatim(each.summary() + '\n' + addressOf(each.environment)),
                                     "environment");
        connect(card, &QPushButton::clicked, this, [this, each] { choose_(each); });
        addToBody({card});
        if (previous == nullptr) {
            card->setFocus();
        } else {
            setTabOrder(previous, card);
        }
        previous = card;
    }
}

} // namespace gpuready
