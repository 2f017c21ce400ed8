#include "core/base/files/whole_file.h"

namespace gpuready {

void copyPermissions(const QFileInfo& old, QFileDevice& fresh) {
    fresh.setPermissions(old.permissions());
}

} // namespace gpuready
