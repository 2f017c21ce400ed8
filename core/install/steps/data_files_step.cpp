#include "core/install/steps/data_files_step.h"

#include "core/base/files/files.h"
#include "core/fetch/store/artifact_store.h"
#include "core/journal/changes.h"
#include "core/journal/journal.h"
#include "core/model/answers/user_paths.h"
#include "core/platform/sha256.h"
#include "core/python/environment/own_files.h"

#include <QFileInfo>
#include <QUuid>

namespace gpuready {

bool DataFile::isInPlace(const std::stop_token& stop) const {
    const QFileInfo place(path);
    return place.isFile() && place.size() == file.size && sha256OfFile(path, stop) == file.sha256;
}

DataFilesStep DataFilesStep::fromJson(const Json& params) {
    return {params.at("folder").get<QString>()};
}

Json DataFilesStep::toJson() const {
    return {{"folder", folder}};
}

bool DataFilesStep::isDone(const Look& /*look*/) const {
    return missing.empty();
}

Result<> DataFilesStep::apply(StepContext& context) const {
    const QString backups =
        context.home.backups() + '/' + QUuid::createUuid().toString(QUuid::Id128).left(8);
    OwnFiles own = OwnFiles::in(folder);
    qint64 replaced = 0;
    for (const DataFile& data : missing) {
        const StoredFile stored = TRY(context.store.get(data.file));
        if (QFileInfo::exists(data.path)) {
            ++replaced;
        }
        TRY(replaceFile(context.journal, data.path, stored.path, backups));
        if (liesIn(data.path, folder)) {
            own.add(data.path);
        }
    }
    if (replaced > 0) {
        context.warn(msg("%1 files already existed, with other contents. Those are kept in %2")
                         .with(replaced, nativePath(backups)));
    }
    const FileToWrite record = own.record();
    return changeFile(context.journal, record.path, record.contents);
}

std::vector<Artifact> DataFilesStep::files() const {
    std::vector<Artifact> all;
    std::ranges::transform(missing, std::back_inserter(all), &DataFile::file);
    return all;
}

} // namespace gpuready
