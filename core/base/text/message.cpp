#include "core/base/text/message.h"

#include <QCoreApplication>

#include <algorithm>

namespace gpuready {
namespace {

QHash<QString, QString>& wordingInUse() {
    static QHash<QString, QString> wording;
    return wording;
}

} // namespace

Message msg(const char* english) {
    return {QString::fromUtf8(english), {}};
}

Message verbatim(const QString& text) {
    return {"%1", {text}};
}

void addNew(std::vector<Message>& list, const std::vector<Message>& more) {
    for (const Message& message : more) {
        if (!message.isEmpty() && std::ranges::count(list, message) == 0) {
            list.push_back(message);
        }
    }
}

void useWording(QHash<QString, QString> idsById) {
    wordingInUse() = std::move(idsById);
}

QString translated(const Message& message) {
    const QString id = wordingInUse().value(message.id, message.id);
    const QString pattern = QCoreApplication::translate("gpuready", id.toUtf8().constData());
    // One pass, unlike chained QString::arg, so that a "%2" in a user's path stays text.
    QString text;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const bool isMarker = pattern[at] == '%' && at + 1 < pattern.size();
        const int number = isMarker ? pattern[at + 1].digitValue() : 0;
        if (number >= 1 && number <= message.args.size()) {
            text += message.args[number - 1];
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

QStringList translated(const std::vector<Message>& messages) {
    QStringList sentences;
    for (const Message& message : messages) {
        sentences.append(translated(message));
    }
    return sentences;
}

QString sizeText(qint64 bytes) {
    const auto size = static_cast<double>(bytes);
    if (size >= 999.5e6) {
        return QString::number(size / 1e9, 'f', 1) + " GB";
    }
    if (size >= 999.5e3) {
        return QString::number(size / 1e6, 'f', size < 10e6 ? 1 : 0) + " MB";
    }
    return size >= 1e3 ? QString::number(size / 1e3, 'f', 0) + " kB"
                       : QString::number(bytes) + " B";
}

} // namespace gpuready
