#include "wizard_pages/theme.h"

#include "wizard_pages/flat_style.h"

#include <QApplication>
#include <QStyleHints>

#include <cmath>

namespace gpuready {
namespace {

bool isDark(const QPalette& palette) {
    return palette.window().color().lightness() < 128;
}

QPalette paletteOf(Scheme scheme) {
    const bool dark = scheme == Scheme::Dark;
    const QColor ground(dark ? "#202020" : "#f9f9f9");
    const QColor field(dark ? "#2d2d2d" : "#ffffff");
    const QColor text(dark ? "#ffffff" : "#1b1b1b");
    const QColor accent(dark ? "#60cdff" : "#005fb8");
    QPalette palette(field, ground);
    palette.setColor(QPalette::Base, field);
    palette.setColor(QPalette::PlaceholderText, blend(text, ground, 0.3F));
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::HighlightedText, dark ? Qt::black : Qt::white);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(text, ground, 0.55F));
    }
    return palette;
}

Scheme systemScheme() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme();
    if (scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark ? Scheme::Dark : Scheme::Light;
    }
    // On Windows, Qt reports a contrast theme as an unknown scheme.
    if (QGuiApplication::platformName() == "windows") {
        return Scheme::HighContrast;
    }
#endif
    return isDark(QApplication::palette()) ? Scheme::Dark : Scheme::Light;
}

} // namespace

void followSystemTheme() {
    const Scheme scheme = systemScheme();
    QApplication::setStyle(new FlatStyle);
    QFont font = QApplication::font();
    font.setPointSizeF(std::max(10.0, font.pointSizeF()));
    QApplication::setFont(font);
    useScheme(scheme);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged,
                     [] { useScheme(systemScheme()); });
#endif
}

void useScheme(Scheme scheme) {
    // An empty palette gives the system's own colours back.
    QApplication::setPalette(scheme == Scheme::HighContrast ? QPalette() : paletteOf(scheme));
}

QColor colourOf(Tone tone, const QPalette& palette) {
    const bool dark = isDark(palette);
    switch (tone) {
    case Tone::Good:
        return dark ? "#6ccb5f" : "#0f7b0f";
    case Tone::Caution:
        return dark ? "#fcc934" : "#b87400";
    case Tone::Bad:
        return dark ? "#ff99a4" : "#c42b1c";
    case Tone::Plain:
        break;
    }
    return palette.color(QPalette::Active, QPalette::Highlight);
}

QColor blend(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

} // namespace gpuready
