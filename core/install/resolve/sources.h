// The mirrors and indexes of one run.
#pragma once

#include "core/fetch/http/link_page.h"
#include "core/model/answers/answers.h"
#include "core/model/catalog/catalog.h"

#include <map>

namespace gpuready {

/// The places that one run may fetch from, and what has been learned of them so far.
class Sources {
public:
    Sources(const Answers& answers, const Catalog& catalog, std::stop_token stop);

    /// Adds the mirrors' addresses of a catalogued file, best first.
    [[nodiscard]] Artifact withMirrors(Artifact artifact) const;
    /// Under `mirror: auto`, fastest first; otherwise as they are.
    [[nodiscard]] QList<QUrl> ranked(const QList<QUrl>& urls) const;
    [[nodiscard]] bool ranksBySpeed() const { return ranksBySpeed_; }
    /// Empty when the user named an index, since then no other package host is contacted.
    [[nodiscard]] std::vector<std::pair<QString, WheelSource>>
    wheelSources(const QString& id) const;

    /// Finds the package indexes that answer, and ranks them. `interpreter` names pip's default.
    [[nodiscard]] Result<> findIndexes(const QString& interpreter);
    [[nodiscard]] bool hasNamedIndex() const { return !namedIndex_.isEmpty(); }
    [[nodiscard]] const QStringList& indexes() const { return indexes_; }
    /// Whether pip would use this index without being told.
    [[nodiscard]] bool isDefaultIndex(const QString& index) const { return index == defaultIndex_; }

    /// Fetches those not yet fetched, side by side.
    void loadPages(const QList<QUrl>& pages);
    /// Empty if the page is missing or its host does not answer.
    [[nodiscard]] const std::vector<Link>& links(const QUrl& page);
    /// No more is asked of this address's host.
    void giveUpOn(const QUrl& url, const TransferFailure& failure);
    /// For when no other host will do: those that were given up on for their silence are asked
    /// again, with patience. False if there are none. Each gets this chance once.
    [[nodiscard]] bool waitForSilentHosts();
    /// Each host that was given up on or has refused everything, and why.
    [[nodiscard]] std::vector<Message> troubles() const;

private:
    void rankIndexes(const QStringList& candidates);
    [[nodiscard]] TransferResult<std::vector<Link>> fetchPage(const QUrl& page) const;

    std::vector<Mirror> mirrors_;
    QString namedIndex_;
    bool ranksBySpeed_ = true;
    std::stop_token stop_;
    QStringList indexes_;
    bool hasLookedForIndexes_ = false;
    QString defaultIndex_;
    std::map<QUrl, std::vector<Link>> pages_;
    QMap<QString, Message> deadHosts_; ///< With why.
    QList<QUrl> silentAddresses_;
    QStringList hostsWaitedFor_;
    QStringList provenHosts_;
    QMap<QString, Message> refusals_;
};

inline constexpr const char* officialMirror = "official";

/// It ends with a slash.
[[nodiscard]] QString folderOfBuild(const WheelSource& source, const QString& build);
[[nodiscard]] QUrl pageOfBuild(const WheelSource& source, const QString& build,
                               const QString& package);

/// Some mirrors' pages link back to an origin that may be blocked, though they hold the file too.
/// A wheel with no published hash is taken only from the catalogued hosts.
void keepToHost(Artifact& file, const WheelSource& source, const QString& build);

} // namespace gpuready
