// Makes one gesture press only one button.
#pragma once

#include <QElapsedTimer>
#include <QPointer>
#include <QStackedWidget>

#include <optional>

class QKeyEvent;
class QMouseEvent;

namespace gpuready {

/// The next page has its own button where the last one was, so the rest of a double click, and a
/// held or quickly repeated key, would agree to what nobody has read.
class RepeatGuard : public QObject {
public:
    /// Guards the window that `pages` is in, for as long as `pages` lives.
    explicit RepeatGuard(QStackedWidget* pages);

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    [[nodiscard]] bool repeatsClick(QWidget& widget, const QMouseEvent& event);
    [[nodiscard]] bool repeatsKey(const QWidget& widget, const QKeyEvent& event);

    QStackedWidget* pages_;
    QPointer<QWidget> clicked_;
    QPoint clickedAt_;
    std::optional<quint64> clickTime_;
    int lastKey_ = 0;
    QElapsedTimer sinceKeyOrPage_;
};

} // namespace gpuready
