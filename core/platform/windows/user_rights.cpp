#include "core/platform/start_up.h"

#include "core/platform/elevation.h"
#include "core/platform/windows/account.h"
#include "core/platform/windows/user_rights.h"
#include "core/platform/windows/win32.h"

#include <QCoreApplication>

#include <sddl.h>

namespace gpuready {
namespace {

win32::LocalMemory sidNamed(const QString& text) {
    PSID sid = nullptr;
    ConvertStringSidToSidW(text.toStdWString().c_str(), &sid);
    return win32::LocalMemory(sid);
}

/// A reduced token may still call itself elevated, so the group is asked. Null is our own token.
bool actsAsAdministrator(HANDLE token) {
    HANDLE copy = nullptr;
    if (token != nullptr && DuplicateToken(token, SecurityIdentification, &copy) == FALSE) {
        return true;
    }
    const win32::Handle owner(copy);
    BOOL isMember = TRUE;
    CheckTokenMembership(copy, sidNamed("BA").get(), &isMember);
    return isMember != FALSE;
}

/// An elevated token gives what it makes to Administrators, who the new one no longer is.
bool giveNewObjectsToUser(HANDLE token) {
    const QString user = win32::currentUserSid();
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    ConvertStringSecurityDescriptorToSecurityDescriptorW(
        ("D:(A;;GA;;;SY)(A;;GA;;;" + user + ')').toStdWString().c_str(), SDDL_REVISION_1,
        &descriptor, nullptr);
    const win32::LocalMemory memory(descriptor);
    BOOL isPresent = FALSE;
    BOOL isDefault = FALSE;
    TOKEN_DEFAULT_DACL access{};
    const win32::LocalMemory userSid = sidNamed(user);
    TOKEN_OWNER owner{userSid.get()};
    SetTokenInformation(token, TokenOwner, &owner, sizeof owner);
    return descriptor != nullptr &&
           GetSecurityDescriptorDacl(descriptor, &isPresent, &access.DefaultDacl, &isDefault) !=
               FALSE &&
           SetTokenInformation(token, TokenDefaultDacl, &access, sizeof access) != FALSE;
}

/// As User Account Control filters one: no Administrators, no privileges, medium integrity.
win32::Handle reducedToken() {
    HANDLE opened = nullptr;
    OpenProcessToken(GetCurrentProcess(), TOKEN_ALL_ACCESS, &opened);
    const win32::Handle own(opened);
    const win32::LocalMemory administrators = sidNamed("BA");
    SID_AND_ATTRIBUTES disabled{administrators.get(), 0};
    HANDLE made = nullptr;
    if (CreateRestrictedToken(opened, DISABLE_MAX_PRIVILEGE | LUA_TOKEN, 1, &disabled, 0, nullptr,
                              0, nullptr, &made) == FALSE) {
        return {};
    }
    win32::Handle reduced(made);
    const win32::LocalMemory medium = sidNamed("ME");
    TOKEN_MANDATORY_LABEL label{{medium.get(), SE_GROUP_INTEGRITY}};
    if (SetTokenInformation(made, TokenIntegrityLevel, &label,
                            sizeof label + GetLengthSid(medium.get())) == FALSE ||
        !giveNewObjectsToUser(made) || actsAsAdministrator(made)) {
        return {};
    }
    return reduced;
}

/// It ends with this process, as when the task is stopped.
std::optional<int> runOurCommandLineWith(HANDLE token) {
    const win32::Handle job(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                         .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                         .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    std::wstring commandLine = GetCommandLineW();
    PROCESS_INFORMATION started{};
    if (CreateProcessAsUserW(token,
                             win32::widePath(QCoreApplication::applicationFilePath()).c_str(),
                             commandLine.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr,
                             nullptr, &startup, &started) == FALSE) {
        return std::nullopt;
    }
    const win32::Handle process(started.hProcess);
    const win32::Handle thread(started.hThread);
    AssignProcessToJobObject(job.get(), process.get());
    // Ctrl-C is the job's to hear.
    SetConsoleCtrlHandler(nullptr, TRUE);
    ResumeThread(thread.get());
    WaitForSingleObject(process.get(), INFINITE);
    DWORD exitCode = 1;
    GetExitCodeProcess(process.get(), &exitCode);
    return static_cast<int>(exitCode);
}

} // namespace

Failed win32::wouldRunElevated() {
    return fail(Failure::Input, error_code::wouldRunElevated,
                msg("A start-up job never runs with administrator rights, and here it would."),
                msg("Use an ordinary account, with User Account Control on, and a terminal that "
                    "was not opened as administrator."));
}

bool win32::isServiceAccount() {
    return QStringList{"S-1-5-18", "S-1-5-19", "S-1-5-20"}.contains(currentUserSid());
}

Result<std::optional<int>> runAgainWithRightsOfUserOnly() {
    // Any of the user's programs can change the job and its Python.
    if (!isElevated() || !actsAsAdministrator(nullptr)) {
        return std::nullopt;
    }
    if (const win32::Handle token = reducedToken(); token && !win32::isServiceAccount()) {
        if (const auto exitCode = runOurCommandLineWith(token.get())) {
            return exitCode;
        }
    }
    return win32::wouldRunElevated();
}

} // namespace gpuready
