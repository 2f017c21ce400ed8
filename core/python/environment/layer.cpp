#include "core/python/environment/layer.h"

#include "core/base/files/files.h"
#include "core/python/environment/start_up_lines.h"

namespace gpuready {
namespace {

constexpr QByteArrayView layerHeading = "# Written by GPU Ready. It adds the packages of ";

QString linkPath(const PythonEnvironment& layer) {
    return layer.sitePackages() + "/gpuready-base.pth";
}

} // namespace

FileToWrite linkToBase(const PythonEnvironment& layer, const PythonEnvironment& base) {
    // A plain path would not do: the base's own .pth files, which lead to its CUDA, must run too.
    const QByteArray site = asPythonText(nativePath(base.sitePackages()));
    return {linkPath(layer), layerHeading.toByteArray() +
                                 base.folder.toUtf8().toPercentEncoding("/:") +
                                 "\nimport site; site.addsitedir(" + site + ")\n"};
}

QString baseOfLayer(const PythonEnvironment& environment) {
    const QByteArray first = fileContents(linkPath(environment)).split('\n').first();
    if (!first.startsWith(layerHeading)) {
        return {};
    }
    return QString::fromUtf8(QByteArray::fromPercentEncoding(first.mid(layerHeading.size())));
}

PythonEnvironment underlying(const PythonEnvironment& environment) {
    const QString base = baseOfLayer(environment);
    return base.isEmpty() ? environment : PythonEnvironment::at(base);
}

} // namespace gpuready
