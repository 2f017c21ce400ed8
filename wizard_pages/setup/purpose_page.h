#pragma once

#include "core/install/run/workspace.h"
#include "wizard_pages/page.h"
#include "wizard_pages/setup/planned.h"

#include <QCheckBox>
#include <QRadioButton>

namespace gpuready {

/// "What for": the stack, by name, by a course's words or by a requirements file.
class PurposePage : public Page {
public:
    PurposePage(const Workspace& workspace, const Answers& answers, const EditAnswer& edit);

    void showPlanned(const Answers& answers, const Result<Planned>& planned);

    QPushButton* const back;
    QPushButton* const next;
    QPushButton* const recommended;
    QPushButton* const offer;
    QLineEdit* const course;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showStacks(const QString& chosen, Answers::Accelerator accelerator);
    void showVersions(const QString& stack, const Answers& answers);

    const Workspace& workspace_;
    EditAnswer edit_;
    QMap<QString, std::pair<QRadioButton*, QLabel*>> stacks_;
    QComboBox* version_;
    QLineEdit* requirements_;
    Notice* result_;
};

} // namespace gpuready
