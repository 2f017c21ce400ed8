#include "core/platform/pe/module.h"

#include "core/platform/pe/pe_file.h"

namespace gpuready {
namespace {

/// Where the entry with this id in a folder of the resource tree leads; its first without an id.
std::optional<qint64> resourceEntry(PeFile& file, qint64 folder, std::optional<quint32> id = {}) {
    const qint64 namedCount = file.numberAt<quint16>(folder + 12);
    const qint64 count = namedCount + file.numberAt<quint16>(folder + 14);
    for (qint64 at = folder + 16; at < folder + 16 + (8 * count) && file.isIntact(); at += 8) {
        if (!id || file.numberAt<quint32>(at) == *id) {
            return file.table(PeFile::Table::Resources).address +
                   (file.numberAt<quint32>(at + 4) & 0x7fff'ffff);
        }
    }
    return std::nullopt;
}

Version fileVersionOf(PeFile& file) {
    constexpr quint32 versionType = 16;
    constexpr quint32 fixedInfoSignature = 0xfeef'04bd;
    const qint64 root = file.table(PeFile::Table::Resources).address;
    const auto names = root == 0 ? std::nullopt : resourceEntry(file, root, versionType);
    const auto languages = names ? resourceEntry(file, *names) : std::nullopt;
    const auto leaf = languages ? resourceEntry(file, *languages) : std::nullopt;
    if (!leaf) {
        return {};
    }
    // VS_FIXEDFILEINFO follows three numbers and the key "VS_VERSION_INFO".
    const qint64 fixedInfo = qint64{file.numberAt<quint32>(*leaf)} + 40;
    file.require(file.numberAt<quint32>(fixedInfo) == fixedInfoSignature);
    QList<int> numbers;
    for (const qint64 field : {10, 8, 14, 12}) {
        numbers.append(file.numberAt<quint16>(fixedInfo + field));
    }
    return file.isIntact() ? Version::of(numbers) : Version();
}

} // namespace

Result<PeModule> readPeModule(const QString& path) {
    PeFile file(path);
    PeModule read{file.machine(), file.isTruncated()};
    if (read.isTruncated) {
        return read;
    }
    read.imports = importsOf(file);
    read.exports = PeExports(file);
    if (!file.isIntact()) {
        return file.damage();
    }
    // The version is read last, because a DLL with broken resources still loads.
    read.fileVersion = fileVersionOf(file);
    return read;
}

} // namespace gpuready
