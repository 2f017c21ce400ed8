// Draws a row of values as a line, from zero upwards.
#pragma once

#include "wizard_pages/widgets.h"

namespace gpuready {

/// Its caption has the latest value in words, for those who cannot see the line.
class Chart : public QWidget {
public:
    /// The line fills the width once it has `places` values. With more, it is drawn closer.
    Chart(const char* name, qsizetype places, int linesTall);

    /// `top` is the value at the upper edge, and `topText` how that is written there. A value that
    /// is not a number leaves a gap.
    void showValues(const QString& caption, QList<double> values, double top, QString topText);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* caption_;
    QWidget* area_;
    qsizetype places_;
    QList<double> values_;
    double top_ = 1;
    QString topText_;
};

} // namespace gpuready
