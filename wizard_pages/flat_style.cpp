#include "wizard_pages/flat_style.h"

#include "wizard_pages/theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace gpuready {
namespace {

QColor shade(const QStyleOption& option, float share) {
    return blend(option.palette.window().color(),
                 option.palette.color(QPalette::Active, QPalette::WindowText), share);
}

bool has(const QStyleOption& option, QStyle::State state) {
    return (option.state & state) == state;
}

QColor accentOf(const QStyleOption& option) {
    return has(option, QStyle::State_Enabled) ? colourOf(Tone::Plain, option.palette)
                                              : shade(option, 0.2F);
}

bool isPrimary(const QStyleOption& option, const QWidget* widget) {
    return widget != nullptr && widget->property(primaryProperty).toBool() &&
           has(option, QStyle::State_Enabled);
}

void drawButtonPanel(const QStyleOption& option, QPainter& painter, bool primary) {
    float emphasis = 0;
    if (has(option, QStyle::State_Sunken)) {
        emphasis = 0.14F;
    } else if (has(option, QStyle::State_MouseOver | QStyle::State_Enabled)) {
        emphasis = 0.06F;
    }
    const QColor resting = primary ? accentOf(option) : option.palette.button().color();
    const QColor fill = blend(resting, shade(option, 1), emphasis);
    drawRounded(painter, option.rect, fill, primary ? fill : shade(option, 0.22F));
}

void drawField(const QStyleOption& option, QPainter& painter) {
    drawRounded(painter, option.rect, option.palette.base().color(),
                has(option, QStyle::State_HasFocus) ? accentOf(option) : shade(option, 0.35F));
}

void drawIndicator(const QStyleOption& option, QPainter& painter, bool round) {
    const QRectF box = option.rect;
    const qreal radius = round ? box.width() / 2 : 3;
    const QColor mark = option.palette.highlightedText().color();
    if (!has(option, QStyle::State_On)) {
        drawRounded(painter, box, option.palette.base().color(),
                    shade(option, has(option, QStyle::State_Enabled) ? 0.55F : 0.2F), radius);
        return;
    }
    drawRounded(painter, box, accentOf(option), accentOf(option), radius);
    if (round) {
        drawRounded(painter, box.adjusted(5, 5, -5, -5), mark, mark, radius);
    } else {
        drawTick(painter, box, mark);
    }
}

void drawBar(const QStyleOptionProgressBar& bar, QPainter& painter) {
    QRectF track(bar.rect.left(), bar.rect.center().y() - 3, bar.rect.width(), 8);
    drawRounded(painter, track, shade(bar, 0.14F), shade(bar, 0.14F));
    if (bar.progress > 0 && bar.maximum > 0) {
        track.setWidth(std::max(track.height(), track.width() * bar.progress / bar.maximum));
        drawRounded(painter, track, accentOf(bar), accentOf(bar));
    }
}

} // namespace

void drawRounded(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& edge,
                 qreal radius) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void drawStroke(QPainter& painter, const QRectF& box, const QList<QPointF>& points,
                const QColor& colour) {
    QPolygonF line;
    for (const QPointF& point : points) {
        line.append(box.topLeft() + QPointF(point.x() * box.width(), point.y() * box.height()));
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    painter.restore();
}

void drawTick(QPainter& painter, const QRectF& box, const QColor& colour) {
    drawStroke(painter, box, {{0.28, 0.52}, {0.44, 0.68}, {0.73, 0.35}}, colour);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == PE_PanelButtonCommand) {
        drawButtonPanel(*option, *painter, isPrimary(*option, widget));
    } else if (element == PE_PanelLineEdit && frame != nullptr && frame->lineWidth > 0) {
        drawField(*option, *painter);
    } else if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) {
        drawIndicator(*option, *painter, element == PE_IndicatorRadioButton);
    } else if (element != PE_FrameFocusRect) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    } else if (has(*option, State_KeyboardFocusChange)) {
        drawRounded(*painter, option->rect, Qt::transparent,
                    isPrimary(*option, widget) ? option->palette.highlightedText().color()
                                               : shade(*option, 1),
                    3);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
    if (element == CE_PushButtonLabel && button != nullptr && isPrimary(*option, widget)) {
        QStyleOptionButton onAccent = *button;
        onAccent.palette.setBrush(QPalette::ButtonText, option->palette.highlightedText());
        QProxyStyle::drawControl(element, &onAccent, painter, widget);
    } else if (element == CE_ProgressBar && bar != nullptr) {
        drawBar(*bar, *painter);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    if (control == CC_ComboBox) {
        drawField(*option, *painter);
        drawStroke(*painter,
                   QRectF(option->rect.right() - 19, option->rect.center().y() - 1, 9, 4.5),
                   {{0, 0}, {0.5, 1}, {1, 0}}, option->palette.placeholderText().color());
    } else if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, option->palette.window());
        const QRect handle = subControlRect(control, option, SC_ScrollBarSlider, widget);
        drawRounded(*painter, handle.adjusted(4, 4, -4, -4), shade(*option, 0.45F),
                    shade(*option, 0.45F), 3);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (type == CT_PushButton) {
        return (usual + QSize(16, 0)).expandedTo({96, 32});
    }
    if (type == CT_ComboBox || type == CT_LineEdit) {
        return (usual + QSize(8, 0)).expandedTo({0, 32});
    }
    return usual;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const {
    const QList indicators{PM_IndicatorWidth, PM_IndicatorHeight, PM_ExclusiveIndicatorWidth,
                           PM_ExclusiveIndicatorHeight};
    return indicators.contains(metric) ? 18 : QProxyStyle::pixelMetric(metric, option, widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* more) const {
    // Scrolling a page must not change the answers that pass under the pointer.
    const QList off{SH_ComboBox_AllowWheelScrolling, SH_ComboBox_Popup, SH_EtchDisabledText};
    return off.contains(hint) ? 0 : QProxyStyle::styleHint(hint, option, widget, more);
}

} // namespace gpuready
