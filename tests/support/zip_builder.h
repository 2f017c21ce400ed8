// Makes zip files as Python's zipfile does, with each entry's sizes in its own header.
#pragma once

#include <QByteArray>
#include <QList>

namespace gpuready {

struct ZipFileEntry {
    QByteArray name;
    QByteArray contents;
    bool isDeflated = true;
    bool isListed = true; ///< In the central directory.
    bool isZip64 = false;
};

QByteArray zipOf(const QList<ZipFileEntry>& entries);

} // namespace gpuready
