// The page with each setting as it is and as it would be, and the recommended changes ticked.
#pragma once

#include "core/toolbox/tune/tune.h"
#include "wizard_pages/page.h"

#include <QCheckBox>

namespace gpuready {

class TuningPage : public Page {
public:
    TuningPage();

    void showItems(std::vector<TuningItem> items);
    [[nodiscard]] QStringList ticked() const;

    QPushButton* const back;
    QPushButton* const start;

private:
    [[nodiscard]] QWidget* makeItemRow(const TuningItem& item);

    QList<std::pair<QString, QCheckBox*>> choices_;
};

} // namespace gpuready
