#include "core/install/resolve/vendor_files.h"

#include "core/base/files/files.h"
#include "core/fetch/http/probe.h"
#include "core/platform/sha256.h"

#include <QFileInfo>

#include <algorithm>

namespace gpuready {

VendorFiles::VendorFiles(const Setup& setup, const Sources& sources, const ArtifactStore& store,
                         const Supervision& supervision)
    : setup_(setup), sources_(sources), cache_(store.cache()), supervision_(supervision),
      files_(store.userFiles()) {
    for (const QString& name : files_.keys()) {
        if (!name.endsWith(".exe", Qt::CaseInsensitive) &&
            !name.endsWith(".zip", Qt::CaseInsensitive)) {
            files_.remove(name);
        }
    }
    for (const char* component : {software::python, software::visualCpp}) {
        for (const Download& other : setup.catalog.downloadsOf(component, setup.machine.os)) {
            files_.remove(other.artifact.fileName);
        }
    }
}

Result<QString> VendorFiles::hashOf(const QString& path) {
    if (!hashes_.contains(path)) {
        supervision_.report(Activity{msg("Looking at %1").with(nativePath(path))});
        hashes_[path] = sha256OfFile(path, supervision_.stop).value_or(QString());
    }
    if (supervision_.stop.stop_requested()) {
        return cancelled();
    }
    return hashes_[path];
}

Result<std::optional<Download>> VendorFiles::ofUser(const std::vector<Download>& known,
                                                    const Recogniser& recognise) {
    for (Download download : known) {
        Artifact& artifact = download.artifact;
        for (const QString& path : files_) {
            if (path.endsWith(artifact.fileName.right(4), Qt::CaseInsensitive) &&
                TRY(hashOf(path)) == artifact.sha256) {
                artifact = sources_.withMirrors(artifact);
                artifact.urls.prepend(QUrl::fromLocalFile(path));
                artifact.size = QFileInfo(path).size();
                taken_.append(path);
                return download;
            }
        }
    }
    return byContents(recognise);
}

Result<std::optional<Download>> VendorFiles::byContents(const Recogniser& recognise) {
    for (const QString& name : files_.keys()) {
        const QString path = files_[name];
        // Where a hash is published, no consent makes up for missing it.
        const bool hasPublishedHash =
            std::ranges::any_of(setup_.catalog.downloads, [&](const Download& it) {
                return it.artifact.fileName.compare(name, Qt::CaseInsensitive) == 0;
            });
        const Version version = hasPublishedHash ? Version() : recognise(name, path);
        if (version.isEmpty()) {
            continue;
        }
        const QString sha256 = TRY(hashOf(path));
        taken_.append(path);
        if (setup_.answers().trustFiles.contains(sha256)) {
            return Download{.version = version,
                            .artifact = {isPlainFileName(name) ? name : "own-file" + name.right(4),
                                         {QUrl::fromLocalFile(path)},
                                         sha256,
                                         QFileInfo(path).size()}};
        }
        const Offer offer{msg("Use it anyway, if you got it from NVIDIA."),
                          {{"trust_files", sha256}}};
        if (setup_.answers().from.contains(path)) {
            return withOffer(fail(Failure::Input, error_code::consentNeeded,
                                  msg("%1 seems to be version %2, which is suitable, but there is "
                                      "no published hash to check it against.")
                                      .with(nativePath(path), version),
                                  msg("Leave it out, and a known file is fetched.")),
                             offer);
        }
        supervision_.report(Warning{msg("%1 is not used, because there is no published hash to "
                                        "check it against. If you got it from NVIDIA, add: %2")
                                        .with(nativePath(path), offer.flags())});
    }
    return std::nullopt;
}

Download VendorFiles::toFetch(const std::vector<Download>& known) const {
    const auto cached = std::ranges::find_if(
        known, [&](const Download& it) { return cache_.seemsToHold(it.artifact); });
    Download download = cached == known.end() ? known.front() : *cached;
    Artifact& artifact = download.artifact;
    artifact = sources_.withMirrors(artifact);
    if (cached == known.end()) {
        artifact.urls = sources_.ranked(artifact.urls);
        if (!artifact.size && !artifact.urls.isEmpty()) {
            artifact.size =
                probeUrl(artifact.urls.first(), supervision_.stop, 1).value_or(Probe()).fileSize;
        }
    }
    return download;
}

void VendorFiles::warnOfUnused() const {
    for (const QString& path : files_) {
        if (setup_.answers().from.contains(path) && !taken_.contains(path)) {
            supervision_.report(Warning{msg("%1 is not used: it is damaged, or is not a driver, "
                                            "CUDA Toolkit or cuDNN that this plan needs.")
                                            .with(nativePath(path))});
        }
    }
}

} // namespace gpuready
