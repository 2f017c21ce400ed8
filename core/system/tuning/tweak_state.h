// How one tuning choice stands on this PC, and what it would become.
#pragma once

#include "core/base/error.h"

namespace gpuready {

struct TweakState {
    /// Optional is offered, but never chosen for the user.
    enum class Advice : std::uint8_t { Fine, Recommended, Optional, Unavailable };

    Advice advice = Advice::Fine;
    Message current;
    Message wanted;
    Message note; ///< What is special about this PC. For Unavailable, the cause.

    [[nodiscard]] bool canChange() const {
        return advice == Advice::Recommended || advice == Advice::Optional;
    }
};

[[nodiscard]] inline Result<> requireTweakPossible(const TweakState& state) {
    if (state.advice != TweakState::Advice::Unavailable) {
        return {};
    }
    return fail(Failure::NoFit, error_code::cannotTune, state.note,
                msg("Leave that setting out. \"gpuready tune\" shows what can be changed here."));
}

} // namespace gpuready
