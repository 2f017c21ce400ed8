// The "What for" page, which chooses the stack by name, by a course's words or by a project.
#pragma once

#include "core/install/run/workspace.h"
#include "wizard_pages/page.h"
#include "wizard_pages/setup/planned.h"

#include <QCheckBox>
#include <QPlainTextEdit>
#include <QRadioButton>

namespace gpuready {

/// What the field "My project" stands for.
[[nodiscard]] QString projectOrExportOf(const Answers& answers);

class PurposePage : public Page {
public:
    PurposePage(const Workspace& workspace, const Answers& answers, const EditAnswer& edit);

    void showPlanned(const Answers& answers, const Result<Planned>& planned);

    QPushButton* const back;
    QPushButton* const next;
    QPushButton* const recommended;
    QPushButton* const offer;
    QPlainTextEdit* const course;
    QLineEdit* const project;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct StackRow {
        QRadioButton* button = nullptr;
        QLabel* note = nullptr;
    };

    [[nodiscard]] QWidget* makeStackRows(Answers::Accelerator accelerator);
    [[nodiscard]] QWidget* makeProjectRow();
    void showStacks(const QString& chosen, Answers::Accelerator accelerator);
    void showVersions(const QString& stack, const Answers& answers);

    const Workspace& workspace_;
    EditAnswer edit_;
    QMap<QString, StackRow> stacks_;
    QRadioButton* other_;
    QComboBox* otherStacks_;
    QComboBox* version_;
    Notice* result_;
};

} // namespace gpuready
