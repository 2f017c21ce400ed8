#include "core/base/files/whole_file.h"
#include "core/platform/windows/win32.h"

#include <aclapi.h>
#include <io.h>

namespace gpuready {

void copyPermissions(const QFileInfo& old, QFileDevice& fresh) {
    PACL accessList = nullptr;
    PSECURITY_DESCRIPTOR security = nullptr;
    // A drive without access lists, such as a FAT stick, has nothing to copy.
    if (GetNamedSecurityInfoW(win32::widePath(old.filePath()).c_str(), SE_FILE_OBJECT,
                              DACL_SECURITY_INFORMATION, nullptr, nullptr, &accessList, nullptr,
                              &security) != ERROR_SUCCESS) {
        return;
    }
    const win32::LocalMemory owned(security);
    SECURITY_DESCRIPTOR_CONTROL control = 0;
    DWORD revision = 0;
    GetSecurityDescriptorControl(security, &control, &revision);
    const bool inherits = (control & SE_DACL_PROTECTED) == 0;

    // Qt's handle may write the contents, but not the access list.
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    auto* const ofContents = reinterpret_cast<HANDLE>(_get_osfhandle(fresh.handle()));
    HANDLE file = ReOpenFile(ofContents, READ_CONTROL | WRITE_DAC,
                             FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, 0);
    if (file == INVALID_HANDLE_VALUE) {
        return;
    }
    SetSecurityInfo(file, SE_FILE_OBJECT,
                    DACL_SECURITY_INFORMATION | (inherits ? UNPROTECTED_DACL_SECURITY_INFORMATION
                                                          : PROTECTED_DACL_SECURITY_INFORMATION),
                    nullptr, nullptr, accessList, nullptr);
    CloseHandle(file);
}

} // namespace gpuready
