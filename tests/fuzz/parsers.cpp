#include "tests/fuzz/parsers.h"

#include "core/base/files/files.h"
#include "core/journal/journal.h"
#include "core/model/answers/answer_file.h"
#include "core/model/answers/answers.h"
#include "core/model/project/project.h"
#include "core/model/project/source_facts.h"
#include "core/platform/binaries/native_library.h"
#include "core/platform/pe/module.h"
#include "core/repair/explain/explain.h"
#include "tests/support/pe_builder.h"

#include <QDir>

namespace gpuready::fuzz {
namespace {

void expect(bool holds, const char* promise) {
    if (!holds) {
        qFatal("Broken: %s", promise);
    }
}

template <typename T> bool isRead(const Result<T>& result) {
    if (!result) {
        const Error& error = result.error();
        expect(!error.code.isEmpty() && !causeText(error).isEmpty() && !error.hint.isEmpty(),
               "a refusal names its cause and the next step");
    }
    return result.has_value();
}

void checkProject(const Result<Project>& project) {
    if (!isRead(project)) {
        return;
    }
    for (const Requirement& requirement : project->requirements) {
        const QString line = requirement.text();
        expect((requirement.editable || !line.startsWith('-')) && !line.contains('\n') &&
                   !line.contains("${") && !line.contains(" #"),
               "a requirement is one line, with no option, variable or comment");
        const auto again = Requirement::parseLine(line, "/");
        if (!again || again->text() != line) {
            qFatal("Broken: a stored requirement reads again: %s", qPrintable(line));
        }
    }
}

} // namespace

void readAsDll(const QString& file) {
    if (const auto native = NativeLibrary::read(file)) {
        QSet<QByteArray> symbols = native->importedSymbols(native->needed);
        std::ignore = native->removeExported(symbols);
        expect(native->mentioned({"cublas"}).size() <= 1, "only what is looked for is found");
        const DeviceCode code = native->deviceCode();
        expect(code.capabilities().isEmpty() || !code.containers.empty(),
               "kernels lie in containers");
    }
    const auto library = readPeModule(file);
    const bool hasImports = isRead(readPeImports(file));
    if (!isRead(library)) {
        return;
    }
    expect(hasImports != library->isTruncated, "the two readers agree");
    for (const PeSymbol& symbol : {PeSymbol{"first"}, PeSymbol{"passed"}, PeSymbol{{}, 2}}) {
        if (const PeExport* found = library->exports.find(symbol)) {
            expect(found->forwardedImport().symbols.size() == 1, "a forwarder names one symbol");
        }
    }
}

void readAsAnswers(const QString& file) {
    if (const auto answers = readAnswerFile(file); isRead(answers)) {
        // A run that continues after a restart depends on this.
        expect(answersFromJson(answersJson(*answers)).has_value(), "stored answers open again");
    }
}

void readAsRequirements(const QString& file) {
    checkProject(readProject(file));
}

void readAsProject(const QString& file) {
    static const QStringList names{"requirements.txt", "environment.yml", "pyproject.toml",
                                   "setup.py",         "setup.cfg",       "README.md",
                                   "train.py",         "PKG-INFO"};
    const QString folder = QFileInfo(file).path() + "/project";
    QDir(folder).removeRecursively();
    // Each part of the input starts with "--- " and the name of its file.
    for (const QByteArray& part : fileContents(file).replace("--- ", "\f").split('\f')) {
        const qsizetype end = part.indexOf('\n');
        if (const QString name = QString::fromUtf8(part.left(end)); names.contains(name)) {
            expect(writeFile(folder + '/' + name, part.mid(end + 1)).has_value(), "it is saved");
        }
    }
    checkProject(readProject(folder));
    isRead(readSourceFacts(folder));
}

/// Nothing is undone, since the input's paths could be anywhere.
void readAsJournal(const QString& file) {
    for (const Journal& journal : Journal::all(QFileInfo(file).path())) {
        expect(journal.id().size() <= QFileInfo(file).size(), "the id comes from the file");
    }
    const std::vector<Json> before = readJournal(file);
    Journal journal = Journal::at(file);
    expect(journal.end("abandoned").has_value() && journal.outcome() == "abandoned",
           "any journal can be ended");
    const std::vector<Json> after = readJournal(file);
    expect(after.size() > before.size() && std::equal(before.begin(), before.end(), after.begin()),
           "no whole record is lost");
}

void readAsErrorText(const QString& file) {
    if (const auto log = explainFile(file); isRead(log)) {
        for (const Finding& finding : log->explanation.findings) {
            expect(!translated(finding.summary).isEmpty() && !translated(finding.fix).isEmpty(),
                   "a finding has a cause and a fix");
        }
    }
}

QByteArrayList dllSeeds() {
    TestDll dll{.imports = {{"KERNEL32.dll", {"Sleep", "#12"}}, {"late.dll", {"later"}, true}},
                .exports = {"first", "", "passed=other.name"},
                .fileVersion = {8, 9, 5, 1},
                .kernels = kernelContainer({75, 86}, {86}).repeated(2),
                .constants = "cublas"};
    QByteArrayList seeds{dll.bytes()};
    dll.is32Bit = true;
    return seeds << dll.bytes();
}

} // namespace gpuready::fuzz
