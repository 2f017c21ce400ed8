// Reads typed fields out of a document, and names the first that is wrong.
#pragma once

#include "core/base/error.h"
#include "core/base/json/json.h"

#include <memory>

namespace gpuready {

/// Reads fields out of a document that a person may have written. A field of the wrong kind gives
/// an empty value and is remembered, so a caller reads everything and then asks once for
/// problem(), which names the first such field by its path. Absent and null fields are empty.
class JsonReader {
public:
    /// `json` must outlive the reader and all its children.
    explicit JsonReader(const Json& json);

    [[nodiscard]] JsonReader operator[](const QString& key) const;
    [[nodiscard]] bool exists() const { return !json_->is_null(); }
    [[nodiscard]] bool isFlag() const { return json_->is_boolean(); }
    /// Notes a problem if the field is absent.
    [[nodiscard]] JsonReader required() const;

    [[nodiscard]] QString text(const QString& fallback = {}) const;
    /// One of `choices`, in any letter case; the first when the field is absent.
    [[nodiscard]] QString choice(const QStringList& choices) const;
    [[nodiscard]] Version version() const;
    [[nodiscard]] std::optional<qint64> number() const;
    [[nodiscard]] bool flag(bool fallback = false) const;
    [[nodiscard]] QStringList keys() const;
    /// Notes a problem if the object has any other key.
    void allowOnly(const QStringList& known) const;
    /// A lone value reads as a list of one, which is how PowerShell writes such a list.
    [[nodiscard]] std::vector<JsonReader> items() const;
    [[nodiscard]] QStringList texts() const;

    /// Notes a problem. `pattern` has %1 for this field's path and %2 for its value.
    void reject(const Message& pattern) const;
    [[nodiscard]] const Message& problem() const { return *problem_; }

private:
    [[nodiscard]] JsonReader child(const Json& json, QString path) const;
    [[nodiscard]] QString shownValue() const;
    void note(Message problem) const;

    const Json* json_;
    QString path_;
    std::shared_ptr<Message> problem_;
};

} // namespace gpuready
