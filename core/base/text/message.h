// A sentence that is translated only when it is shown.
#pragma once

#include "core/base/version.h"

#include <QHash>
#include <QString>
#include <QStringList>

#include <vector>

namespace gpuready {

/// A sentence that has not been put into a language yet. The id is the English text, with %1 to
/// %9 standing for the arguments.
struct Message {
    QString id;
    QStringList args;

    template <typename... Args> [[nodiscard]] Message with(const Args&... values) const {
        return {id, {asText(values)...}};
    }
    [[nodiscard]] bool isEmpty() const { return id.isEmpty(); }
    bool operator==(const Message&) const = default;

private:
    static QString asText(const QString& text) { return text; }
    static QString asText(const Version& version) { return version.text(); }
    static QString asText(qint64 number) { return QString::number(number); }
};

/// Marks a literal for Qt Linguist.
[[nodiscard]] Message msg(const char* english);

/// Text that is never translated, such as another program's output.
[[nodiscard]] Message verbatim(const QString& text);

/// Appends those of `more` that are not empty and not in `list` yet.
void addNew(std::vector<Message>& list, const std::vector<Message>& more);

/// From now on translated() gives these sentences in place of those with the keys' ids. The wizard
/// has its own for each that names a flag. Call it before any thread starts.
void useWording(QHash<QString, QString> idsById);

/// The sentence in the installed language. For faces and the log; core passes Messages on.
[[nodiscard]] QString translated(const Message& message);

[[nodiscard]] QStringList translated(const std::vector<Message>& messages);

/// "312 kB", "2.6 GB".
[[nodiscard]] QString sizeText(qint64 bytes);

} // namespace gpuready
