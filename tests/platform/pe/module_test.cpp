#include "core/platform/pe/module.h"
#include "core/platform/pe/pe_file.h"
#include "tests/support/helpers.h"
#include "tests/support/pe_builder.h"

#include <random>

namespace gpuready {
namespace {

TestDll peWithEverything() {
    return {.imports = {{"a.dll", {"first", "#7"}}, {"late.dll", {"second"}, true}},
            .exports = {"own", "", "passed=other.x86_64.name", "numbered=other.#3"},
            .fileVersion = {8, 9, 5, 29}};
}

Result<PeModule> peModuleOf(const QByteArray& bytes) {
    return readPeModule(TestFolder().write("x.dll", bytes));
}

} // namespace

TEST(PeModule, HasImportsWithTheirSymbolsInBothWidths) {
    for (const bool is32Bit : {false, true}) {
        TestDll dll = peWithEverything();
        dll.is32Bit = is32Bit;
        const PeModule read = must(peModuleOf(dll.bytes()));
        EXPECT_EQ(read.machine, is32Bit ? 0x14c : peMachineX64);
        EXPECT_EQ(read.imports, (std::vector<PeImport>{{"a.dll", {{"first"}, {{}, 7}}},
                                                       {"late.dll", {{"second"}}, true}}));
        EXPECT_EQ(read.fileVersion.text(), "8.9.5.29");
    }
}

TEST(PeModule, FindsExportsByNameAndOrdinal) {
    const PeExports exports = must(peModuleOf(peWithEverything().bytes())).exports;
    for (const PeSymbol& symbol : {PeSymbol{"own"}, PeSymbol{{}, 1}, PeSymbol{{}, 2}}) {
        ASSERT_NE(exports.find(symbol), nullptr);
        EXPECT_TRUE(exports.find(symbol)->forwarder.isEmpty());
    }
    for (const PeSymbol& symbol : {PeSymbol{"Own"}, PeSymbol{{}, 0}, PeSymbol{{}, 5}}) {
        EXPECT_EQ(exports.find(symbol), nullptr);
    }
    EXPECT_EQ(exports.find({"passed"})->forwardedImport(),
              (PeImport{"other.x86_64.dll", {{"name"}}}));
    EXPECT_EQ(exports.find({"numbered"})->forwardedImport(), (PeImport{"other.dll", {{{}, 3}}}));
}

TEST(PeModule, ReadsTablesThatSpanManyBlocks) {
    TestDll dll;
    for (int index = 0; index < 50'000; ++index) {
        dll.exports.append(QByteArray::number(index).leftJustified(150, '_'));
    }
    const PeExports exports = must(peModuleOf(dll.bytes())).exports;
    EXPECT_TRUE(std::ranges::all_of(
        dll.exports, [&](const QByteArray& name) { return exports.find({name}) != nullptr; }));
}

TEST(PeModule, IsTruncatedOnceASectionIsCut) {
    const QByteArray bytes = peWithEverything().bytes();
    EXPECT_FALSE(must(peModuleOf(bytes)).isTruncated);
    EXPECT_TRUE(must(peModuleOf(bytes.chopped(1))).isTruncated);
    EXPECT_TRUE(must(peModuleOf(bytes.left(0x200))).isTruncated);
    EXPECT_THAT(shown(peModuleOf(bytes.left(0x100))), HasSubstr("bad-library"));
}

TEST(PeModule, OutlivesABrokenVersionResource) {
    const PeModule read = must(peModuleOf(peWithEverything().bytes().replace("\xef\xfe", "??")));
    EXPECT_TRUE(read.fileVersion.isEmpty());
    EXPECT_EQ(read.imports.size(), 2U);
}

TEST(PeModule, StopsReadingTablesThatRepeatOneHugeName) {
    TestDll dll{.imports = {{"a.dll", {QByteArray(1'000'000, 'x')}}}};
    dll.imports.front().symbols += QByteArrayList(1000, "#1");
    QByteArray bytes = dll.bytes();
    const QByteArray byOrdinal("\1\0\0\0\0\0\0\x80", 8);
    const QByteArray byHugeName = bytes.mid(bytes.indexOf(byOrdinal) - 8, 8);
    EXPECT_TRUE(peModuleOf(bytes));
    EXPECT_FALSE(peModuleOf(bytes.replace(byOrdinal, byHugeName)));
}

TEST(PeModule, GivesAResultOrAnErrorForAnyBytes) {
    const TestFolder folder;
    const QByteArray sound = peWithEverything().bytes();
    std::mt19937 random(2);
    int refused = 0;
    constexpr int rounds = 400;
    for (int round = 0; round < rounds; ++round) {
        QByteArray bytes = sound;
        for (int flip = 0; flip <= round % 12; ++flip) {
            const auto at = static_cast<qsizetype>(random() % static_cast<size_t>(bytes.size()));
            bytes[at] = round % 2 == 0 ? '\xff' : static_cast<char>(random());
        }
        const auto read = readPeModule(folder.write("x.dll", bytes));
        if (const PeExport* found = read ? read->exports.find({"passed"}) : nullptr) {
            EXPECT_EQ(found->forwardedImport().symbols.size(), 1U);
        }
        refused += read ? 0 : 1;
    }
    EXPECT_GT(refused, rounds / 10);
    EXPECT_LT(refused, rounds * 9 / 10);
}

} // namespace gpuready
