// The JSON type, its conversions, and the reading and writing of programs' documents.
#pragma once

#include "core/base/error.h"

#include <QUrl>
#include <nlohmann/json.hpp>

#include <optional>

// nlohmann finds these by name.
// NOLINTBEGIN(readability-identifier-naming)
template <> struct nlohmann::adl_serializer<QString> {
    static void to_json(ordered_json& json, const QString& text) { json = text.toStdString(); }
    static void from_json(const ordered_json& json, QString& text) {
        text = QString::fromStdString(json.get<std::string>());
    }
};

template <> struct nlohmann::adl_serializer<QUrl> {
    static void to_json(ordered_json& json, const QUrl& url) {
        json = url.toString(QUrl::FullyEncoded);
    }
    static void from_json(const ordered_json& json, QUrl& url) { url = json.get<QString>(); }
};

namespace gpuready {

using Json = nlohmann::ordered_json;

/// An empty version is null.
void to_json(Json& json, const Version& version);
void from_json(const Json& json, Version& version);
void to_json(Json& json, const Message& message);
void from_json(const Json& json, Message& message);
void to_json(Json& json, const Error& error);
void from_json(const Json& json, Error& error);
// NOLINTEND(readability-identifier-naming)

[[nodiscard]] Json textOrNull(const QString& text);
[[nodiscard]] Json numberOrNull(std::optional<qint64> number);

/// A member of a document that a program wrote; `fallback` when it is absent or null.
template <typename T>
[[nodiscard]] T member(const Json& object, const char* key, const T& fallback = {}) {
    const auto found = object.find(key);
    return found == object.end() || found->is_null() ? fallback : found->template get<T>();
}

/// Strict JSON, as programs write it. Anything else gives null.
[[nodiscard]] Json parseJson(const QByteArray& bytes);
/// The same for an object from a server or another PC, which may be nested deeply enough to
/// overflow the stack. Such a one gives null.
[[nodiscard]] Json parseForeignJson(const QByteArray& bytes);

/// Converts a document that a program wrote; nothing if it has another shape.
template <typename T> [[nodiscard]] std::optional<T> convertJson(const Json& json) {
    try {
        return json.get<T>();
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

[[nodiscard]] QByteArray jsonLine(const Json& json);
[[nodiscard]] QByteArray jsonDocument(const Json& json, bool asciiOnly = false);

} // namespace gpuready
