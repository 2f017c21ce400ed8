// Text on a tinted card, with a failure's details folded away under it.
#pragma once

#include "core/base/error.h"
#include "wizard_pages/theme.h"

#include <QCheckBox>
#include <QLabel>
#include <QPlainTextEdit>

namespace gpuready {

/// Hidden while it has no text.
class Notice : public QWidget {
public:
    explicit Notice(const char* name);

    void say(const QString& text, Tone tone = Tone::Plain);
    /// As a list. What they quote of another program's output is folded away.
    void sayFolded(const std::vector<Message>& lines, Tone tone);
    /// `before` goes above the failure's own sentences.
    void sayFailure(const Error& error, Tone tone = Tone::Bad,
                    const std::vector<Message>& before = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fill(const QString& text, const QString& details, Tone tone);

    QLabel* text_;
    QCheckBox* unfold_;
    QPlainTextEdit* details_;
    Tone tone_ = Tone::Plain;
};

} // namespace gpuready
