#include "wizard_pages/page.h"

#include "wizard_pages/flat_style.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace gpuready {

Page::Page(const Message& heading)
    : heading_(makeLabel(QString(), Weight::Strong)), scroller_(new QScrollArea),
      body_(new QVBoxLayout), footer_(new QVBoxLayout), buttons_(new QHBoxLayout) {
    QFont large = heading_->font();
    large.setPointSizeF(large.pointSizeF() * 1.7);
    heading_->setFont(large);
    heading_->setObjectName("heading");
    setHeading(heading);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 2, 0);
    column->addLayout(body_);
    column->addStretch();
    body_->setSpacing(12);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setWidgetResizable(true);
    scroller_->setWidget(content);

    buttons_->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(28, 18, 24, 16);
    layout->setSpacing(12);
    layout->addWidget(heading_);
    layout->addWidget(scroller_, 1);
    layout->addLayout(footer_);
    layout->addLayout(buttons_);
}

void Page::enter() {
    scroller_->verticalScrollBar()->setValue(0);
    if (firstFocus_ != nullptr) {
        firstFocus_->setFocus();
    } else if (primary_ != nullptr && primary_->isEnabled()) {
        primary_->setFocus();
    } else {
        scroller_->setFocus();
    }
}

QPushButton* Page::addButton(const Message& text, const char* name) {
    QPushButton* button = makeButton(text, name);
    buttons_->addWidget(button);
    return button;
}

QPushButton* Page::addLeftButton(const Message& text, const char* name) {
    QPushButton* button = makeButton(text, name);
    buttons_->insertWidget(0, button);
    return button;
}

void Page::setPrimary(QPushButton* button) {
    QPushButton* former = std::exchange(primary_, button);
    for (QPushButton* each : {former, button}) {
        if (each != nullptr) {
            each->setProperty(primaryProperty, each == button);
            each->update();
        }
    }
}

void Page::setHeading(const Message& heading) {
    heading_->setText(translated(heading));
    setAccessibleName(heading_->text());
    scroller_->setAccessibleName(heading_->text());
}

void Page::addToBody(const QList<QWidget*>& widgets) {
    for (QWidget* widget : widgets) {
        body_->addWidget(widget);
    }
}

void Page::addWarnings(const std::vector<Message>& warnings, Tone tone) {
    auto* notice = new Notice("warnings");
    addToBody({notice});
    notice->sayFolded(warnings, tone);
}

void Page::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    // In a text field, Enter only ends the typing, so that its effect can be read first.
    if (isEnter && primary_ != nullptr && primary_->isVisible() &&
        qobject_cast<QLineEdit*>(focusWidget()) == nullptr) {
        primary_->click();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace gpuready
