// What every kind of step has, and what it is given to look, to act and to undo.
#pragma once

#include "core/base/artifact.h"
#include "core/base/events.h"
#include "core/base/files/home.h"
#include "core/base/json/json.h"

namespace gpuready {

class AdminWorker;
class ArtifactStore;
class Journal;
struct LeftOut;
struct Reverted;
struct UndoScope;
struct Verification;

// A kind of step is a struct with its inputs as fields, and these members:
//
//   static constexpr StepTraits traits
//   static Kind fromJson(const Json&)    The "params" in a journal. It throws if they are damaged.
//   Json toJson() const
//   bool isDone(const Look&) const       Changes nothing. A step that is done is skipped, which is
//                                        how a run continues.
//   Result<> apply(StepContext&) const   Safe to repeat after a kill at any point.
//
// It has these only if it needs them:
//
//   std::vector<Artifact> files() const  What apply asks the store for, to be fetched ahead.
//   static Result<> undo(const Json& change, UndoContext&)
//                                        Takes back a change whose "what" is this kind's name. The
//                                        changes of journal/changes.h need none.

struct StepTraits {
    const char* name; ///< Journals store it, so it never changes.
    /// It changes the whole PC. A run takes it once, before it works on any environment.
    bool isForMachine = false;
    /// Such a step that is slow, and that nothing depends on, is taken after every environment.
    bool comesLast = false;
    /// A run cannot go on without it, nor it without administrator rights.
    bool needsRightsToGoOn = false;
    /// False where it may well change nothing, and journals what it does change itself.
    bool alwaysChanges = true;
    double weight = 0.5; ///< Its share of a progress bar, beside the other steps'.
};

struct Look {
    const Home& home;
    std::stop_token stop;
};

struct StepContext {
    const Home& home;
    ArtifactStore& store;
    Journal& journal;
    AdminWorker& admin;
    const Supervision& supervision;
    std::vector<Verification>& verifications; ///< Each verify step adds its own.
    std::vector<TriedImport>& imports;

    [[nodiscard]] Look look() const { return {home, supervision.stop}; }
    void warn(const Message& message) const { supervision.report(Warning{message}); }
    /// For something that this step has to do without. It warns, and the journal carries it to the
    /// run's outcome and receipt. A step that is taken again must say it again.
    [[nodiscard]] Result<> leaveOut(const LeftOut& leftOut) const;
};

struct UndoContext {
    const Home& home;
    const UndoScope& scope;
    const QStringList& wheels; ///< Those of the run that the cache still has.
    Reverted& report;
};

} // namespace gpuready
