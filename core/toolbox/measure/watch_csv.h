// Writes the samples of a watch to a CSV file.
#pragma once

#include "core/toolbox/measure/watch.h"

#include <QFile>

namespace gpuready {

/// A row for each card and sample, written at once so that a crash loses none.
class WatchCsv {
public:
    /// Adds to the file of an earlier watch, and replaces any other only with `overwrite`.
    [[nodiscard]] Result<> open(const QString& path, bool overwrite);
    [[nodiscard]] Result<> add(const WatchSample& sample);

private:
    [[nodiscard]] Result<> write(const QByteArray& bytes);

    QFile file_;
};

} // namespace gpuready
