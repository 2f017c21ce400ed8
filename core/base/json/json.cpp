#include "core/base/json/json.h"

#include <QJsonDocument>

namespace gpuready {

void to_json(Json& json, const Version& version) {
    json = textOrNull(version.text());
}

void from_json(const Json& json, Version& version) {
    version = json.is_null() ? Version() : Version::parse(json.get<QString>()).value_or(Version());
}

void to_json(Json& json, const Message& message) {
    json = {{"id", message.id}, {"args", message.args}};
}

void from_json(const Json& json, Message& message) {
    message = {json.at("id").get<QString>(), member<QStringList>(json, "args")};
}

void to_json(Json& json, const Error& error) {
    json = {{"kind", error.kind},
            {"code", error.code},
            {"message", error.message},
            {"hint", error.hint},
            {"details", error.details}};
}

void from_json(const Json& json, Error& error) {
    error = {json.at("kind").get<Failure>(), json.at("code").get<QString>(),
             json.at("message").get<Message>(), json.at("hint").get<Message>(),
             json.at("details").get<std::vector<Message>>()};
}

Json textOrNull(const QString& text) {
    return text.isEmpty() ? Json() : Json(text);
}

Json numberOrNull(std::optional<qint64> number) {
    return number ? Json(*number) : Json();
}

Json parseJson(const QByteArray& bytes) {
    Json json = Json::parse(bytes.constData(), bytes.constData() + bytes.size(), nullptr, false);
    if (json.is_discarded()) {
        return {};
    }
    return json;
}

Json parseForeignJson(const QByteArray& bytes) {
    // Qt's parser has a limit on nesting, and nlohmann's has none.
    if (!QJsonDocument::fromJson(bytes).isObject()) {
        return {};
    }
    return parseJson(bytes);
}

QByteArray jsonLine(const Json& json) {
    return QByteArray::fromStdString(json.dump(-1, ' ', false, Json::error_handler_t::replace)) +
           '\n';
}

QByteArray jsonDocument(const Json& json, bool asciiOnly) {
    return QByteArray::fromStdString(json.dump(2, ' ', asciiOnly, Json::error_handler_t::replace)) +
           '\n';
}

} // namespace gpuready
