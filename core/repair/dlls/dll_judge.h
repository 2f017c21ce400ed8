// Judges one copy of a DLL against what a module needs from it.
#pragma once

#include "core/repair/dlls/dll_search.h"

namespace gpuready {

/// One module's wish for a library.
struct DllNeed {
    QString library;
    QString neededBy;
    std::vector<PeSymbol> symbols;
};

/// Says whether a copy of a DLL meets a need, and if not, what is to blame.
class DllJudge {
public:
    DllJudge(const DllSearch& search, DllFiles& files) : search_(search), files_(files) {}

    /// How far this copy is to be checked. Windows' own DLLs are taken on trust.
    [[nodiscard]] DllKind::Check checkFor(const QString& path) const;
    [[nodiscard]] bool isForAnotherMachine(const QString& path) const;
    /// `path` is the copy that wins, or empty when the search found none.
    [[nodiscard]] std::optional<DllProblem> problemWith(const DllNeed& need,
                                                        const QString& path) const;

private:
    struct Flaw {
        DllProblem::Kind kind;
        Message evidence;
    };

    [[nodiscard]] std::optional<Flaw> flawOf(const DllNeed& need, const QString& path) const;
    [[nodiscard]] QString goodCopyFor(const DllNeed& need) const;
    [[nodiscard]] QString causeOf(const DllProblem& problem) const;

    const DllSearch& search_;
    DllFiles& files_;
};

} // namespace gpuready
