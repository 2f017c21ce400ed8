#include "wizard_pages/widgets.h"

#include "wizard_pages/flat_style.h"

#include <QAccessible>
#include <QPainter>
#include <QProgressBar>

namespace gpuready {

QLabel* makeLabel(const QString& text, Weight weight) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    // Selectable text also breaks inside a long path, which would otherwise be cut off.
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1);
    label->setText(text);
    setWeight(label, weight);
    return label;
}

QLabel* makeLabel(const Message& text, Weight weight) {
    return makeLabel(translated(text), weight);
}

QWidget* makeEntry(const QString& title, const QString& detail) {
    auto* entry = new QWidget;
    auto* lines = new QVBoxLayout(entry);
    lines->setContentsMargins({});
    lines->setSpacing(1);
    lines->addWidget(makeLabel(title, Weight::Strong));
    lines->addWidget(makeLabel(detail, Weight::Quiet));
    return entry;
}

QPushButton* makeButton(const Message& text, const char* name) {
    auto* button = new QPushButton(translated(text));
    button->setObjectName(name);
    button->setAutoDefault(true); // Enter then presses it.
    // A field's text counts only once it loses the focus, and a shortcut would not take that away.
    QObject::connect(button, &QPushButton::pressed, button, qOverload<>(&QWidget::setFocus));
    return button;
}

QComboBox* makeComboBox(const QString& name) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(14);
    return box;
}

QWidget* makeBar(double share, const QString& label) {
    constexpr int length = 1000;
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setRange(0, length);
    bar->setValue(std::max(1, static_cast<int>(share * length)));
    bar->setAccessibleName(label);
    return bar;
}

QWidget* makeMarkedRow(QWidget* mark, QWidget* widget) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(mark, 0, Qt::AlignTop);
    layout->addWidget(widget, 1);
    return row;
}

QWidget* makeRow(const QList<QWidget*>& widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    layout->addStretch();
    return row;
}

void setWeight(QLabel* label, Weight weight) {
    QFont font = label->font();
    font.setWeight(weight == Weight::Strong ? QFont::DemiBold : QFont::Normal);
    label->setFont(font);
    label->setForegroundRole(weight == Weight::Quiet ? QPalette::PlaceholderText
                                                     : QPalette::WindowText);
}

void setTextOrHide(QLabel* label, const QString& text) {
    label->setText(text);
    label->setHidden(text.isEmpty());
}

void clearLayout(QLayout* layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        // A widget is deleted later, since it may be in the middle of handling an event.
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
}

QString errorText(const Error& error) {
    QString text = translated(error.message) + '\n' +
                   translated(error.offer ? error.offer->proposal : error.hint);
    // Other programs' words come after ours.
    if (!error.details.empty()) {
        text += "\n\n" + translated(error.details).join('\n');
    }
    return text;
}

QString bulletText(const std::vector<Message>& messages) {
    QStringList lines;
    for (const Message& message : messages) {
        lines.append((messages.size() > 1 ? "• " : "") + translated(message));
    }
    return lines.join('\n');
}

Notice::Notice(const char* name) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setMinimumWidth(1);
    setContentsMargins(16, 10, 12, 10);
    hide();
}

void Notice::say(const QString& text, Tone tone) {
    const bool isNews = text != this->text() && tone == Tone::Bad;
    tone_ = tone;
    setTextOrHide(this, text);
    update();
    if (isNews) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void Notice::paintEvent(QPaintEvent* event) {
    {
        QPainter painter(this);
        const QColor colour = colourOf(tone_, palette());
        const QColor ground = palette().base().color();
        drawRounded(painter, rect(), blend(ground, colour, 0.09F), blend(ground, colour, 0.3F));
        drawRounded(painter, QRect(0, 0, 4, height()), colour, colour, 2);
    }
    QLabel::paintEvent(event);
}

MarkIcon::MarkIcon(Mark mark) : mark_(mark) {
    setFixedSize(18, 18);
    setMark(mark);
}

void MarkIcon::setMark(Mark mark) {
    mark_ = mark;
    setAccessibleName(translated(markText(mark)));
    update();
}

void MarkIcon::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRectF box = rect();
    const QColor quiet = palette().placeholderText().color();
    const QColor ground = palette().window().color();
    if (mark_ == Mark::Done || mark_ == Mark::Failed) {
        const QColor fill = colourOf(mark_ == Mark::Done ? Tone::Good : Tone::Bad, palette());
        drawRounded(painter, box, fill, fill, 9);
    }
    if (mark_ == Mark::Done) {
        drawTick(painter, box, ground);
    } else if (mark_ == Mark::Failed) {
        drawStroke(painter, box, {{0.33, 0.33}, {0.67, 0.67}}, ground);
        drawStroke(painter, box, {{0.67, 0.33}, {0.33, 0.67}}, ground);
    } else if (mark_ == Mark::Idle) {
        drawTick(painter, box.adjusted(-2, -2, 2, 2), quiet);
    } else if (mark_ == Mark::Active) {
        const QColor accent = colourOf(Tone::Plain, palette());
        drawRounded(painter, box, Qt::transparent, accent, 9);
        drawRounded(painter, box.adjusted(4, 4, -4, -4), accent, accent, 5);
    } else {
        drawRounded(painter, box, Qt::transparent, quiet, 9);
    }
}

Message markText(Mark mark) {
    const std::array texts{msg("Nothing to do"), msg("To do"), msg("In progress"), msg("Done"),
                           msg("Failed")};
    return texts.at(static_cast<std::size_t>(mark));
}

} // namespace gpuready
