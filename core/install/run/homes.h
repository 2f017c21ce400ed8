// Which folder is GPU Ready's own, now and formerly.
#pragma once

#include "core/base/error.h"
#include "core/base/files/home.h"

namespace gpuready {

/// GPUREADY_HOME, else the default folder that is in use, else the first with room; or the place
/// that this one has been moved to. Makes nothing.
[[nodiscard]] Home locateHome();
/// The one that it would be if it had never been moved.
[[nodiscard]] Home usualHome();

/// In place of GPUREADY_HOME, which a program that Windows starts does not inherit.
void chooseHome(const Home& home);
/// From now on the home is the machine's, unless GPUREADY_HOME names one, and only Pythons that
/// are there for every user are used.
void workForEveryUser();
[[nodiscard]] bool isForEveryUser();

/// The home that the answer "location" means. It is never a folder with the user's own files.
[[nodiscard]] Home homeAt(const QString& location);
/// Makes and marks the folder, and uses its temporary folder if it has one. One that `isChosen`
/// gets one.
[[nodiscard]] Result<> enterHome(const Home& home, bool isChosen = false);
/// Has locateHome give this one from now on, in later runs too.
[[nodiscard]] Result<> rememberHome(const Home& home);
/// This one first, then those that were in use before a move. They still hold environments.
[[nodiscard]] std::vector<Home> homesBeside(const Home& home);

} // namespace gpuready
