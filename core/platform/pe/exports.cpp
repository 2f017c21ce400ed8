#include "core/platform/pe/exports.h"

#include "core/platform/pe/pe_file.h"

namespace gpuready {

PeImport PeExport::forwardedImport() const {
    const qsizetype dot = forwarder.lastIndexOf('.');
    const QString library = QString::fromLatin1(forwarder.left(dot));
    const QByteArray name = forwarder.mid(dot + 1);
    return {library.endsWith(".dll", Qt::CaseInsensitive) ? library : library + ".dll",
            {name.startsWith('#') ? PeSymbol{{}, name.mid(1).toUShort()} : PeSymbol{name}}};
}

PeExports::PeExports(PeFile& file) {
    const auto [table, size] = file.table(PeFile::Table::Exports);
    if (table == 0) {
        return;
    }
    firstOrdinal_ = file.numberAt<quint32>(table + 16);
    const qint64 count = file.numberAt<quint32>(table + 20);
    const qint64 nameCount = file.numberAt<quint32>(table + 24);
    const qint64 addresses = file.numberAt<quint32>(table + 28);
    const qint64 names = file.numberAt<quint32>(table + 32);
    const qint64 indexes = file.numberAt<quint32>(table + 36);

    // Ordinals have 16 bits, so nothing could reach a later entry.
    for (qint64 at = 0; at < std::min<qint64>(count, 0x10000) && file.isIntact(); ++at) {
        const qint64 address = file.numberAt<quint32>(addresses + (4 * at));
        const bool forwards = table <= address && address < table + size;
        byOrdinal_.append({address, forwards ? file.textAt(address) : QByteArray()});
    }
    indexByName_.reserve(byOrdinal_.size());
    for (qint64 at = 0; at < nameCount && file.isIntact(); ++at) {
        const QByteArray name = file.textAt(file.numberAt<quint32>(names + (4 * at)));
        indexByName_.insert(name, file.numberAt<quint16>(indexes + (2 * at)));
    }
}

const PeExport* PeExports::find(const PeSymbol& symbol) const {
    const qint64 index = symbol.name.isEmpty() ? symbol.ordinal - firstOrdinal_
                                               : indexByName_.value(symbol.name, -1);
    const bool exists = index >= 0 && index < byOrdinal_.size() && byOrdinal_[index].address != 0;
    return exists ? &byOrdinal_[index] : nullptr;
}

} // namespace gpuready
