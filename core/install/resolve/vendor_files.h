// Chooses NVIDIA's installers and archives.
#pragma once

#include "core/fetch/store/artifact_store.h"
#include "core/install/plan/cards.h"
#include "core/install/prepare/setup.h"
#include "core/install/resolve/sources.h"

namespace gpuready {

/// Finds NVIDIA's files, looking among the user's own first.
class VendorFiles {
public:
    /// Gives the version that a file holds, if it is of the wanted kind and will do.
    using Recogniser = std::function<Version(const QString& name, const QString& path)>;

    VendorFiles(const Setup& setup, const Sources& sources, const ArtifactStore& store,
                const Supervision& supervision);

    /// One of `known` by its hash, whatever it is called. Else a file that has no published hash,
    /// if the user trusts it; one that was named but is not yet trusted is an error with that
    /// offer.
    [[nodiscard]] Result<std::optional<Download>> ofUser(const std::vector<Download>& known,
                                                         const Recogniser& recognise);
    /// The first of `known` that is in the cache, else the first; with its mirrors and size.
    [[nodiscard]] Download toFetch(const std::vector<Download>& known) const;
    /// Tells of installers and archives that were named, but not taken.
    void warnOfUnused() const;

private:
    [[nodiscard]] Result<QString> hashOf(const QString& path);
    [[nodiscard]] Result<std::optional<Download>> byContents(const Recogniser& recognise);

    const Setup& setup_;
    const Sources& sources_;
    const Cache& cache_;
    const Supervision& supervision_;
    QMap<QString, QString> files_;  ///< Name → path.
    QMap<QString, QString> hashes_; ///< By path.
    QStringList taken_;
};

/// Quadro, RTX A and data-centre cards have installers of their own. A card that has neither a
/// driver nor a catalogued name is most likely a GeForce.
[[nodiscard]] bool takesGeforceDriver(const Card& card);
/// The catalog's drivers that suit the plan and this PC's cards and chassis, newest first.
[[nodiscard]] std::vector<Download> pinnedDrivers(const Setup& setup, const Plan& plan);
/// Nothing if the latest driver was asked for and is installed already.
[[nodiscard]] Result<std::optional<Download>> chooseDriver(const Setup& setup, const Plan& plan,
                                                           const Sources& sources,
                                                           VendorFiles& files,
                                                           const std::stop_token& stop);

/// Gives the plan's steps for the driver, the toolkit and cuDNN their files.
[[nodiscard]] Result<> resolveNvidiaSteps(Plan& plan, const Setup& setup, const Sources& sources,
                                          const ArtifactStore& store,
                                          const Supervision& supervision);

} // namespace gpuready
