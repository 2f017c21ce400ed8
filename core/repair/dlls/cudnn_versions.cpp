#include "core/repair/dlls/cudnn_versions.h"

#include "core/base/files/files.h"
#include "core/platform/pe/pe_file.h"

#include <algorithm>

namespace gpuready {
namespace {

struct CudnnPart {
    LoadedDll dll;
    Version version;

    [[nodiscard]] QString name() const { return dllNameOf(dll.path); }
    [[nodiscard]] QString shownFolder() const { return nativePath(dllFolderOf(dll.path)); }
};

/// cudnnGetVersion returns a constant, so its code has a "mov eax, 8905". One that a call follows
/// is the size of the stack frame instead.
Version cudnnVersionInCode(const QByteArray& code, const CudnnFamily& family) {
    constexpr char moveToEax = '\xb8';
    constexpr char call = '\xe8';
    const qsizetype padding = code.indexOf("\xc3\xcc"); // A return, and the filler after it.
    const qsizetype end = padding < 0 ? code.size() - 5 : padding - 4;
    QSet<int> found;
    for (qsizetype at = 0; at < end; ++at) {
        const qint64 minorAndPatch = qint64{qFromLittleEndian<quint32>(code.constData() + at + 1)} -
                                     (qint64{family.major} * family.majorWeight);
        if (code[at] == moveToEax && code[at + 5] != call && minorAndPatch >= 0 &&
            minorAndPatch < family.majorWeight) {
            found.insert(static_cast<int>(minorAndPatch));
        }
    }
    return found.size() == 1
               ? Version::of({family.major, *found.begin() / 100, *found.begin() % 100})
               : Version();
}

Version cudnnVersionInFile(const QString& path, const CudnnFamily& family, DllFiles& files) {
    if (path.isEmpty() || !files.contents(path).isSound()) {
        return {};
    }
    const PeModule& tables = *files.contents(path).tables;
    // Older releases carry a driver's number there, 6.14.11.x, or nothing.
    if (tables.fileVersion[0] == family.major) {
        return tables.fileVersion.first(3);
    }
    const PeExport* function = tables.exports.find({"cudnnGetVersion"});
    if (function == nullptr || !DllNames{{family.versionFrom}}.has(dllNameOf(path))) {
        return {};
    }
    return cudnnVersionInCode(PeFile(path).bytesAt(function->address, 512), family);
}

/// The release that is new enough and has the most parts on disk. Loaded parts break a tie.
Version bestCudnnRelease(const std::vector<CudnnPart>& parts, const Version& oldest,
                         const QStringList& folders, DllFiles& files) {
    struct Supply {
        QSet<QString> availableParts;
        int loadedParts = 0;
    };
    std::map<Version, Supply> releases;
    for (const CudnnPart& part : parts) {
        for (const QString& copy :
             files.copies(folders, part.name()) + QStringList{part.dll.path}) {
            releases[cudnnVersionOf(copy, files)].availableParts.insert(part.name());
        }
        ++releases[part.version].loadedParts;
    }
    Version best;
    std::pair<qsizetype, int> bestScore;
    for (const auto& [release, supply] : releases) {
        const std::pair score(supply.availableParts.size(), supply.loadedParts);
        if (!release.isEmpty() && release >= oldest && score >= bestScore) {
            best = release;
            bestScore = score;
        }
    }
    return best;
}

Message mixedCudnnEvidence(const CudnnPart& stray, const std::vector<CudnnPart>& parts) {
    const CudnnPart& other = *std::ranges::find_if(
        parts, [&](const CudnnPart& it) { return it.version != stray.version; });
    return msg("%1 comes from %2 (%3), but %4 comes from %5 (%6); cuDNN's parts must match.")
        .with(stray.name(), stray.shownFolder(), stray.version, other.name(), other.shownFolder(),
              other.version);
}

} // namespace

Version cudnnVersionOf(const QString& path, DllFiles& files) {
    const CudnnFamily* family = dllFacts().cudnnFamilyOf(dllNameOf(path));
    if (family == nullptr || !files.contents(path).isSound()) {
        return {};
    }
    if (Version own = cudnnVersionInFile(path, *family, files); !own.isEmpty()) {
        return own;
    }
    return cudnnVersionInFile(files.find(dllFolderOf(path), family->versionFrom), *family, files);
}

std::optional<DllProblem> cudnnVersionProblem(const CudnnFamily& family, const Version& needed,
                                              const std::vector<LoadedDll>& loaded,
                                              const DllSearch& search, DllFiles& files) {
    std::vector<CudnnPart> parts;
    for (const LoadedDll& dll : loaded) {
        if (family.names.has(dllNameOf(dll.path))) {
            parts.push_back({dll, cudnnVersionOf(dll.path, files)});
        }
    }
    std::erase_if(parts, [](const CudnnPart& it) { return it.version.isEmpty(); });
    const Version oldest = needed[0] == family.major ? needed.first(2) : Version();
    auto wrong = std::ranges::find_if(parts, [&](const auto& it) { return it.version < oldest; });
    const bool isTooOld = wrong != parts.end();
    if (!isTooOld && std::ranges::all_of(parts, [&](const CudnnPart& it) {
            return it.version == parts.front().version;
        })) {
        return std::nullopt;
    }

    const QStringList folders = search.everywhere();
    const Version best = bestCudnnRelease(parts, oldest, folders, files);
    if (!isTooOld) {
        wrong = std::ranges::find_if(parts, [&](const auto& it) { return it.version != best; });
    }
    QStringList goodCopies = files.copies(folders, wrong->name());
    goodCopies.removeIf(
        [&](const QString& copy) { return best.isEmpty() || cudnnVersionOf(copy, files) != best; });
    return DllProblem{.kind = DllProblem::Kind::WrongVersion,
                      .cause = dllFacts().kindOf(wrong->name()).mismatchCause,
                      .library = wrong->name(),
                      .neededBy = wrong->dll.neededBy,
                      .foundAt = wrong->dll.path,
                      .goodCopy = goodCopies.value(0),
                      .evidence = isTooOld ? msg("%1 comes from %2 (%3); %4 is needed.")
                                                 .with(wrong->name(), wrong->shownFolder(),
                                                       wrong->version, oldest)
                                           : mixedCudnnEvidence(*wrong, parts)};
}

} // namespace gpuready
