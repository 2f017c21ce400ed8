// One cause of trouble, with its evidence and its fix.
#pragma once

#include "core/base/text/message.h"

namespace gpuready {

/// One cause of trouble, in plain words.
struct Finding {
    QString cause; ///< Stable, for scripts; resources/repair/causes.json lists them.
    Message summary;
    std::vector<Message> evidence; ///< Lines of the error, or facts about this PC.
    Message fix;
};

} // namespace gpuready
