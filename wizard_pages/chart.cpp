#include "wizard_pages/chart.h"

#include "wizard_pages/flat_style.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace gpuready {

Chart::Chart(const char* name, qsizetype places, int linesTall)
    : caption_(makeLabel(QString(), Weight::Strong)), area_(new QWidget), places_(places) {
    setObjectName(name);
    area_->setFixedHeight(fontMetrics().height() * linesTall);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(caption_);
    layout->addWidget(area_);
}

void Chart::showValues(const QString& caption, QList<double> values, double top, QString topText) {
    caption_->setText(caption);
    values_ = std::move(values);
    top_ = top > 0 ? top : 1;
    topText_ = std::move(topText);
    update();
}

void Chart::paintEvent(QPaintEvent* /*event*/) {
    constexpr qsizetype mostWithDots = 20;
    constexpr int scaleWidth = 76;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ground = palette().base().color();
    const QColor faint = blend(ground, palette().text().color(), 0.15F);
    drawRounded(painter, area_->geometry(), ground, faint);

    const QRectF plot = QRectF(area_->geometry()).adjusted(scaleWidth, 14, -16, -14);
    for (const auto& [y, text] : {std::pair(plot.top(), topText_), {plot.bottom(), "0"}}) {
        painter.setPen(faint);
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));
        painter.setPen(palette().placeholderText().color());
        painter.drawText(QRectF(0, y - 12, scaleWidth - 8, 24), Qt::AlignRight | Qt::AlignVCenter,
                         text);
    }

    const QColor accent = colourOf(Tone::Plain, palette());
    painter.setPen(QPen(accent, 2, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(accent);
    const qsizetype places = std::max(places_, values_.size());
    const auto pointOf = [&](qsizetype at) {
        return QPointF(plot.left() + (plot.width() * static_cast<double>(at) /
                                      static_cast<double>(places - 1)),
                       plot.bottom() - (plot.height() * std::clamp(values_[at] / top_, 0.0, 1.0)));
    };
    for (qsizetype at = 0; at < values_.size(); ++at) {
        if (!std::isfinite(values_[at])) {
            continue;
        }
        if (at > 0 && std::isfinite(values_[at - 1])) {
            painter.drawLine(pointOf(at - 1), pointOf(at));
        }
        if (places <= mostWithDots || at == values_.size() - 1) {
            painter.drawEllipse(pointOf(at), 2.5, 2.5);
        }
    }
}

} // namespace gpuready
