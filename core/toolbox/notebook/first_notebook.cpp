#include "core/toolbox/notebook/first_notebook.h"

#include "core/base/files/files.h"
#include "core/base/text/decoding.h"

namespace gpuready {
namespace {

Json textCell(const Message& heading, const Message& text) {
    return {{"cell_type", "markdown"},
            {"metadata", Json::object()},
            {"source", QString("## " + translated(heading) + "\n\n" + translated(text))}};
}

Json codeCell(const QString& code) {
    return {{"cell_type", "code"},
            {"execution_count", nullptr},
            {"metadata", Json::object()},
            {"outputs", Json::array()},
            {"source", code.trimmed()}};
}

QString codeOfStack(const std::optional<InstalledStack>& stack, const QString& name) {
    const QString file = stack ? stack->file(name) : QString();
    return file.isEmpty() ? QString() : decodeText(fileContents(file));
}

} // namespace

QByteArray firstNotebook(const std::optional<InstalledStack>& stack) {
    Json cells = Json::array();
    cells.push_back(textCell(msg("Your first notebook"),
                             msg("Click the cell below, and press Shift+Enter to run it. This "
                                 "file is yours to change.")));
    const QString first = codeOfStack(stack, "first_cell.py");
    cells.push_back(codeCell(first.isEmpty() ? "import sys\n\nprint(sys.executable)" : first));
    if (const QString example = codeOfStack(stack, "example.py"); !example.isEmpty()) {
        cells.push_back(textCell(msg("Train a first model"),
                                 msg("It needs no data and no network. The loss that it prints "
                                     "should fall.")));
        cells.push_back(codeCell(example));
    }
    const Json kernel{{"name", "python3"}, {"display_name", "Python 3"}, {"language", "python"}};
    return jsonDocument({{"cells", cells},
                         {"metadata", {{"kernelspec", kernel}}},
                         {"nbformat", 4},
                         {"nbformat_minor", 4}});
}

} // namespace gpuready
