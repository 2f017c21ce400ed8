#include "wizard_pages/environments/list_page.h"

#include "core/install/inspect/find_environments.h"
#include "wizard_pages/environments/environment_page.h"

namespace gpuready {
namespace {

Message descriptionOf(const ListedEnvironment& listed, std::optional<qint64> bytes) {
    return verbatim(factsOf(listed, bytes) + '\n' + addressOf(listed.environment));
}

} // namespace

EnvironmentListPage::EnvironmentListPage(std::function<void(const ListedEnvironment&)> choose,
                                         bool hasCard)
    : Page(msg("My environments")), watch(addLeftButton(msg("&Watch the card"), "watch")),
      freeSpace(addLeftButton(msg("&Free disk space…"), "free-space")),
      back(addButton(msg("&Back"), "back")), choose_(std::move(choose)),
      notice_(new Notice("listing")) {
    watch->setVisible(hasCard);
    addToBody({notice_});
    notice_->say(translated(msg("Looking at this PC…")));
}

void EnvironmentListPage::showListed(const Result<std::vector<ListedEnvironment>>& listed) {
    if (!listed) {
        notice_->sayFailure(listed.error());
        return;
    }
    notice_->say(listed->empty() ? translated(msg("No Python environment was found.")) : QString());
    for (const ListedEnvironment& each : *listed) {
        auto* card = new CommandCard(verbatim(QString(each.name).replace('&', "&&")),
                                     descriptionOf(each, {}), "environment");
        connect(card, &QPushButton::clicked, this, [this, each] { choose_(each); });
        addToBody({card});
        if (cards_.empty()) {
            card->setFocus();
        } else {
            setTabOrder(cards_.back().second, card);
        }
        cards_.emplace_back(each, card);
    }
}

void EnvironmentListPage::showSize(std::size_t at, qint64 bytes) {
    const auto& [listed, card] = cards_.at(at);
    card->setDescription(descriptionOf(listed, bytes));
}

} // namespace gpuready
