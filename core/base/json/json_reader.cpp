#include "core/base/json/json_reader.h"

#include "core/base/text/address.h"
#include "core/base/text/nearest.h"

#include <QRegularExpression>

namespace gpuready {

JsonReader::JsonReader(const Json& json) : json_(&json), problem_(std::make_shared<Message>()) {}

JsonReader JsonReader::child(const Json& json, QString path) const {
    JsonReader reader = *this;
    reader.json_ = &json;
    reader.path_ = std::move(path);
    return reader;
}

JsonReader JsonReader::operator[](const QString& key) const {
    static const Json absent;
    if (exists() && !json_->is_object()) {
        reject(msg("\"%1\" must be an object in braces, not %2."));
    }
    const auto found = json_->find(key.toStdString());
    return child(found == json_->end() ? absent : *found,
                 path_.isEmpty() ? key : path_ + '.' + key);
}

JsonReader JsonReader::required() const {
    if (!exists()) {
        reject(msg("\"%1\" is missing."));
    }
    return *this;
}

QString JsonReader::text(const QString& fallback) const {
    if (json_->is_string()) {
        return json_->get<QString>();
    }
    if (json_->is_number()) {
        return QString::fromStdString(json_->dump());
    }
    if (exists()) {
        reject(msg("\"%1\" must be text in quotes, not %2."));
    }
    return fallback;
}

QString JsonReader::choice(const QStringList& choices) const {
    // NFKC turns the full-width letters of a Chinese keyboard into ASCII.
    QString chosen = text().normalized(QString::NormalizationForm_KC).toLower();
    if (chosen.isEmpty()) {
        return choices.first();
    }
    if (choices.contains(chosen)) {
        return chosen;
    }
    note(msg("\"%1\" cannot be %2. It takes one of: %3.")
             .with(path_, shownValue(), choices.join(", ")));
    return choices.first();
}

Version JsonReader::version() const {
    const auto parsed = Version::parse(text());
    if (!parsed && exists()) {
        reject(msg("\"%1\" must be a version, with numbers and dots, not %2."));
    }
    return parsed.value_or(Version());
}

std::optional<qint64> JsonReader::number() const {
    static const QRegularExpression whole(R"(^([0-9]{1,18})(\.0+)?$)");
    const auto match = whole.match(text());
    if (match.hasMatch()) {
        return match.captured(1).toLongLong();
    }
    if (exists()) {
        reject(msg("\"%1\" must be a whole number, not %2."));
    }
    return std::nullopt;
}

bool JsonReader::flag(bool fallback) const {
    if (!exists()) {
        return fallback;
    }
    if (json_->is_boolean()) {
        return json_->get<bool>();
    }
    const QString word = text().toLower();
    if (word == "true" || word == "yes" || word == "1") {
        return true;
    }
    if (word != "false" && word != "no" && word != "0") {
        reject(msg("\"%1\" must be true or false, not %2."));
    }
    return false;
}

QStringList JsonReader::keys() const {
    QStringList names;
    if (json_->is_object()) {
        for (auto entry = json_->begin(); entry != json_->end(); ++entry) {
            names.append(QString::fromStdString(entry.key()));
        }
    } else if (exists()) {
        reject(msg("\"%1\" must be an object in braces, not %2."));
    }
    return names;
}

void JsonReader::allowOnly(const QStringList& known) const {
    for (const QString& key : keys()) {
        if (!known.contains(key)) {
            note(msg("\"%1\" is not a known key. The nearest is \"%2\".")
                     .with((*this)[key].path_, nearestWord(key, known)));
        }
    }
}

std::vector<JsonReader> JsonReader::items() const {
    if (!json_->is_array()) {
        return exists() ? std::vector{*this} : std::vector<JsonReader>{};
    }
    std::vector<JsonReader> readers;
    for (const Json& item : *json_) {
        const bool hasId = item.contains("id") && item["id"].is_string();
        const QString label = hasId ? item["id"].get<QString>() : QString::number(readers.size());
        readers.push_back(child(item, path_ + '[' + label + ']'));
    }
    return readers;
}

QStringList JsonReader::texts() const {
    QStringList all;
    for (const JsonReader& item : items()) {
        if (const QString value = item.text(); !value.isEmpty()) {
            all.append(value);
        }
    }
    return all;
}

QString JsonReader::shownValue() const {
    constexpr qsizetype longest = 80;
    const QString value = json_->is_string()
                              ? '"' + shownAddress(json_->get<QString>()) + '"'
                              : withoutPasswords(QString::fromUtf8(jsonLine(*json_)).trimmed());
    return value.size() > longest ? value.left(longest) + "…" : value;
}

void JsonReader::reject(const Message& pattern) const {
    note(pattern.with(path_, shownValue()));
}

void JsonReader::note(Message problem) const {
    if (problem_->isEmpty()) {
        *problem_ = std::move(problem);
    }
}

} // namespace gpuready
