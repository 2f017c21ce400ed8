#include "core/install/resolve/carried_packages.h"

#include "core/base/files/files.h"
#include "core/python/packages/package_metadata.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace gpuready {
namespace {

/// By the tags of the wheel that it was installed from.
bool filesRunOn(const QString& metadata, const WheelTarget& target) {
    static const QRegularExpression tagLine(R"(^Tag: *(\S+))", QRegularExpression::MultilineOption);
    std::vector<Link> wheels;
    for (const auto& tag :
         tagLine.globalMatch(QString::fromUtf8(fileContents(metadata + "/WHEEL")))) {
        wheels.push_back({{.fileName = "it-0-" + tag.captured(1) + ".whl"}});
    }
    return bestFile(wheels, "it", "0", target).has_value();
}

} // namespace

CarriedPackages carriedPackages(const QMap<QString, QString>& metadata, Resolving& resolving) {
    const QString index = resolving.sources.indexes().value(0);
    QList<QUrl> pages;
    for (const QString& name : metadata.keys()) {
        pages.append(packagePage(index, name));
    }
    if (!index.isEmpty()) {
        resolving.sources.loadPages(pages);
    }
    CarriedPackages carried;
    QStringList leftBehind;
    for (auto it = metadata.cbegin(); it != metadata.cend(); ++it) {
        const QString version = versionOfMetadata(it.value());
        // conda notes the folder that it built a package in.
        const bool isFromElsewhere =
            QFileInfo::exists(it.value() + "/direct_url.json") && !isInstalledByConda(it.value());
        if (!isFromElsewhere && !index.isEmpty() &&
            !resolving.sources.links(packagePage(index, it.key())).empty()) {
            carried.fromIndex[it.key()] = version.section('+', 0, 0);
        } else if (filesRunOn(it.value(), resolving.target)) {
            carried.copied.append(it.value());
        } else {
            leftBehind.append(it.key());
        }
    }
    if (!leftBehind.isEmpty()) {
        carried.warnings.push_back(
            msg("These packages stay only in the old environment, because the index does not have "
                "them and their files are for another Python: %1")
                .with(leftBehind.join(", ")));
    }
    return carried;
}

} // namespace gpuready
