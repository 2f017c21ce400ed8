#include "core/base/text/percent_variables.h"

#include <QStringList>

namespace gpuready {

QString withVariablesExpanded(const QString& text,
                              const std::function<QString(const QString&)>& lookUp) {
    const QStringList parts = text.split('%');
    QString expanded = parts.first();
    for (qsizetype at = 1; at < parts.size(); ++at) {
        const bool mayBeName = !parts[at].isEmpty() && at + 1 < parts.size();
        const QString value = mayBeName ? lookUp(parts[at]) : QString();
        if (value.isEmpty()) {
            expanded += '%' + parts[at];
        } else {
            ++at; // The next "%" closed the name, so it opens no other.
            expanded += value + parts[at];
        }
    }
    return expanded;
}

} // namespace gpuready
