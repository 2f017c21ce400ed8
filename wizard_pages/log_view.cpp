#include "wizard_pages/log_view.h"

#include "core/base/text/message.h"

#include <QFile>

namespace gpuready {

LogView::LogView(QString path) : path_(std::move(path)) {
    setObjectName("log");
    setAccessibleName(translated(msg("Log")));
    setReadOnly(true);
    setTabChangesFocus(true);
    setMaximumBlockCount(2000);
    setFixedHeight(fontMetrics().height() * 11);
    connect(&timer_, &QTimer::timeout, this, [this] { readMore(); });
}

void LogView::showEvent(QShowEvent* event) {
    QPlainTextEdit::showEvent(event);
    readMore();
    timer_.start(std::chrono::milliseconds(500));
}

void LogView::hideEvent(QHideEvent* event) {
    QPlainTextEdit::hideEvent(event);
    timer_.stop();
}

void LogView::readMore() {
    QFile file(path_);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(read_)) {
        return;
    }
    const QByteArray more = file.readAll();
    if (const qsizetype whole = more.lastIndexOf('\n') + 1; whole > 0) {
        read_ += whole;
        appendPlainText(QString::fromUtf8(more.left(whole)).remove('\r').trimmed());
    }
}

} // namespace gpuready
