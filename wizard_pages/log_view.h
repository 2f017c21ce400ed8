// Shows the end of a log that is still being written.
#pragma once

#include <QPlainTextEdit>
#include <QTimer>

namespace gpuready {

/// It reads only while it can be seen.
class LogView : public QPlainTextEdit {
public:
    explicit LogView(QString path);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void readMore();

    QString path_;
    qint64 read_ = 0;
    QTimer timer_;
};

} // namespace gpuready
