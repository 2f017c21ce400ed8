#include "core/python/environment/private_tool.h"

#include "core/base/files/files.h"
#include "core/fetch/archive/unpack.h"
#include "core/python/environment/removal.h"

#include <QDir>

namespace gpuready {

PrivateTool PrivateTool::of(const Download& download, const Home& home) {
    const QString folder = home.tools() + '/' + download.id;
    return {download.artifact, folder, folder + '/' + download.program};
}

bool PrivateTool::isUnpacked() const {
    return QFileInfo(program).isFile();
}

Result<> PrivateTool::unpack(ArtifactStore& store, const std::stop_token& stop) const {
    if (isUnpacked()) {
        return {};
    }
    const StoredFile stored = TRY(store.get(archive));
    // A folder that is there already has lost its program, perhaps to a virus scanner.
    TRY(removeProvenFiles(folder, proofOfFolder(folder)));
    if (QFileInfo::exists(folder)) {
        TRY(movePath(folder, freeNameBeside(folder)));
    }
    OwnFiles own{folder + ".part"};
    TRY(removeTree(own.folder));
    TRY(unpackArchive(stored.path, own.folder, stop));
    own.addTree(own.folder);
    TRY(own.save());
    TRY(movePath(own.folder, folder));
    if (!isUnpacked()) {
        return fail(Failure::Step, error_code::badArchive,
                    msg("%1 was unpacked, but %2 is not there.")
                        .with(archive.fileName, nativePath(program)),
                    msg("Check your virus scanner's quarantine, and \"program\" in the catalog."));
    }
    return {};
}

void to_json(Json& json, const PrivateTool& tool) {
    json = {{"archive", tool.archive}, {"folder", tool.folder}, {"program", tool.program}};
}

void from_json(const Json& json, PrivateTool& tool) {
    tool = {json.at("archive").get<Artifact>(), json.at("folder").get<QString>(),
            json.at("program").get<QString>()};
}

} // namespace gpuready
