// The style that draws every control, and the shapes that pages draw with.
#pragma once

#include <QProxyStyle>

namespace gpuready {

/// A button with this property is drawn in the accent colour.
inline constexpr const char* primaryProperty = "primary";

/// Flat, rounded controls as Windows 11 has them, on every system. Drawn rather than styled with a
/// sheet, so that they are sharp at any scale and follow a contrast theme's palette.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* more) const override;
};

void drawRounded(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& edge,
                 qreal radius = 4);
/// `points` are shares of the box's width and height.
void drawStroke(QPainter& painter, const QRectF& box, const QList<QPointF>& points,
                const QColor& colour);
void drawTick(QPainter& painter, const QRectF& box, const QColor& colour);

} // namespace gpuready
