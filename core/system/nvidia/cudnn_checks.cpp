#include "core/system/nvidia/cudnn_checks.h"

#include "core/platform/pe/imports.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuready {

Result<> requireCudnnImports(const QStringList& folders, const QString& pattern) {
    static const QRegularExpression toolkits("^(cu|nv(?!cuda|ml|api)|zlib)",
                                             QRegularExpression::CaseInsensitiveOption);
    for (const QFileInfo& library : QDir(folders.first()).entryInfoList({pattern}, QDir::Files)) {
        const PeImports imports = TRY(readPeImports(library.filePath()));
        Message flaw;
        if (!imports.isX64) {
            flaw = msg("%1 is not a 64-bit DLL.").with(library.fileName());
        }
        for (const QString& name : imports.libraries.filter(toolkits)) {
            if (copiesOfLibrary(name, folders).isEmpty()) {
                flaw = msg("%1 needs %2, which this CUDA Toolkit does not have.")
                           .with(library.fileName(), name);
            }
        }
        if (!flaw.isEmpty()) {
            return fail(Failure::Step, error_code::cudnnMismatch, flaw,
                        msg("Use the cuDNN that was built for this CUDA version. With no --from, "
                            "GPU Ready picks it."));
        }
    }
    return {};
}

QStringList copiesOfLibrary(const QString& name, const QStringList& folders) {
    QStringList copies;
    for (const QString& folder : folders) {
        const QString path = folder + '/' + name;
        if (QFileInfo(path).isFile() && !copies.contains(path, Qt::CaseInsensitive)) {
            copies.append(path);
        }
    }
    return copies;
}

} // namespace gpuready
