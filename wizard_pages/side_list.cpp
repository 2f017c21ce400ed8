#include "wizard_pages/side_list.h"

#include "wizard_pages/flat_style.h"

#include <QGridLayout>
#include <QPainter>

namespace gpuready {

SideList::SideList() : rows_(new QVBoxLayout) {
    setObjectName("side-list");
    setFixedWidth((fontMetrics().height() * 10) + 70);
    auto* icon = new QLabel;
    icon->setPixmap(QPixmap(":/icon/gpuready.png"));
    icon->setScaledContents(true);
    icon->setFixedSize(28, 28);
    QLabel* name = makeLabel(QString("GPU Ready"), Weight::Strong);
    name->setWordWrap(false);
    QWidget* brand = makeRow({icon, name});
    brand->setContentsMargins(10, 0, 0, 12);
    rows_->setSpacing(0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 20, 8, 8);
    layout->addWidget(brand);
    layout->addLayout(rows_);
    layout->addStretch();
}

void SideList::showItems(const std::vector<SideItem>& items) {
    if (shown_ == items) {
        return;
    }
    shown_ = items;
    setHasRoom(hasRoom_);
    clearLayout(rows_);
    current_ = nullptr;
    for (const SideItem& item : items) {
        auto* row = new QWidget;
        auto* grid = new QGridLayout(row);
        grid->setContentsMargins(14, 7, 4, 7);
        grid->setHorizontalSpacing(12);
        grid->setVerticalSpacing(0);
        grid->addWidget(new MarkIcon(item.mark), 0, 0, 2, 1);
        grid->addWidget(makeLabel(item.title, item.isCurrent ? Weight::Strong : Weight::Plain), 0,
                        1);
        if (item.hasState) {
            grid->addWidget(makeLabel(markText(item.mark), Weight::Quiet), 1, 1);
        }
        rows_->addWidget(row);
        row->show();
        if (item.isCurrent) {
            current_ = row;
        }
    }
    update();
}

void SideList::setHasRoom(bool hasRoom) {
    hasRoom_ = hasRoom;
    setVisible(hasRoom_ && !shown_.empty());
}

void SideList::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QColor ground = palette().window().color();
    const QColor text = palette().windowText().color();
    painter.fillRect(rect(), blend(ground, text, 0.04F));
    if (current_ != nullptr) {
        const QRect row = current_->geometry();
        const QColor accent = colourOf(Tone::Plain, palette());
        drawRounded(painter, row, blend(ground, text, 0.1F), Qt::transparent);
        drawRounded(painter, QRect(row.left(), row.center().y() - 8, 3, 18), accent, accent, 1);
    }
}

} // namespace gpuready
