// The base of every page: a heading, a body that scrolls, and a row of buttons.
#pragma once

#include "wizard_pages/widgets.h"

#include <QPointer>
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
    /// Gets the keyboard as the page is entered, in place of the primary button.
    void setFirstFocus(QWidget* widget) { firstFocus_ = widget; }
    void setHeading(const Message& heading);
    void addToBody(const QList<QWidget*>& widgets);
    /// Adds nothing that can be seen if there are none.
    void addWarnings(const std::vector<Message>& warnings, Tone tone = Tone::Caution);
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
    QPointer<QPushButton> primary_; ///< A failure's buttons are deleted when the next one comes.
    QWidget* firstFocus_ = nullptr;
};

} // namespace gpuready
