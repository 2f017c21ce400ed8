#include "wizard_pages/notice.h"

#include "wizard_pages/failure_text.h"
#include "wizard_pages/flat_style.h"
#include "wizard_pages/widgets.h"
#include "wizard_pages/wizard_wording.h"

#include <QAccessible>
#include <QPainter>

namespace gpuready {

Notice::Notice(const char* name)
    : text_(makeLabel()), unfold_(new QCheckBox(translated(msg("Show the details")))),
      details_(new QPlainTextEdit) {
    setObjectName(name);
    unfold_->setObjectName("show-details");
    details_->setObjectName("details");
    details_->setAccessibleName(translated(msg("Details")));
    details_->setReadOnly(true);
    details_->setTabChangesFocus(true);
    details_->setFixedHeight(fontMetrics().height() * 9);
    connect(unfold_, &QCheckBox::toggled, details_, &QWidget::setVisible);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 10, 12, 10);
    layout->addWidget(text_);
    layout->addWidget(unfold_);
    layout->addWidget(details_);
    details_->hide();
    say({});
}

void Notice::say(const QString& text, Tone tone) {
    fill(text, {}, tone);
}

void Notice::sayFolded(const std::vector<Message>& lines, Tone tone) {
    std::vector<Message> ours;
    QStringList quoting;
    for (const Message& line : lines) {
        const Message plain = withoutQuotedOutput(line);
        addNew(ours, {plain});
        if (plain != line) {
            quoting.append(translated(line));
        }
    }
    fill(bulletText(ours), quoting.join('\n'), tone);
}

void Notice::sayFailure(const Error& error, Tone tone, const std::vector<Message>& before) {
    const FailureText failure = failureTextOf(error);
    fill(QStringList(translated(before) + translated(failure.sentences)).join('\n'),
         failure.details, tone);
}

void Notice::fill(const QString& text, const QString& details, Tone tone) {
    const bool isNews = text != text_->text() && tone == Tone::Bad;
    tone_ = tone;
    setTextOrHide(text_, text);
    details_->setPlainText(details);
    unfold_->setChecked(false);
    unfold_->setHidden(details.isEmpty());
    setHidden(text.isEmpty() && details.isEmpty());
    update();
    if (isNews) {
        QAccessibleEvent alert(text_, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void Notice::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QColor colour = colourOf(tone_, palette());
    const QColor ground = palette().base().color();
    drawRounded(painter, rect(), blend(ground, colour, 0.09F), blend(ground, colour, 0.3F));
    drawRounded(painter, QRect(0, 0, 4, height()), colour, colour, 2);
}

} // namespace gpuready
