#include "core/base/files/whole_file.h"
#include "core/platform/windows/win32.h"

#include <aclapi.h>
#include <io.h>

namespace gpuready {

void copyPermissions(const QFileInfo& old, QFileDevice& fresh) {
    PSECURITY_DESCRIPTOR security = nullptr;
    // A drive without access lists, such as a FAT stick, has nothing to copy.
    if (GetNamedSecurityInfoW(win32::widePath(old.filePath()).c_str(), SE_FILE_OBJECT,
                              DACL_SECURITY_INFORMATION, nullptr, nullptr, nullptr, nullptr,
                              &security) != ERROR_SUCCESS) {
        return;
    }
    const win32::LocalMemory owned(security);
    SECURITY_DESCRIPTOR_CONTROL control = 0;
    DWORD revision = 0;
    GetSecurityDescriptorControl(security, &control, &revision);
    // Windows keeps the mark that a list follows its folder only if it is asked for again.
    if ((control & SE_DACL_AUTO_INHERITED) != 0) {
        SetSecurityDescriptorControl(security, SE_DACL_AUTO_INHERIT_REQ, SE_DACL_AUTO_INHERIT_REQ);
    }

    // Qt's handle may write the contents, but not the access list.
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    auto* const ofContents = reinterpret_cast<HANDLE>(_get_osfhandle(fresh.handle()));
    HANDLE file = ReOpenFile(ofContents, READ_CONTROL | WRITE_DAC,
                             FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, 0);
    if (file == INVALID_HANDLE_VALUE) {
        return;
    }
    // SetSecurityInfo would add the folder's entries to a list that lacks them.
    SetKernelObjectSecurity(file, DACL_SECURITY_INFORMATION, security);
    CloseHandle(file);
}

} // namespace gpuready
