#include "core/install/solve/source_code.h"

#include "core/base/files/files.h"
#include "core/base/text/address.h"
#include "core/fetch/archive/unpack_source.h"
#include "core/install/resolve/build_steps.h"
#include "core/install/solve/git_checkout.h"
#include "core/platform/sha256.h"
#include "core/python/environment/child_process.h"

#include <QUrlQuery>

namespace gpuready {
namespace {

SourcePackage::Form formOf(const Requirement& line) {
    if (line.form() == Requirement::Form::Git) {
        return SourcePackage::Form::Git;
    }
    return line.form() == Requirement::Form::Folder ? SourcePackage::Form::Folder
                                                    : SourcePackage::Form::Archive;
}

QString fragmentValue(const Requirement& line, const QString& key) {
    return QUrlQuery(QUrl(line.address).fragment()).queryItemValue(key, QUrl::FullyDecoded);
}

QString nameInAddress(const Requirement& line) {
    static const QRegularExpression ending(R"((\.git|\.zip|\.tar\.gz)?(@.*)?/*$)");
    static const QRegularExpression others("^[^a-z0-9]+|[^a-z0-9-]|[^a-z0-9]+$");
    const QString last = QUrl(line.address).path().remove(ending).section('/', -1);
    const QString name = normalisedPackageName(last).remove(others);
    return name.isEmpty() ? "project" : name;
}

Failed pathMissing(const QString& path) {
    return fail(Failure::Input, error_code::sourceMissing,
                msg("The project installs %1, which is missing or empty.").with(nativePath(path)),
                msg("If it is a submodule, run \"git submodule update --init --recursive\" in the "
                    "project. A downloaded zip does not hold submodules."));
}

} // namespace

Result<SourcePackage> SourceCode::ofRelease(const QString& name, const QString& version,
                                            const Artifact& archive) {
    const QString address = archive.urls.first().toString();
    if (!known_.contains(address)) {
        resolving_.supervision.report(Activity{msg("Reading the source of %1").with(name)});
        SourcePackage source{.name = name, .version = version, .archive = archive};
        source.archive.sha256 = TRY(resolving_.store.get(archive)).sha256;
        const auto facts = factsInArchive(source.archive, {});
        if (!facts && facts.error().kind == Failure::Cancelled) {
            return cancelled();
        }
        // If it cannot be read, building it will tell why.
        source.facts = facts.value_or(SourceFacts());
        source.facts = factsOfEarlierBuild(source, resolving_.home).value_or(source.facts);
        known_[address] = source;
    }
    return known_[address];
}

Result<SourcePackage> SourceCode::ofLine(const Requirement& line, const QDate& asOf) {
    if (known_.contains(line.address)) {
        return known_[line.address];
    }
    SourcePackage source{.form = formOf(line),
                         .subdirectory = fragmentValue(line, "subdirectory"),
                         .origin = withoutPasswords(line.address).section('#', 0, 0)};
    source.editable = line.editable && source.form != SourcePackage::Form::Archive;
    if (const Result<> read = fetchAndRead(source, line, asOf); !read) {
        if (!onlyLooks_ || read.error().kind == Failure::Cancelled ||
            read.error().code == error_code::hashMismatch) {
            return Failed(read.error());
        }
        addNew(warnings_,
               {read.error().message,
                msg("So the dependencies of %1 are not known, and an install would stop there.")
                    .with(line.path().isEmpty() ? line.shownText() : nativePath(line.path()))});
    }
    for (const QString& name : {source.facts.name, line.name, nameInAddress(line)}) {
        if (source.name.isEmpty()) {
            source.name = name;
        }
    }
    source.facts = factsOfEarlierBuild(source, resolving_.home).value_or(source.facts);
    if (!source.facts.name.isEmpty()) {
        source.name = source.facts.name;
    }
    source.version = source.facts.version;
    known_[line.address] = source;
    return source;
}

Result<Artifact> SourceCode::fileOf(const Requirement& line) {
    const QUrl url = QUrl(line.address).adjusted(QUrl::RemoveFragment);
    Artifact file{.fileName = url.fileName(), .urls = {url}};
    if (url.isLocalFile()) {
        if (!QFileInfo(line.path()).isFile()) {
            return pathMissing(line.path());
        }
        file.sha256 = TRY(sha256OfFile(line.path(), resolving_.supervision.stop));
    } else {
        // Under a name of its own, since an index may have another file of that name.
        const QString ownName =
            sha256Of(shownUrl(url).toUtf8()).left(12) + '-' + file.fileName.right(60);
        const StoredFile stored = TRY(resolving_.store.get({ownName, {url}}));
        file.sha256 = stored.sha256;
        file.size = QFileInfo(stored.path).size();
        TRY(makeFolder(QFileInfo(resolving_.store.cache().pathOf(file)).path()));
        if (!resolving_.store.cache().seemsToHold(file)) {
            TRY(linkOrCopy(stored.path, resolving_.store.cache().pathOf(file)));
        }
    }
    const QString inAddress = fragmentValue(line, "sha256").toLower();
    if ((!inAddress.isEmpty() && inAddress != file.sha256) ||
        (!line.hashes.isEmpty() && !line.hashes.contains(file.sha256))) {
        return hashNotListed(line, file);
    }
    return file;
}

Result<SourceFacts> SourceCode::factsInArchive(const Artifact& archive,
                                               const QString& subdirectory) {
    const Scratch scratch = TRY(Scratch::make());
    const QString path = TRY(resolving_.store.get(archive)).path;
    const QString folder =
        TRY(unpackSource(path, scratch.pathOf("source"), resolving_.supervision.stop)).folder;
    return readSourceFacts(QDir(folder).filePath(subdirectory));
}

Result<> SourceCode::fetchAndRead(SourcePackage& source, const Requirement& line,
                                  const QDate& asOf) {
    if (source.form == SourcePackage::Form::Archive) {
        source.archive = TRY(fileOf(line));
        source.facts = TRY(factsInArchive(source.archive, source.subdirectory));
        return {};
    }
    if (source.form == SourcePackage::Form::Git) {
        const Checkout checkout = TRY(checkOut(line.address, asOf, resolving_));
        std::tie(source.folder, source.origin) = std::tie(checkout.folder, checkout.origin);
        addNew(warnings_, checkout.warnings);
    } else {
        source.folder = line.path();
        if (!QFileInfo(source.folder).isDir() || isEmptyFolder(source.folder)) {
            return pathMissing(source.folder);
        }
    }
    source.facts = TRY(readSourceFacts(QDir(source.folder).filePath(source.subdirectory)));
    return {};
}

Failed hashNotListed(const Requirement& line, const Artifact& file) {
    return fail(Failure::NoFit, error_code::hashMismatch,
                msg("%1 does not have a hash that the line %2 lists.")
                    .with(file.fileName, line.shownText()),
                msg("The hashes may be for another system or Python. If you trust this file, add "
                    "--hash=sha256:%1 to the line.")
                    .with(file.sha256));
}

} // namespace gpuready
