#include "wizard_pages/environments/environment_page.h"

#include "core/base/files/files.h"
#include "core/install/inspect/published.h"
#include "core/toolbox/editors/environment_names.h"

#include <QFileInfo>

namespace gpuready {
namespace {

bool works(const ListedEnvironment& listed) {
    return listed.state == ListedEnvironment::State::Ready;
}

Tone toneOf(const ListedEnvironment& listed) {
    if (!works(listed)) {
        return Tone::Caution;
    }
    return listed.verifiedOn.isEmpty() ? Tone::Plain : Tone::Good;
}

} // namespace

QString factsOf(const ListedEnvironment& listed, std::optional<qint64> bytes) {
    QStringList facts{listed.stack.isEmpty() ? translated(msg("No framework"))
                                             : listed.frameworkText()};
    if (!listed.python.isEmpty()) {
        facts.append("Python " + listed.python.text());
    }
    if (bytes > 0) {
        facts.append(sizeText(*bytes));
    }
    if (listed.isForEveryUser) {
        facts.append(translated(msg("For every user")));
    } else if (!listed.base.isEmpty()) {
        facts.append(
            translated(msg("On top of %1").with(labelOf(PythonEnvironment::at(listed.base)))));
    }
    const bool hasHealth = !listed.stack.isEmpty() || !works(listed);
    return facts.join("  ·  ") + (hasHealth ? '\n' + translated(listed.status()) : QString());
}

EnvironmentPage::EnvironmentPage(const ListedEnvironment& listed, const Workspace& workspace)
    : Page(verbatim(listed.name)),
      waysIn(new WaysIn(listed.environment, workspace.home, listed.hasExample)),
      addPackage(makeButton(msg("Add a &package"), "add-package")),
      repair(makeButton(msg("&Repair"), "repair")), exportIt(makeButton(msg("E&xport…"), "export")),
      models(makeButton(msg("Model &downloads"), "models")),
      speed(makeButton(msg("&Measure the speed"), "speed")),
      tuning(makeButton(msg("T&une"), "tuning")),
      advice(makeButton(msg("Advice for &YOLO"), "advice")),
      watch(makeButton(msg("&Watch the card"), "watch")),
      remove(makeButton(msg("Rem&ove…"), "remove")), back(addButton(msg("&Back"), "back")),
      listed_(listed), facts_(new Notice("facts")) {
    addToBody({facts_, waysIn, makeButtons(workspace.machine),
               makeCopyable(msg("Its Python"), nativePath(listed.environment.interpreter),
                            "interpreter")});
    facts_->say(factsOf(listed_, {}), toneOf(listed_));
    // One that needs repair may still run most of the user's code.
    waysIn->setVisible(QFileInfo::exists(listed.environment.interpreter) &&
                       listed.state != ListedEnvironment::State::Unfinished);
    if (!works(listed)) {
        setPrimary(repair);
    }
}

QWidget* EnvironmentPage::makeButtons(const Machine& machine) {
    constexpr int columns = 3;
    const bool isTheLabs = isOnlyToBeUsed(listed_.environment.folder);
    const bool computes = works(listed_) && !listed_.stack.isEmpty();
    const bool isOwnToChange = listed_.takesPackages && !isTheLabs;
    const QList<std::pair<QPushButton*, bool>> offered{
        {addPackage, listed_.takesPackages},
        {repair, true},
        {exportIt, computes},
        {speed, computes},
        {tuning, works(listed_)},
        {watch, !machine.gpus.empty()},
        {advice, computes && listed_.hasTrainingAdvice},
        {models, isOwnToChange},
        {remove, listed_.environment.ours && !isTheLabs}};
    auto* buttons = new QWidget;
    auto* grid = new QGridLayout(buttons);
    grid->setContentsMargins({});
    grid->setSpacing(10);
    for (const auto& [button, isOffered] : offered) {
        button->setParent(buttons);
        button->setVisible(isOffered);
        if (isOffered) {
            grid->addWidget(button, grid->count() / columns, grid->count() % columns);
        }
    }
    for (int column = 0; column < columns; ++column) {
        grid->setColumnStretch(column, 1);
    }
    return buttons;
}

void EnvironmentPage::showSize(qint64 bytes) {
    facts_->say(factsOf(listed_, bytes), toneOf(listed_));
}

} // namespace gpuready
