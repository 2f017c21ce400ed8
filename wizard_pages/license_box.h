// Links to NVIDIA's licences, and the box that accepts them.
#pragma once

#include "wizard_pages/widgets.h"

#include <QCheckBox>
#include <QUrl>

namespace gpuready {

/// Hidden while there are no licences.
class LicenseBox : public QWidget {
public:
    LicenseBox();

    void showLicenses(const QList<QUrl>& licenses);
    [[nodiscard]] bool allowsStart() const { return isHidden() || accept->isChecked(); }

    QCheckBox* const accept;

private:
    QLabel* links_;
};

} // namespace gpuready
