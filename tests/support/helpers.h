// What all unit tests share: unwrapping results, and temporary folders.
#pragma once

#include "core/base/error.h"
#include "core/base/json/json.h"

#include <QTemporaryDir>
#include <gmock/gmock.h>

// GoogleTest finds this by name.
// NOLINTNEXTLINE(readability-identifier-naming)
inline void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}

namespace gpuready {

using testing::HasSubstr;
using testing::Not;

/// All that a user would be shown of a failure; "ok" for a success.
template <typename T> std::string shown(const Result<T>& result) {
    return result ? "ok"
                  : (result.error().code + ": " + causeText(result.error()) + '\n' +
                     translated(result.error().hint))
                        .toStdString();
}

/// The value of a result that must be a success. Otherwise the test ends with its message.
template <typename T> T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error(shown(result));
    }
    return valueOf(std::move(result));
}

template <typename T> T must(std::optional<T> value) {
    if (!value) {
        throw std::runtime_error("a value was expected");
    }
    return *value;
}

Version version(const QString& text);

/// A temporary folder whose name has Chinese characters and a space, as users' folders do.
class TestFolder {
public:
    TestFolder();
    [[nodiscard]] QString path(const QString& name = {}) const;
    /// Gives the file's path.
    QString write(const QString& name, const QByteArray& contents) const; // NOLINT(*-nodiscard)

private:
    QTemporaryDir folder_;
};

} // namespace gpuready
