#include "wizard_pages/wizard_wording.h"

#include "core/base/files/files.h"
#include "core/base/json/json.h"

namespace gpuready {
namespace {

QHash<QString, QString> wordingTable(const char* name) {
    const Json wording = parseJson(fileContents(":/wizard/wording.json"));
    QHash<QString, QString> sentences;
    for (const Json& row : wording[name]) {
        sentences.insert(member<QString>(row, "sentence"), member<QString>(row, "in_wizard"));
    }
    return sentences;
}

} // namespace

void useWizardWording() {
    useWording(wordingTable("reworded"));
}

Message withoutQuotedOutput(const Message& message) {
    static const QHash<QString, QString> folded = wordingTable("folded");
    if (message.id == verbatim({}).id) {
        return {};
    }
    return {folded.value(message.id, message.id), message.args};
}

} // namespace gpuready
