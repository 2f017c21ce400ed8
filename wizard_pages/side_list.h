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
    /// With no items it hides, as it does in a window that has no room for it.
    void showItems(const std::vector<SideItem>& items);
    void setHasRoom(bool hasRoom);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* rows_;
    QWidget* current_ = nullptr;
    bool hasRoom_ = true;
    std::vector<SideItem> shown_;
};

} // namespace gpuready
