// What the doctor knows from resources/repair/doctor.json and from each stack's doctor.json.
#pragma once

#include <QMap>
#include <QStringList>

namespace gpuready {

struct DoctorFacts {
    QMap<QString, QString> packageCauses; ///< Package → the cause when its version is wrong.
    QStringList undeclaredNeeds;          ///< Packages that old releases import without saying so.
    QStringList causesOfContents;         ///< Those that are not about the card or the PC.
    QMap<QString, QStringList> causesBySymptom; ///< An error's text cannot tell these apart.
    /// Framework → the cause when its release is later than the last that Windows has.
    QMap<QString, QString> causesAfterLastWindowsRelease;
    QStringList reportedVariables; ///< The frameworks' own, which a report shows.
};

[[nodiscard]] const DoctorFacts& doctorFacts();

} // namespace gpuready
