#include "tests/support/helpers.h"

#include "core/base/files/files.h"

#include <QDir>

namespace gpuready {

Version version(const QString& text) {
    return must(Version::parse(text));
}

TestFolder::TestFolder() : folder_(QDir::tempPath() + "/测试 XXXXXX") {}

QString TestFolder::path(const QString& name) const {
    return QDir::cleanPath(folder_.filePath(name));
}

QString TestFolder::write(const QString& name, const QByteArray& contents) const {
    must(writeFile(path(name), contents));
    return path(name);
}

} // namespace gpuready
