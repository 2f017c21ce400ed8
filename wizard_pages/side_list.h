// The list beside the page, which shows where the user is.
#pragma once

#include "wizard_pages/widgets.h"

namespace gpuready {

struct SideItem {
    Message title;
    Mark mark = Mark::Waiting;
    bool hasState = false; ///< Its mark is also put into words.
    bool isCurrent = false;
    bool operator==(const SideItem&) const = default;
};

/// It cannot be clicked, since the order is fixed.
class SideList : public QWidget {
public:
    SideList();
    void showItems(const std::vector<SideItem>& items);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* rows_;
    QWidget* current_ = nullptr;
    std::vector<SideItem> shown_;
};

} // namespace gpuready
