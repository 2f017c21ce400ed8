#include "wizard_pages/widgets.h"

#include "wizard_pages/flat_style.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>
#include <QProgressBar>
#include <QTimer>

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

QWidget* makeCopyable(const Message& label, const QString& text, const char* name) {
    auto* field = new QLineEdit(text);
    field->setObjectName(name);
    field->setAccessibleName(translated(label));
    field->setReadOnly(true);
    field->setTextMargins(4, 0, 4, 0);
    field->setCursorPosition(0);
    QPushButton* copy = makeButton(msg("Copy"), "");
    copy->setObjectName("copy-" + field->objectName());
    copy->setAccessibleDescription(translated(label));
    QObject::connect(copy, &QPushButton::clicked, copy, [copy, text] {
        QGuiApplication::clipboard()->setText(text);
        copy->setText(translated(msg("Copied")));
        QTimer::singleShot(std::chrono::seconds(3), copy,
                           [copy] { copy->setText(translated(msg("Copy"))); });
    });
    auto* box = new QWidget;
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->addWidget(makeLabel(label, Weight::Strong), 0, 0, 1, 2);
    grid->addWidget(field, 1, 0);
    grid->addWidget(copy, 1, 1);
    return box;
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

QString bulletText(const std::vector<Message>& messages) {
    QStringList lines;
    for (const Message& message : messages) {
        lines.append((messages.size() > 1 ? "• " : "") + translated(message));
    }
    return lines.join('\n');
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
    } else if (mark_ == Mark::Partly) {
        drawTick(painter, box.adjusted(-2, -2, 2, 2), colourOf(Tone::Caution, palette()));
    } else if (mark_ == Mark::Active) {
        const QColor accent = colourOf(Tone::Plain, palette());
        drawStroke(painter, box, {{0.1, 0.5}, {0.9, 0.5}}, accent);
        drawStroke(painter, box, {{0.55, 0.15}, {0.9, 0.5}, {0.55, 0.85}}, accent);
    } else {
        drawStroke(painter, box, {{0.3, 0.5}, {0.7, 0.5}}, quiet);
    }
}

Message markText(Mark mark) {
    const std::array texts{msg("Nothing to do"), msg("To do"), msg("Partly done"),
                           msg("In progress"),   msg("Done"),  msg("Failed")};
    return texts.at(static_cast<std::size_t>(mark));
}

} // namespace gpuready
