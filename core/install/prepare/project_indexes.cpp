#include "core/install/prepare/project_indexes.h"

#include "core/base/text/address.h"

namespace gpuready {
namespace {

bool isFolder(const ProjectIndex& index) {
    return QUrl(index.address).isLocalFile();
}

bool isSameIndex(const QString& one, const QString& other) {
    return QUrl(one).matches(QUrl(other),
                             QUrl::StripTrailingSlash | QUrl::RemoveScheme | QUrl::RemoveUserInfo);
}

} // namespace

void noteProjectIndexes(Request& request, const Catalog& catalog) {
    static const QRegularExpression buildTag(R"(\bcu([0-9]{2})([0-9])\b)");
    Project& project = request.project;
    const Answers::IndexConsent consent = request.answers.projectIndex;
    std::vector<ProjectIndex> kept;
    for (const ProjectIndex& index : project.indexes) {
        const QString shown = shownAddress(index.address);
        if (isSameIndex(index.address, request.answers.indexUrl)) {
            continue;
        }
        if (catalog.isKnownSource(index.address)) {
            request.warnings.push_back(
                msg("%1 is not needed, because the plan chooses the build and the mirror.")
                    .with(shown));
            if (const auto tag = buildTag.match(shown);
                tag.hasMatch() && project.preferredCuda.isEmpty()) {
                project.preferredCuda =
                    Version::of({tag.captured(1).toInt(), tag.captured(2).toInt()});
            }
        } else if (isFolder(index) || consent == Answers::IndexConsent::Use) {
            kept.push_back(index);
        } else if (consent == Answers::IndexConsent::Ignore) {
            project.leftOut.push_back(
                {shown, msg("The project's package index %1 is not used, as the answers say.")
                            .with(shown)});
        } else {
            kept.push_back(index);
            request.warnings.push_back(
                msg("The project names the package index %1. Unless that is one of the usual ones, "
                    "it is asked only with your consent.")
                    .with(shown));
        }
    }
    project.indexes = kept;
}

Result<std::vector<ProjectIndex>> agreedIndexesOf(const Request& request,
                                                  const QStringList& usual) {
    std::vector<ProjectIndex> indexes = request.project.indexes;
    std::erase_if(indexes, [&](const ProjectIndex& index) {
        return std::ranges::any_of(
            usual, [&](const QString& it) { return isSameIndex(it, index.address); });
    });
    QStringList strange;
    for (const ProjectIndex& index : indexes) {
        if (!isFolder(index)) {
            strange.append(shownAddress(index.address));
        }
    }
    if (strange.isEmpty() || request.answers.projectIndex == Answers::IndexConsent::Use) {
        return indexes;
    }
    return withOffer(
        fail(Failure::Input, error_code::projectIndex,
             msg("The project takes packages from %1, and you have not agreed to that yet.")
                 .with(strange.join(", ")),
             msg("Set \"project_index\" to \"use\" if you trust it, or to \"ignore\" "
                 "to take every package from the usual index.")),
        {msg("Packages from %1 can be installed. They can run any code on this PC.")
             .with(strange.join(", ")),
         {{"project_index", "use"}}});
}

} // namespace gpuready
