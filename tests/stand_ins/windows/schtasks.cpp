// A stand-in for schtasks.exe, since Wine's drops a task's triggers and actions. Like Windows', it
// keeps each task's XML in System32\Tasks, and leaves a task that starts at boot or runs elevated
// to a caller that is elevated.

#include "tests/stand_ins/windows/elevated.h"

#include <shellapi.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <regex>
#include <string>
#include <vector>

namespace {

bool needsAdministrator(const std::filesystem::path& task) {
    std::ifstream file(task, std::ios::binary);
    std::string xml(std::istreambuf_iterator<char>(file), {});
    std::erase(xml, '\0'); // UTF-16
    return xml.find("<BootTrigger") != std::string::npos ||
           xml.find("HighestAvailable") != std::string::npos;
}

/// With its caller's token. Windows too gives an administrator's boot task full rights.
bool start(const std::filesystem::path& task) {
    std::ifstream file(task, std::ios::binary);
    const std::string bytes(std::istreambuf_iterator<char>(file), {});
    const std::wstring xml(reinterpret_cast<const wchar_t*>(bytes.data()), bytes.size() / 2);
    std::wsmatch action;
    std::regex_search(xml, action,
                      std::wregex(L"<Command>(.*)</Command><Arguments>(.*)</Arguments>"));
    std::wstring command =
        std::regex_replace(action.str(1) + L' ' + action.str(2), std::wregex(L"&quot;"), L"\"");
    STARTUPINFOW startUp{.cb = sizeof startUp};
    PROCESS_INFORMATION started{};
    return CreateProcessW(nullptr, command.data(), nullptr, nullptr, FALSE, DETACHED_PROCESS,
                          nullptr, nullptr, &startUp, &started) != FALSE;
}

} // namespace

int main() {
    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    const std::vector<std::wstring> arguments(words + 1, words + count);
    const auto valueOf = [&](const wchar_t* option) {
        return *std::next(std::ranges::find(arguments, option));
    };
    const std::filesystem::path task = LR"(C:\windows\system32\Tasks\)" + valueOf(L"/tn");
    if (arguments.front() == L"/run") {
        return start(task) ? 0 : 1;
    }
    const bool creates = arguments.front() == L"/create";
    if (!runsElevated() &&
        (needsAdministrator(task) || (creates && needsAdministrator(valueOf(L"/xml"))))) {
        // As a French Windows words it, and in the console's code page.
        std::string refusal(64, '\0');
        WideCharToMultiByte(CP_OEMCP, 0, L"Erreur : Acc\u00e8s refus\u00e9.\n", -1, refusal.data(),
                            64, nullptr, nullptr);
        std::cerr << refusal.c_str();
        return 1;
    }
    create_directories(task.parent_path());
    remove(task);
    if (creates) {
        copy_file(valueOf(L"/xml"), task);
    }
    return 0;
}
