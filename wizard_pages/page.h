// The base of every page: a heading, a body that scrolls, and a row of buttons.
#pragma once

#include "wizard_pages/widgets.h"

#include <QScrollArea>

namespace gpuready {

/// A page shows values and edits answers; its flow decides what its buttons do.
class Page : public QWidget {
public:
    explicit Page(const Message& heading);

    [[nodiscard]] QString heading() const { return heading_->text(); }
    /// Scrolls to the top, and gives the keyboard to the primary button.
    void enter();

protected:
    QPushButton* addButton(const Message& text, const char* name);
    QPushButton* addLeftButton(const Message& text, const char* name);
    /// The one that stands out, and that Enter presses. Null for none.
    void setPrimary(QPushButton* button);
    void setHeading(const Message& heading);
    void addToBody(const QList<QWidget*>& widgets);
    [[nodiscard]] QVBoxLayout* body() const { return body_; }
    /// Stays in view, above the buttons.
    [[nodiscard]] QVBoxLayout* footer() const { return footer_; }

    void keyPressEvent(QKeyEvent* event) override;

private:
    QLabel* heading_;
    QScrollArea* scroller_;
    QVBoxLayout* body_;
    QVBoxLayout* footer_;
    QHBoxLayout* buttons_;
    QPushButton* primary_ = nullptr;
};

} // namespace gpuready
