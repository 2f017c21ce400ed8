#include "core/platform/private_file.h"

#include "core/platform/windows/account.h"
#include "core/platform/windows/win32.h"

#include <sddl.h>

namespace gpuready {

bool createPrivateFile(const QString& path) {
    // SYSTEM and Administrators too: a run that one of them began, another continues or undoes.
    const QString sddl = "D:P(A;;FA;;;SY)(A;;FA;;;BA)(A;;FA;;;" + win32::currentUserSid() + ')';
    SECURITY_ATTRIBUTES security{sizeof security, nullptr, FALSE};
    if (ConvertStringSecurityDescriptorToSecurityDescriptorW(
            sddl.toStdWString().c_str(), SDDL_REVISION_1, &security.lpSecurityDescriptor,
            nullptr) == FALSE) {
        return false;
    }
    const win32::LocalMemory descriptor(security.lpSecurityDescriptor);
    HANDLE file = CreateFileW(win32::widePath(path).c_str(), GENERIC_WRITE, 0, &security,
                              CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
    return file != INVALID_HANDLE_VALUE && CloseHandle(file) != FALSE;
}

} // namespace gpuready
