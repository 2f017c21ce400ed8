#include "core/repair/explain/causes.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"

namespace gpuready {
namespace {

JsonReader causeTable() {
    static const Json table = parseJson(fileContents(":/repair/causes.json"));
    return JsonReader(table);
}

} // namespace

Finding findingOf(const QString& cause, std::vector<Message> evidence) {
    const JsonReader row = causeTable()[cause];
    return {cause, {row["summary"].text(cause), {}}, std::move(evidence), {row["fix"].text(), {}}};
}

QStringList causeIds() {
    return causeTable().keys();
}

} // namespace gpuready
