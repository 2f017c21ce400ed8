#include "wizard_pages/setup/purpose_page.h"

#include "core/base/files/files.h"
#include "core/install/plan/choices.h"
#include "core/toolbox/editors/environment_names.h"
#include "wizard_pages/failure_text.h"
#include "wizard_pages/path_dialogs.h"
#include "wizard_pages/setup/answer_form.h"

#include <QDir>
#include <QDropEvent>
#include <QGridLayout>
#include <QMimeData>
#include <QStandardItemModel>

namespace gpuready {
namespace {

std::vector<Message> courseRemarks(const Answers& answers) {
    std::vector<Message> remarks = answers.courseNotes;
    std::ranges::transform(answers.courseLeftOut, std::back_inserter(remarks), &LeftOut::why);
    return remarks;
}

void setItemEnabled(QComboBox* box, int at, bool isEnabled) {
    qobject_cast<QStandardItemModel*>(box->model())->item(at)->setEnabled(isEnabled);
}

void leaveDisabledItem(QComboBox* box) {
    const auto* items = qobject_cast<QStandardItemModel*>(box->model());
    for (int at = 0; at < box->count() && !items->item(box->currentIndex())->isEnabled(); ++at) {
        box->setCurrentIndex(at);
    }
}

std::vector<Message> sentencesAbout(const Project& project) {
    constexpr qsizetype mostNamed = 8;
    QStringList files;
    for (const QString& file : project.filesRead) {
        files.append(nativePath(QDir(project.folder).relativeFilePath(file)));
    }
    QStringList lines;
    std::ranges::transform(project.requirements, std::back_inserter(lines),
                           &Requirement::shownText);
    if (lines.size() > mostNamed) {
        lines = lines.first(mostNamed) << "…";
    }
    std::vector<Message> sentences;
    if (!files.isEmpty()) {
        sentences.push_back(msg("Files read: %1").with(files.join(", ")));
    }
    if (!lines.isEmpty()) {
        sentences.push_back(msg("The project asks for: %1").with(lines.join(", ")));
    }
    return sentences;
}

QLabel* makeStartLabel(const Message& text) {
    QLabel* label = makeFieldLabel(text);
    setWeight(label, Weight::Strong);
    // Level with the first line of what is beside it, however tall that is.
    label->setAlignment(Qt::AlignTop);
    label->setContentsMargins(0, 7, 0, 0);
    return label;
}

} // namespace

QString projectOrExportOf(const Answers& answers) {
    return answers.projectPath().isEmpty() ? answers.lockFile : answers.projectPath();
}

PurposePage::PurposePage(const Workspace& workspace, const Answers& answers, const EditAnswer& edit)
    : Page(msg("What is it for?")), back(addButton(msg("&Back"), "back")),
      next(addButton(msg("&Go through each stage"), "next")),
      recommended(addButton(msg("Use &recommended"), "recommended")),
      offer(addButton(msg("Use the &nearest versions"), "offer")), course(new QPlainTextEdit),
      project(new QLineEdit(nativePath(projectOrExportOf(answers)))), workspace_(workspace),
      edit_(edit), other_(new QRadioButton(translated(msg("Another")))),
      otherStacks_(makeComboBox("other-stacks")), version_(makeComboBox("version")),
      result_(new Notice("result")) {
    setPrimary(recommended);
    setAcceptDrops(true);
    offer->hide();

    QWidget* stacks = makeStackRows(answers.accelerator);
    course->setObjectName("course");
    course->setAccessibleName(translated(msg("My course says")));
    course->setPlaceholderText(
        translated(msg("Paste its pip and conda commands, or words such as PyTorch 2.1")));
    course->setTabChangesFocus(true);
    course->setAcceptDrops(false);
    course->setFixedHeight(course->fontMetrics().lineSpacing() * 6);
    version_->setAccessibleName(translated(msg("Version")));
    auto* starts = new QWidget;
    QFormLayout* form = makeFormLayout(starts);
    form->setVerticalSpacing(14);
    form->addRow(makeStartLabel(msg("My course says")), course);
    form->addRow(makeStartLabel(msg("My project")), makeProjectRow());
    form->addRow(makeStartLabel(msg("A framework")), stacks);
    auto* processor = new AnswerForm(answers, edit);
    if (!workspace.machine.gpus.empty()) {
        processor->addSwitch("accelerator", msg("Use only the &CPU, not the card"), "cpu", "auto");
    }
    connect(version_, &QComboBox::activated, this, [this] {
        course->clear();
        edit_("stack", version_->currentData().toString());
    });
    connect(project, &QLineEdit::editingFinished, this,
            [this] { edit_("project", project->text()); });
    addToBody({makeLabel(msg("Start from what you have. If you are not sure, change nothing.")),
               starts, processor});
    footer()->addWidget(result_);
}

/// The usual ones get a row each, so that the page needs no scrolling.
QWidget* PurposePage::makeStackRows(Answers::Accelerator accelerator) {
    constexpr qsizetype mostRows = 4;
    const auto choose = [this](const QString& stack) {
        course->clear();
        edit_("stack", stack);
    };
    auto* rows = new QWidget;
    auto* grid = new QGridLayout(rows);
    grid->setContentsMargins(0, 6, 0, 0);
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(8);
    grid->setColumnStretch(1, 1);
    for (const Choice& choice : stackChoices(accelerator, workspace_.machine, workspace_.catalog)) {
        if (stacks_.size() == mostRows) {
            otherStacks_->addItem(choice.title, choice.answer);
            continue;
        }
        auto* button = new QRadioButton(QString(choice.title).replace('&', "&&"));
        button->setObjectName("stack-" + choice.answer);
        stacks_[choice.answer] = {button, makeLabel(QString(), Weight::Quiet)};
        const int row = grid->rowCount();
        grid->addWidget(button, row, 0, Qt::AlignTop);
        grid->addWidget(stacks_[choice.answer].note, row, 1);
        connect(button, &QRadioButton::clicked, this, [choose, choice] { choose(choice.answer); });
    }
    other_->setObjectName("other-stack");
    otherStacks_->setAccessibleName(other_->text());
    const int row = grid->rowCount();
    grid->addWidget(other_, row, 0);
    grid->addWidget(otherStacks_, row, 1);
    grid->addWidget(makeFieldLabel(msg("Version")), row + 1, 0);
    grid->addWidget(version_, row + 1, 1);
    if (otherStacks_->count() == 0) {
        other_->hide();
        otherStacks_->hide();
    }
    const auto chooseOther = [this, choose] { choose(otherStacks_->currentData().toString()); };
    connect(other_, &QRadioButton::clicked, this, chooseOther);
    connect(otherStacks_, &QComboBox::activated, this, chooseOther);
    return rows;
}

QWidget* PurposePage::makeProjectRow() {
    project->setObjectName("project");
    project->setPlaceholderText(translated(msg("Drop its folder or zip here")));
    project->setTextMargins(4, 0, 4, 0);
    project->setAcceptDrops(false); // The page takes what is dropped.
    QWidget* row = withBrowseButton(project, PathKind::Folder, msg("Choose a project's folder"));
    // Windows' dialog picks either folders or files.
    QPushButton* file = makeButton(msg("File…"), "browse-project-file");
    connect(file, &QPushButton::clicked, this, [this] {
        askForPaths(this, PathKind::File, msg("Choose a project's zip or dependency file"), {},
                    [this](const QStringList& paths) {
                        project->setText(nativePath(paths.value(0)));
                        edit_("project", project->text());
                    });
    });
    row->findChild<QPushButton*>()->setText(translated(msg("Folder…")));
    row->layout()->addWidget(file);
    return row;
}

void PurposePage::showPlanned(const Answers& answers, const Result<Planned>& planned) {
    const QString stack = planned ? planned->setup.plan.main().stack : answers.stack;
    showStacks(stack, answers.accelerator);
    showVersions(stack, answers);
    const auto proposed = planned ? planned->setup.plan.offer : planned.error().offer;
    offer->setText(translated(labelOfOffer(proposed.value_or(Offer()))));
    offer->setVisible(proposed.has_value());
    recommended->setHidden(proposed.has_value());
    setPrimary(proposed ? offer : recommended);
    if (!planned) {
        result_->sayFailure(planned.error(), proposed ? Tone::Caution : Tone::Bad,
                            courseRemarks(answers));
        return;
    }
    const Plan& plan = planned->setup.plan;
    std::vector lines{msg("You will get: %1").with(translated(plan.headline()))};
    lines.push_back(
        msg("It will be in the environment \"%1\", with Python %2.")
            .with(labelOf(PythonEnvironment::at(plan.environment)), plan.python.first(2)));
    if (proposed) {
        lines.insert(lines.end(), {plan.whyCpu(), proposed->proposal});
        std::erase_if(lines, std::mem_fn(&Message::isEmpty));
    }
    if (!answers.lockFile.isEmpty()) {
        lines.push_back(msg("This is an export, so its packages keep their versions."));
    }
    addNew(lines, courseRemarks(answers));
    addNew(lines, sentencesAbout(planned->setup.request.project));
    result_->say(translated(lines).join('\n'), proposed ? Tone::Caution : Tone::Plain);
}

void PurposePage::showStacks(const QString& chosen, Answers::Accelerator accelerator) {
    for (const Choice& choice : stackChoices(accelerator, workspace_.machine, workspace_.catalog)) {
        const QString remark = translated(choice.whyNot.isEmpty() ? choice.about : choice.whyNot);
        if (const int at = otherStacks_->findData(choice.answer); at >= 0) {
            otherStacks_->setItemText(at, choice.whyNot.isEmpty() ? choice.title
                                                                  : choice.title + " – " + remark);
            otherStacks_->setItemData(at, remark, Qt::ToolTipRole);
            setItemEnabled(otherStacks_, at, choice.whyNot.isEmpty());
            if (choice.answer == chosen) {
                otherStacks_->setCurrentIndex(at);
                other_->setChecked(true);
            }
            continue;
        }
        const auto [button, note] = stacks_[choice.answer];
        note->setText(remark);
        button->setAccessibleDescription(note->text());
        button->setEnabled(choice.whyNot.isEmpty());
        button->setChecked(choice.answer == chosen);
    }
    // A click on "Another" takes the stack that the box shows.
    if (otherStacks_->currentData() != chosen) {
        leaveDisabledItem(otherStacks_);
    }
}

void PurposePage::showVersions(const QString& stack, const Answers& answers) {
    version_->clear();
    version_->addItem(translated(projectOrExportOf(answers).isEmpty() ? msg("The newest that fits")
                                                                      : msg("As the project says")),
                      stack);
    for (const Choice& choice :
         versionChoices(stack, answers.accelerator, workspace_.machine, workspace_.catalog)) {
        const QString whyNot = translated(choice.whyNot);
        version_->addItem(whyNot.isEmpty() ? choice.title : choice.title + " – " + whyNot,
                          choice.answer);
        setItemEnabled(version_, version_->count() - 1, whyNot.isEmpty());
    }
    if (const QString asked = stack + "==" + answers.stackVersion.text();
        !answers.stackVersion.isEmpty()) {
        if (version_->findData(asked) < 0) {
            version_->addItem(answers.stackVersion.text(), asked);
        }
        version_->setCurrentIndex(version_->findData(asked));
    }
    version_->setEnabled(version_->count() > 1);
}

void PurposePage::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void PurposePage::dropEvent(QDropEvent* event) {
    const QString path = event->mimeData()->urls().value(0).toLocalFile();
    project->setText(nativePath(path));
    edit_("project", project->text());
}

} // namespace gpuready
