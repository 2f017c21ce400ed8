// The light, dark and high-contrast colours, which follow the system.
#pragma once

#include <QColor>
#include <QPalette>

#include <cstdint>

namespace gpuready {

enum class Tone : std::uint8_t { Plain, Good, Caution, Bad };
enum class Scheme : std::uint8_t { Light, Dark, HighContrast };

/// Takes the system's scheme, now and whenever that changes. Call it once, before any window.
void followSystemTheme();
void useScheme(Scheme scheme);

/// Colours come from the palette each time, so that a change of scheme needs only a repaint.
[[nodiscard]] QColor colourOf(Tone tone, const QPalette& palette);
/// `share` of the way from one colour to the other.
[[nodiscard]] QColor blend(const QColor& from, const QColor& to, float share);

} // namespace gpuready
