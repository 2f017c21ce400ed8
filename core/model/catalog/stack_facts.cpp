#include "core/model/catalog/stack_facts.h"

#include "core/base/files/files.h"

#include <QDir>

namespace gpuready {

std::map<QString, Json> factsOfEachStack(const QString& fileName) {
    std::map<QString, Json> facts;
    for (const QFileInfo& folder : QDir(":/stacks").entryInfoList(QDir::Dirs)) {
        if (const QString path = folder.filePath() + '/' + fileName; QFileInfo::exists(path)) {
            facts.emplace(folder.fileName(), parseJson(fileContents(path)));
        }
    }
    return facts;
}

} // namespace gpuready
