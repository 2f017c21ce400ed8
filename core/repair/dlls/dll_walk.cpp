#include "core/repair/dlls/dll_walk.h"

#include "core/base/files/files.h"
#include "core/repair/explain/cause_ids.h"

#include <QFileInfo>

#include <algorithm>

namespace gpuready {

DllWalk::DllWalk(const DllSetting& setting, const DllSearch& search, DllFiles& files)
    : setting_(setting), search_(search), files_(files), judge_(search, files),
      usesGpu_(!setting.cuda.isEmpty() || !setting.cudnn.isEmpty()),
      takenOnTrust_(dllFacts().windows) {
    for (const QString& pattern : dllFacts().pythonsOwn + dllFacts().pythonLoaded) {
        const QString name = search.expanded(pattern);
        const QString path = winnerOf(name, {setting.pythonFolder, setting.systemFolders.value(0)});
        if (!path.isEmpty()) {
            winners_.insert(name.toLower(), path);
            followed_.insert(path);
        } else if (dllFacts().pythonsOwn.contains(pattern)) {
            // The Store keeps its Python in a folder that cannot always be listed.
            takenOnTrust_.patterns.append(name);
        }
    }
    for (const QString& path : search.preloaded()) {
        const QString key = dllNameOf(path).toLower();
        winners_.insert(key, winners_.value(key, path));
    }
}

void DllWalk::follow(const DllLoad& load) {
    if ((usesGpu_ || !load.isForGpu) && setting_.cuda.startsWith(load.cuda)) {
        followFiles(load);
        followNames(load);
    }
}

void DllWalk::followFiles(const DllLoad& load) {
    for (const QString& pattern : load.files) {
        const QStringList paths = search_.existing({pattern});
        for (const QString& path : paths) {
            take({dllNameOf(path)}, path);
            meetNeeds(search_.order(load.call, dllFolderOf(path), load.thenPath));
        }
        const QString expected = search_.expanded(pattern);
        if (paths.isEmpty() && !load.isOptional && QFileInfo::exists(dllFolderOf(expected))) {
            report({.cause = cause_id::corruptFile,
                    .library = dllNameOf(expected),
                    .evidence = msg("%1 is missing from its package.").with(nativePath(expected))});
        }
    }
}

void DllWalk::followNames(const DllLoad& load) {
    if (load.names.isEmpty()) {
        return;
    }
    const QString opener = search_.existing({load.by}).value(0);
    if (opener.isEmpty()) {
        return;
    }
    const QStringList order = search_.order(load.call, {}, load.thenPath);
    for (const QString& name : load.names) {
        if (!load.isOptional || !winnerOf(name, order).isEmpty()) {
            needs_.push_back({name, opener});
            meetNeeds(order);
        }
    }
}

void DllWalk::finish() {
    while (!laterNeeds_.empty()) {
        needs_ = std::exchange(laterNeeds_, {});
        meetNeeds(search_.order(DllCall::Plain));
    }
}

void DllWalk::meetNeeds(const QStringList& order) {
    while (!needs_.empty()) {
        const DllNeed need = std::move(needs_.front());
        needs_.pop_front();
        if (!takenOnTrust_.has(need.library)) {
            take(need, winnerOf(need.library, order));
        }
    }
}

QString DllWalk::winnerOf(const QString& library, const QStringList& order) const {
    if (const auto found = winners_.find(library.toLower()); found != winners_.end()) {
        return *found;
    }
    // The loader passes over a copy for another machine, and blames it only if no other follows.
    QString passedOver;
    for (const QString& folder : order) {
        QString path = files_.find(folder, library);
        if (!path.isEmpty() && !judge_.isForAnotherMachine(path)) {
            return path;
        }
        if (passedOver.isEmpty()) {
            passedOver = path;
        }
    }
    return passedOver;
}

void DllWalk::take(const DllNeed& need, const QString& path) {
    const auto problem = judge_.problemWith(need, path);
    if (problem) {
        report(*problem);
    }
    // What lacks a symbol is still the library of that name, with needs of its own.
    if (problem && problem->kind != DllProblem::Kind::MissingSymbol) {
        return;
    }
    const QString key = need.library.toLower();
    winners_.insert(key, winners_.value(key, path));
    if (judge_.checkFor(path) != DllKind::Check::Whole || !files_.contents(path).isSound()) {
        return;
    }
    const PeModule& tables = *files_.contents(path).tables;
    addForwardedNeeds(need, path, tables.exports);
    if (!followed_.contains(path)) {
        followed_.insert(path);
        loaded_.push_back({path, need.neededBy});
        addNeedsOf(path, tables);
    }
}

void DllWalk::addForwardedNeeds(const DllNeed& need, const QString& path,
                                const PeExports& exports) {
    for (const PeSymbol& symbol : need.symbols) {
        const PeExport* found = exports.find(symbol);
        if (found != nullptr && !found->forwarder.isEmpty() &&
            !followed_.contains(QString::fromLatin1(found->forwarder))) {
            followed_.insert(QString::fromLatin1(found->forwarder));
            const PeImport forwarded = found->forwardedImport();
            needs_.push_back({forwarded.library, path, forwarded.symbols});
        }
    }
}

void DllWalk::addNeedsOf(const QString& path, const PeModule& tables) {
    for (const PeImport& imported : tables.imports) {
        QString name = imported.library;
        if (!name.contains('.')) {
            name += ".dll";
        }
        if (!imported.isDelayed) {
            needs_.push_back({name, path, imported.symbols});
        } else if (usesGpu_ && dllFacts().kindOf(name).gpuNeeds) {
            // Its symbols are not checked: a missing one does no harm until it is called.
            laterNeeds_.push_back({name, path});
        }
    }
    const CudnnFamily* family = dllFacts().cudnnFamilyOf(dllNameOf(path));
    if (usesGpu_ && family != nullptr && DllNames{{family->opener}}.has(dllNameOf(path))) {
        for (const QString& part : family->opens) {
            laterNeeds_.push_back({part, path});
        }
    }
}

void DllWalk::report(const DllProblem& problem) {
    const auto hasSameRoot = [&](const DllProblem& known) {
        // A module that was built for another release misses symbols in several of its DLLs.
        const bool isSameMismatch = known.kind == DllProblem::Kind::MissingSymbol &&
                                    known.kind == problem.kind &&
                                    known.neededBy == problem.neededBy &&
                                    dllFolderOf(known.foundAt) == dllFolderOf(problem.foundAt);
        return isSameMismatch || known.library.compare(problem.library, Qt::CaseInsensitive) == 0;
    };
    if (std::ranges::none_of(problems_, hasSameRoot)) {
        problems_.push_back(problem);
    }
}

} // namespace gpuready
