#include "core/repair/dlls/dll_judge.h"

#include "core/base/files/files.h"
#include "core/platform/pe/pe_file.h"
#include "core/repair/explain/cause_ids.h"

namespace gpuready {
namespace {

Message missingDllEvidence(const QString& user, const QString& library, const QString& goodCopy) {
    return goodCopy.isEmpty()
               ? msg("%1 needs %2, which is in none of the folders that this Python searches.")
                     .with(user, library)
               : msg("%1 needs %2, which is in %3, where this Python does not look for it.")
                     .with(user, library, nativePath(dllFolderOf(goodCopy)));
}

/// C++ names run to thousands of characters.
QString shownDllSymbol(const PeSymbol& symbol) {
    constexpr qsizetype longest = 80;
    const QString text = symbol.text();
    return text.size() > longest ? text.left(longest) + "…" : text;
}

} // namespace

DllKind::Check DllJudge::checkFor(const QString& path) const {
    return search_.isInSystemFolder(path) ? dllFacts().kindOf(dllNameOf(path)).systemCopy
                                          : DllKind::Check::Whole;
}

bool DllJudge::isForAnotherMachine(const QString& path) const {
    if (checkFor(path) == DllKind::Check::None) {
        return false;
    }
    const auto& tables = files_.contents(path).tables;
    return tables && tables->machine != peMachineX64;
}

std::optional<DllJudge::Flaw> DllJudge::flawOf(const DllNeed& need, const QString& path) const {
    using Kind = DllProblem::Kind;
    const DllKind::Check check = checkFor(path);
    if (check == DllKind::Check::None || !files_.contents(path).isReadable) {
        return std::nullopt;
    }
    const auto& tables = files_.contents(path).tables;
    if (!tables) {
        return Flaw{Kind::Damaged,
                    msg("%1 is damaged, or is not a Windows DLL.").with(nativePath(path))};
    }
    if (tables->isTruncated) {
        return Flaw{
            Kind::Damaged,
            msg("%1 is incomplete: the end of the file is missing.").with(nativePath(path))};
    }
    const QString folder = nativePath(dllFolderOf(path));
    if (isForAnotherMachine(path)) {
        return Flaw{
            Kind::WrongMachine,
            msg("%1 comes from %2, and that copy is not for x64.").with(dllNameOf(path), folder)};
    }
    for (const PeSymbol& symbol : need.symbols) {
        if (check == DllKind::Check::Whole && tables->exports.find(symbol) == nullptr) {
            return Flaw{Kind::MissingSymbol,
                        msg("%1 comes from %2, and that copy lacks %3, which %4 needs.")
                            .with(dllNameOf(path), folder, shownDllSymbol(symbol),
                                  search_.shownName(need.neededBy))};
        }
    }
    return std::nullopt;
}

QString DllJudge::goodCopyFor(const DllNeed& need) const {
    for (const QString& copy : files_.copies(search_.everywhere(), need.library)) {
        if (files_.contents(copy).isSound() && !flawOf(need, copy)) {
            return copy;
        }
    }
    return {};
}

QString DllJudge::causeOf(const DllProblem& problem) const {
    using Kind = DllProblem::Kind;
    const DllKind& kind = dllFacts().kindOf(problem.library);
    const bool shadows = !problem.goodCopy.isEmpty();
    if (problem.kind == Kind::Missing) {
        return kind.missingCause;
    }
    if (problem.kind == Kind::Damaged) {
        return shadows && !search_.isInEnvironment(problem.foundAt) ? cause_id::dllConflict
                                                                    : cause_id::corruptFile;
    }
    if (problem.kind == Kind::MissingSymbol && !kind.mismatchCause.isEmpty()) {
        return kind.mismatchCause;
    }
    return shadows ? cause_id::dllConflict : kind.missingCause;
}

std::optional<DllProblem> DllJudge::problemWith(const DllNeed& need, const QString& path) const {
    DllProblem problem{.library = need.library, .neededBy = need.neededBy, .foundAt = path};
    if (path.isEmpty()) {
        problem.kind = DllProblem::Kind::Missing;
        problem.goodCopy = goodCopyFor(need);
        problem.evidence =
            missingDllEvidence(search_.shownName(need.neededBy), need.library, problem.goodCopy);
    } else if (const auto flaw = flawOf(need, path)) {
        problem.kind = flaw->kind;
        problem.library = dllNameOf(path);
        problem.goodCopy = goodCopyFor(need);
        problem.evidence = flaw->evidence;
    } else {
        return std::nullopt;
    }
    problem.cause = causeOf(problem);
    return problem;
}

} // namespace gpuready
