#include "core/base/text/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace gpuready {
namespace {

QTranslator* installedTranslator() {
    return QCoreApplication::instance()->findChild<QTranslator*>();
}

} // namespace

QString languageAmong(const QStringList& preferred) {
    for (const QString& name : preferred) {
        const QLocale locale(name);
        if (locale.language() == QLocale::Chinese &&
            locale.script() == QLocale::SimplifiedHanScript) {
            return simplifiedChinese;
        }
        if (locale.language() == QLocale::English) {
            break;
        }
    }
    return english;
}

void useLanguage(const QString& language) {
    delete installedTranslator();
    const QStringList preferred =
        language.isEmpty() ? QLocale::system().uiLanguages() : QStringList(language);
    if (languageAmong(preferred) == simplifiedChinese) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        std::ignore = translator->load(":/translations/zh_CN.qm");
        QCoreApplication::installTranslator(translator);
    }
}

QString currentLanguage() {
    return installedTranslator() == nullptr ? english : simplifiedChinese;
}

} // namespace gpuready
