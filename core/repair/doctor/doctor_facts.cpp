#include "core/repair/doctor/doctor_facts.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/model/catalog/stack_facts.h"

namespace gpuready {
namespace {

void addSymptoms(DoctorFacts& facts, const JsonReader& symptoms) {
    for (const QString& symptom : symptoms.keys()) {
        facts.causesBySymptom[symptom] += symptoms[symptom].texts();
    }
}

DoctorFacts readDoctorFacts() {
    const Json json = parseJson(fileContents(":/repair/doctor.json"));
    const JsonReader common(json);
    DoctorFacts facts{.undeclaredNeeds = common["undeclared_needs"].texts(),
                      .causesOfContents = common["causes_of_contents"].texts()};
    for (const QString& package : common["package_causes"].keys()) {
        facts.packageCauses[package] = common["package_causes"][package].text();
    }
    addSymptoms(facts, common["causes_by_symptom"]);
    for (const auto& [stack, file] : factsOfEachStack("doctor.json")) {
        const JsonReader own(file);
        if (const JsonReader cause = own["cause_after_last_windows_release"]; cause.exists()) {
            facts.causesAfterLastWindowsRelease[stack] = cause.text();
        }
        addSymptoms(facts, own["causes_by_symptom"]);
        facts.reportedVariables += own["reported_variables"].texts();
    }
    return facts;
}

} // namespace

const DoctorFacts& doctorFacts() {
    static const DoctorFacts facts = readDoctorFacts();
    return facts;
}

} // namespace gpuready
