#include "core/python/environment/layer.h"

#include "core/base/files/files.h"

namespace gpuready {
namespace {

constexpr QByteArrayView layerHeading = "# Written by GPU Ready. It adds the packages of ";

QString linkPath(const PythonEnvironment& layer) {
    return layer.sitePackages() + "/gpuready-base.pth";
}

} // namespace

FileToWrite linkToBase(const PythonEnvironment& layer, const PythonEnvironment& base) {
    // All ASCII, since Python reads it in the ANSI code page. A plain path would not do anyway:
    // the base's own .pth files, which lead to its CUDA, must run too.
    const QByteArray site =
        nativePath(base.sitePackages()).toUtf8().toPercentEncoding("/: ").replace('%', "\\x");
    return {linkPath(layer), layerHeading.toByteArray() +
                                 base.folder.toUtf8().toPercentEncoding("/:") +
                                 "\nimport site; site.addsitedir(b\"" + site + "\".decode())\n"};
}

QString baseOfLayer(const PythonEnvironment& environment) {
    const QByteArray first = fileContents(linkPath(environment)).split('\n').first();
    if (!first.startsWith(layerHeading)) {
        return {};
    }
    return QString::fromUtf8(QByteArray::fromPercentEncoding(first.mid(layerHeading.size())));
}

} // namespace gpuready
