// The wizard's own words for some sentences, from resources/wizard/wording.json.
#pragma once

#include "core/base/text/message.h"

namespace gpuready {

/// Swaps each sentence that names a flag, a key or a command for one that names a button. Call it
/// once, before any window.
void useWizardWording();

/// The sentence without the words of another program that it quotes. Empty if it has no others.
[[nodiscard]] Message withoutQuotedOutput(const Message& message);

} // namespace gpuready
