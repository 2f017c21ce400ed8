// The page that asks which packages to add.
#pragma once

#include "core/model/answers/answers.h"
#include "wizard_pages/page.h"

namespace gpuready {

class AddPackagePage : public Page {
public:
    explicit AddPackagePage(bool isTheLabs);

    /// Nothing if what was typed cannot be used. The page then says why.
    [[nodiscard]] std::optional<std::vector<Requirement>> checkedPackages();

    QPushButton* const back;
    QPushButton* const start;

private:
    QLineEdit* typed_;
    Notice* error_;
};

} // namespace gpuready
