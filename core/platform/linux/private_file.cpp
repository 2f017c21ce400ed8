#include "core/platform/private_file.h"

#include <QFile>

namespace gpuready {

bool createPrivateFile(const QString& path) {
    return QFile(path).open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner);
}

} // namespace gpuready
