// A large button with a title, a sentence and an arrow.
#pragma once

#include "wizard_pages/widgets.h"

namespace gpuready {

class CommandCard : public QPushButton {
public:
    CommandCard(const Message& title, const Message& description, const char* name);

    void setDescription(const Message& description);
    [[nodiscard]] QSize sizeHint() const override { return layout()->sizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return layout()->minimumSize(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* description_;
};

} // namespace gpuready
