#include "wizard_pages/environments/add_package_page.h"

#include "wizard_pages/setup/answer_form.h"

namespace gpuready {

AddPackagePage::AddPackagePage(bool isTheLabs)
    : Page(msg("Add a package")), back(addButton(msg("&Back"), "back")),
      start(addButton(msg("&Add"), "start")), typed_(new QLineEdit), error_(new Notice("error")) {
    typed_->setObjectName("packages");
    typed_->setAccessibleName(heading());
    typed_->setPlaceholderText(translated(msg("For example: matplotlib pandas")));
    typed_->setTextMargins(4, 0, 4, 0);
    setPrimary(start);
    connect(typed_, &QLineEdit::returnPressed, start, &QPushButton::click);
    setFirstFocus(typed_);
    addToBody({makeLabel(msg("Type one name, or several. The framework keeps its build for the "
                             "card, and you can undo the change.")),
               typed_, error_});
    if (isTheLabs) {
        addToBody({makeLabel(msg("The lab's environment stays as it is. You get one of your own on "
                                 "top of it, with no second copy of its packages."),
                             Weight::Quiet)});
    }
}

std::optional<std::vector<Requirement>> AddPackagePage::checkedPackages() {
    Answers answers;
    const auto read = overrideAnswer(answers, "packages", packagesTypedIn(typed_->text()));
    if (!read) {
        error_->say(translated(read.error().message), Tone::Bad);
        return std::nullopt;
    }
    if (answers.packages.empty()) {
        error_->say(translated(msg("Type the name of a package first.")), Tone::Bad);
        return std::nullopt;
    }
    error_->say({});
    return answers.packages;
}

} // namespace gpuready
