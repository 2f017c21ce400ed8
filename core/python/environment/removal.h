// Removes environments and packages, and keeps the user's files that are among them.
#pragma once

#include "core/base/error.h"
#include "core/base/files/home.h"
#include "core/python/environment/environment.h"
#include "core/python/environment/file_proof.h"

// Removes only what a record proves to be a package's or ours. Links are never followed, nothing
// under .git is looked at, and each function is safe to repeat after a kill.

namespace gpuready {

/// Gives the files that are left because they are the user's. If an install was cut short, its
/// `wheels` say what else is not.
[[nodiscard]] Result<QStringList> removeEnvironment(const PythonEnvironment& environment,
                                                    const QStringList& wheels, const Home& home);

/// Leaves a file that another package lists too, unless `backup` has a file to take its place.
[[nodiscard]] Result<> removePackages(const PythonEnvironment& environment,
                                      const QStringList& packages, const QString& backup);

/// All that the records in a private Python or a backup prove.
[[nodiscard]] FileProof proofOfFolder(const QString& folder);
/// Removes what `proof` covers, and the folder if that empties it. Gives the files that are left.
[[nodiscard]] Result<QStringList> removeProvenFiles(const QString& folder, const FileProof& proof);

/// A file, or a folder with all that is in it. Only for what a run of ours left half made.
[[nodiscard]] Result<> removeTree(const QString& path);
/// Leaves a junction alone, which Windows would remove whatever is behind it.
void removeFolderIfEmpty(const QString& path);

/// "Your file … is kept." for each of the first few, and how many more there are.
[[nodiscard]] std::vector<Message> keptFileSentences(const QStringList& files);

} // namespace gpuready
