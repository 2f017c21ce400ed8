// The two systems that a plan can be made for.
#pragma once

#include <QString>

#include <cstdint>

namespace gpuready {

enum class OsFamily : std::uint8_t { Windows, Linux };

[[nodiscard]] inline QString osFamilyName(OsFamily family) {
    return family == OsFamily::Windows ? "windows" : "linux";
}

[[nodiscard]] inline OsFamily osFamilyNamed(const QString& name) {
    return name == "windows" ? OsFamily::Windows : OsFamily::Linux;
}

} // namespace gpuready
