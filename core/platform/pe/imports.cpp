#include "core/platform/pe/imports.h"

#include "core/platform/pe/pe_file.h"

namespace gpuready {
namespace {

/// The ordinary and the delay-load table differ only in these.
struct ImportLayout {
    PeFile::Table table;
    qint64 entryBytes;
    qint64 nameField;
    qint64 symbolsField;
};

std::vector<PeSymbol> importedSymbols(PeFile& file, qint64 address) {
    const bool wide = file.hasWidePointers();
    const quint64 byOrdinal = quint64{1} << (wide ? 63 : 31);
    std::vector<PeSymbol> symbols;
    for (qint64 at = address; address != 0 && file.isIntact(); at += wide ? 8 : 4) {
        const quint64 entry = wide ? file.numberAt<quint64>(at) : file.numberAt<quint32>(at);
        if (entry == 0) {
            break;
        }
        if ((entry & byOrdinal) != 0) {
            symbols.push_back({{}, static_cast<quint16>(entry)});
        } else {
            // Two bytes of hint come before the name.
            symbols.push_back({file.textAt(static_cast<qint64>(entry & 0x7fff'ffff) + 2)});
        }
    }
    return symbols;
}

void readImportTable(PeFile& file, const ImportLayout& layout, std::vector<PeImport>& imports) {
    constexpr size_t mostLibraries = 1000;
    constexpr qsizetype longestName = 260;
    const bool delayed = layout.table == PeFile::Table::DelayImports;
    const qint64 table = file.table(layout.table).address;
    for (qint64 at = table; table != 0 && file.isIntact(); at += layout.entryBytes) {
        const qint64 nameAddress = file.numberAt<quint32>(at + layout.nameField);
        if (nameAddress == 0) {
            break;
        }
        const QByteArray name = file.textAt(nameAddress);
        file.require(!name.isEmpty() && name.size() <= longestName &&
                     imports.size() < mostLibraries);
        qint64 symbols = file.numberAt<quint32>(at + layout.symbolsField);
        if (symbols == 0 && !delayed) {
            // Some linkers write only the table that the loader fills in.
            symbols = file.numberAt<quint32>(at + 16);
        }
        imports.push_back({QString::fromLatin1(name), importedSymbols(file, symbols), delayed});
    }
}

} // namespace

std::vector<PeImport> importsOf(PeFile& file) {
    std::vector<PeImport> imports;
    readImportTable(file, {PeFile::Table::Imports, 20, 12, 0}, imports);
    readImportTable(file, {PeFile::Table::DelayImports, 32, 4, 16}, imports);
    return imports;
}

Result<PeImports> readPeImports(const QString& path) {
    PeFile file(path);
    PeImports found{file.machine() == peMachineX64, {}};
    for (const PeImport& imported : importsOf(file)) {
        found.libraries.append(imported.library);
    }
    if (!file.isIntact() || file.isTruncated()) {
        return file.damage();
    }
    return found;
}

} // namespace gpuready
