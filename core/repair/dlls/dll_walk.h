// Follows a framework's imports from DLL to DLL, as Windows' loader would.
#pragma once

#include "core/repair/dlls/dll_judge.h"

#include <QSet>

#include <deque>

namespace gpuready {

struct LoadedDll {
    QString path;
    QString neededBy;
};

/// Follows what one Python process would load, without loading anything. As in Windows, the first
/// library of a name answers every later need for that name.
class DllWalk {
public:
    /// Starts with what is loaded before the framework. All three must outlive it.
    DllWalk(const DllSetting& setting, const DllSearch& search, DllFiles& files);

    void follow(const DllLoad& load);
    /// Follows what the libraries open only once they are used: delay imports and cuDNN's parts.
    void finish();

    [[nodiscard]] const std::vector<DllProblem>& problems() const { return problems_; }
    /// The sound ones, in the order that they load.
    [[nodiscard]] const std::vector<LoadedDll>& loaded() const { return loaded_; }

private:
    void followFiles(const DllLoad& load);
    void followNames(const DllLoad& load);
    void meetNeeds(const QStringList& order);
    [[nodiscard]] QString winnerOf(const QString& library, const QStringList& order) const;
    void take(const DllNeed& need, const QString& path);
    void addForwardedNeeds(const DllNeed& need, const QString& path, const PeExports& exports);
    void addNeedsOf(const QString& path, const PeModule& tables);
    void report(const DllProblem& problem);

    const DllSetting& setting_;
    const DllSearch& search_;
    DllFiles& files_;
    DllJudge judge_;
    bool usesGpu_;
    DllNames takenOnTrust_;
    QHash<QString, QString> winners_; ///< By lower-case name.
    QSet<QString> followed_;          ///< Paths, and forwarders.
    std::deque<DllNeed> needs_;
    std::deque<DllNeed> laterNeeds_;
    std::vector<LoadedDll> loaded_;
    std::vector<DllProblem> problems_;
};

} // namespace gpuready
