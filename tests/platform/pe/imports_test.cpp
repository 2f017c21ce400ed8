#include "core/platform/pe/imports.h"
#include "tests/support/helpers.h"

#include <QtEndian>

#include <random>

namespace gpuready {
namespace {

/// One section, at address 0x1000 and offset 0x200, with one ordinary and one delayed import.
QByteArray smallDll() {
    QByteArray dll(0x300, '\0');
    dll.replace(0, 2, "MZ")
        .replace(0x40, 2, "PE")
        .replace(0x280, 5, "a.dll")
        .replace(0x290, 5, "b.dll");
    const QMap<int, quint32> fields{
        {0x3c, 0x40},    {0x44, 0x1'8664}, {0x54, 240},     {0x58, 0x20b}, // Headers
        {0xc4, 16},      {0xd0, 0x1000},   {0x130, 0x1030},                // Directories
        {0x154, 0x1000}, {0x158, 0x100},   {0x15c, 0x200},                 // The section
        {0x20c, 0x1080}, {0x234, 0x1090}};                                 // The names
    for (const int offset : fields.keys()) {
        qToLittleEndian(fields[offset], dll.data() + offset);
    }
    return dll;
}

} // namespace

TEST(PeImports, AreReadFromBothTables) {
    const PeImports imports = must(readPeImports(TestFolder().write("x.dll", smallDll())));
    EXPECT_TRUE(imports.isX64);
    EXPECT_EQ(imports.libraries, (QStringList{"a.dll", "b.dll"}));
}

TEST(PeImports, ADamagedFileIsRefusedOrReadButNeverTrusted) {
    const TestFolder folder;
    EXPECT_THAT(shown(readPeImports(folder.path("missing.dll"))), HasSubstr("bad-library"));
    for (const int size : {0, 2, 0x50, 0x150, 0x220, 0x280}) {
        EXPECT_FALSE(readPeImports(folder.write("cut.dll", smallDll().left(size)))) << size;
    }
    std::mt19937 random(1);
    int refused = 0;
    for (int round = 0; round < 200; ++round) {
        QByteArray dll = smallDll();
        for (int flip = 0; flip < 8; ++flip) {
            dll[static_cast<qsizetype>(random() % 0x300)] = static_cast<char>(random());
        }
        refused += readPeImports(folder.write("damaged.dll", dll)) ? 0 : 1;
    }
    EXPECT_GT(refused, 20);
}

} // namespace gpuready
