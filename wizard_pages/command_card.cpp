#include "wizard_pages/command_card.h"

#include "wizard_pages/flat_style.h"

#include <QRegularExpression>
#include <QStyleOptionButton>
#include <QStylePainter>

namespace gpuready {

CommandCard::CommandCard(const Message& title, const Message& description, const char* name)
    : QPushButton(translated(title)), description_(makeLabel(QString(), Weight::Quiet)) {
    setObjectName(name);
    setAutoDefault(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setDescription(description);
    // A shortcut is marked as "&Repair" in English, and as "(&R)" after the title in Chinese.
    static const QRegularExpression shortcutMark(R"(\(&[^&]\)|&(.))");
    QLabel* heading = makeLabel(text().replace(shortcutMark, R"(\1)"), Weight::Strong);
    QFont large = heading->font();
    large.setPointSizeF(large.pointSizeF() * 1.2);
    heading->setFont(large);
    auto* lines = new QVBoxLayout(this);
    lines->setContentsMargins(18, 12, 40, 12);
    lines->setSpacing(3);
    for (QLabel* label : {heading, description_}) {
        label->setTextInteractionFlags(Qt::NoTextInteraction);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        lines->addWidget(label);
    }
}

void CommandCard::setDescription(const Message& description) {
    description_->setText(translated(description));
    setAccessibleDescription(description_->text());
}

void CommandCard::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    painter.drawControl(QStyle::CE_PushButtonBevel, option);
    const QColor accent = colourOf(Tone::Plain, palette());
    if (hasFocus()) {
        drawRounded(painter, rect(), Qt::transparent, accent);
        drawRounded(painter, rect().adjusted(1, 1, -1, -1), Qt::transparent, accent, 3);
    }
    drawStroke(painter, QRectF(width() - 30, (height() - 14) / 2.0, 7, 14),
               {{0, 0}, {1, 0.5}, {0, 1}}, accent);
}

} // namespace gpuready
