#pragma once

#include "core/toolbox/tune/tune.h"
#include "wizard_pages/page.h"

#include <QCheckBox>

namespace gpuready {

/// Each setting as it is and as it would be, with the recommended changes ticked.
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
