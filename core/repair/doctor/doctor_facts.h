#pragma once

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"

namespace gpuready {

/// resources/repair/doctor.json
[[nodiscard]] inline JsonReader doctorFacts() {
    static const Json facts = parseJson(fileContents(":/repair/doctor.json"));
    return JsonReader(facts);
}

} // namespace gpuready
