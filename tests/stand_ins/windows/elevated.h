// Tells a stand-in program whether it runs with administrator rights.
#pragma once

#include <windows.h>

inline bool runsElevated() {
    HANDLE token = nullptr;
    TOKEN_ELEVATION elevation{};
    DWORD size = 0;
    OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token);
    GetTokenInformation(token, TokenElevation, &elevation, sizeof elevation, &size);
    return elevation.TokenIsElevated != 0;
}
