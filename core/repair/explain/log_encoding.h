#pragma once

#include <QString>

namespace gpuready {

/// Unlike decodeText, it decides line by line, so one program's GBK or one damaged byte does not
/// spoil the rest. Lines end in "\n".
[[nodiscard]] QString decodeLog(const QByteArray& bytes);

} // namespace gpuready
