#include "core/install/resolve/later_wheels.h"

#include "core/install/plan/untried_release.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpuready {
namespace {

QString wheelSourceOf(const Stack& framework) {
    return framework.lastTriedRelease().builds.front().wheelSource;
}

} // namespace

LaterWheels::LaterWheels(Resolving& resolving, const Stack& framework, OsFamily os,
                         const QStringList& builds)
    : resolving_(resolving), framework_(framework), os_(os) {
    for (const auto& [mirror, source] : resolving.sources.wheelSources(wheelSourceOf(framework))) {
        folders_.clear();
        for (const QString& build : builds) {
            folders_.push_back({source, build});
        }
        // A host that has just failed to answer is not waited for again.
        if (inFolders(framework.nameForCard()).empty()) {
            continue;
        }
        std::ranges::copy_if(foldersListedBy(source), std::back_inserter(folders_),
                             [&](const Folder& it) { return !builds.contains(it.build); });
        if (std::ranges::any_of(inFolders(framework.nameForCard()), [&](const ListedWheel& it) {
                return it.version > framework.lastTriedRelease().version;
            })) {
            return;
        }
    }
    folders_.clear();
}

std::vector<ListedWheel> LaterWheels::of(const QString& package) {
    std::vector<ListedWheel> wheels = among(resolving_.userLinks(), package, {});
    std::ranges::copy(inFolders(package), std::back_inserter(wheels));
    for (const QString& index : resolving_.sources.indexes()) {
        const std::vector<Link>& links = resolving_.sources.links(packagePage(index, package));
        std::ranges::copy(among(links, package, {}), std::back_inserter(wheels));
    }
    std::ranges::stable_sort(wheels, std::greater(), &ListedWheel::version);
    return wheels;
}

std::vector<ListedWheel> LaterWheels::among(const std::vector<Link>& links, const QString& package,
                                            const QString& build) const {
    std::vector<ListedWheel> wheels;
    for (const Link& link : links) {
        const QString& name = link.file.fileName;
        if (link.yanked || !isWheel(name) || packageOfFile(name) != package ||
            !isWheelForSystem(name, os_)) {
            continue;
        }
        const Version version = Version::parse(versionOfFile(name)).value_or(Version());
        if (!version.isEmpty() && version == version.first(3)) {
            wheels.push_back({version.withoutLocalTag(),
                              version.localTag().isEmpty() ? build : version.localTag(), link});
        }
    }
    return wheels;
}

std::vector<ListedWheel> LaterWheels::inFolders(const QString& package) {
    QList<QUrl> pages;
    for (const Folder& folder : folders_) {
        pages.append(pageOfBuild(folder.source, folder.build, package));
    }
    resolving_.sources.loadPages(pages);
    std::vector<ListedWheel> wheels;
    for (const Folder& folder : folders_) {
        const auto& links =
            resolving_.sources.links(pageOfBuild(folder.source, folder.build, package));
        for (ListedWheel& wheel : among(links, package, folder.build)) {
            keepToHost(wheel.link.file, folder.source, folder.build);
            wheels.push_back(std::move(wheel));
        }
    }
    return wheels;
}

/// Only those for the CUDA of the catalog's last release, for the major version before, or for a
/// later one.
std::vector<LaterWheels::Folder> LaterWheels::foldersListedBy(const WheelSource& source) const {
    static const QRegularExpression folderName(R"(\b(cu[0-9]{3})/)");
    constexpr qsizetype largestListing = 4 << 20;
    const QUrl root(source.url.section("{build}", 0, 0));
    const QByteArray listing =
        fetchSmallReply(root, largestListing, resolving_.supervision.stop).value_or(QByteArray());
    const int oldestMajor = framework_.lastTriedRelease().builds.front().cuda[0] - 1;
    std::vector<Folder> folders;
    for (const auto& match : folderName.globalMatch(QString::fromUtf8(listing))) {
        const QString build = match.captured(1);
        if (cudaOfBuild(build)[0] >= oldestMajor &&
            std::ranges::count(folders, build, &Folder::build) == 0) {
            folders.push_back({source, build});
        }
    }
    return folders;
}

} // namespace gpuready
