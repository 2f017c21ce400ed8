// The small labels, buttons and marks that pages are built from.
#pragma once

#include "wizard_pages/notice.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace gpuready {

enum class Weight : std::uint8_t { Plain, Quiet, Strong };

// Each `name` in this file is a widget's object name, for tests and screen readers' scripts.

/// A label that wraps, and never reads its text as markup.
[[nodiscard]] QLabel* makeLabel(const QString& text = {}, Weight weight = Weight::Plain);
[[nodiscard]] QLabel* makeLabel(const Message& text, Weight weight = Weight::Plain);
/// A strong line over a quiet one.
[[nodiscard]] QWidget* makeEntry(const QString& title, const QString& detail);
[[nodiscard]] QPushButton* makeButton(const Message& text, const char* name);
/// It may be narrower than its longest item.
[[nodiscard]] QComboBox* makeComboBox(const QString& name);
/// Filled to `share` of its length, and never quite empty.
[[nodiscard]] QWidget* makeBar(double share, const QString& label);
/// The mark, and beside it the widget.
[[nodiscard]] QWidget* makeMarkedRow(QWidget* mark, QWidget* widget);
/// Side by side, from the left.
[[nodiscard]] QWidget* makeRow(const QList<QWidget*>& widgets);
/// A path or an address under its label, with a button that copies it.
[[nodiscard]] QWidget* makeCopyable(const Message& label, const QString& text, const char* name);

void setWeight(QLabel* label, Weight weight);
/// Hides the label when there is nothing to say.
void setTextOrHide(QLabel* label, const QString& text);
void clearLayout(QLayout* layout);
[[nodiscard]] QString bulletText(const std::vector<Message>& messages);

enum class Mark : std::uint8_t { Idle, Waiting, Partly, Active, Done, Failed };

/// The state of a step or a stage, told by shape as well as colour. None is a ring, which would
/// look like something to click.
class MarkIcon : public QWidget {
public:
    explicit MarkIcon(Mark mark = Mark::Waiting);
    void setMark(Mark mark);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Mark mark_;
};
[[nodiscard]] Message markText(Mark mark);

} // namespace gpuready
