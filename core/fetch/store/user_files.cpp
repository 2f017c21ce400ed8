#include "core/fetch/store/user_files.h"

#include "core/platform/folders.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace gpuready {

QMap<QString, QString> userFilesIn(const QStringList& from) {
    static const QRegularExpression copyNumber(R"( ?\([0-9]+\))");
    QMap<QString, QString> files;
    const auto add = [&](const QFileInfo& file) {
        files[QUrl::fromPercentEncoding(file.fileName().toUtf8())
                  .remove(copyNumber)
                  .replace(' ', '+')] = file.filePath();
    };
    for (const QString& path : from) {
        if (QFileInfo(path).isFile()) {
            add(QFileInfo(path));
        }
        for (const QFileInfo& file : QDir(path).entryInfoList(QDir::Files)) {
            add(file);
        }
    }
    return files;
}

QStringList promisingDownloads() {
    return QDir(downloadsFolder())
        .entryList({"*.whl", "cudnn*.zip", "cuda_*.exe", "*-international-*.exe"}, QDir::Files);
}

} // namespace gpuready
