#include "wizard_pages/setup/stages.h"

#include "core/base/files/files.h"
#include "core/install/plan/choices.h"
#include "wizard_pages/welcome_page.h"

#include <QDir>

namespace gpuready {
namespace {

using Options = QList<AnswerForm::Option>;

Options recommendedOr(const QList<Version>& versions) {
    Options options{{translated(msg("Recommended")), "auto"}};
    for (const Version& version : versions) {
        options.append({version.text(), version.text()});
    }
    return options;
}

Message listOrNone(QStringList found, const Message& list, const Message& none) {
    found.removeAll(QString());
    found.removeDuplicates();
    return found.isEmpty() ? none : list.with(found.join(", "));
}

void addDriverOptions(AnswerForm& form, OsFamily os) {
    form.addChoice("driver", msg("Driver"),
                   {{translated(msg("Change it only if needed")), "auto"},
                    {translated(msg("Keep the one that is there")), "keep"},
                    {translated(msg("Install the latest")), "latest"}});
    if (os == OsFamily::Windows) {
        form.addChoice(
            "hide_driver_updates", msg("Windows Update"),
            {{translated(msg("Hide its NVIDIA drivers if one is installed now")), "auto"},
             {translated(msg("Hide its NVIDIA drivers")), "true"},
             {translated(msg("Leave it alone")), "false"}});
        form.addSwitch("clean_driver_install",
                       msg("Reset the driver's &settings when installing it"));
    }
}

void addPythonOptions(AnswerForm& form, const Catalog& catalog, const Planned* planned) {
    QList<Version> pythons = catalog.pythonPreference;
    std::ranges::sort(pythons, std::greater());
    form.addChoice("python", msg("Python"), recommendedOr(pythons));
    form.addChoice("environment", msg("Environment"),
                   {{translated(msg("Make a new one")), "venv"},
                    {translated(msg("Make a new one with my conda")), "conda"},
                    {translated(msg("Use my own venv or conda environment")), "existing"}});
    form.addText("name", msg("Name"),
                 planned == nullptr ? QString() : QDir(planned->setup.plan.environment).dirName());
    form.addPath("dir", msg("Environment folder"), PathKind::Folder,
                 msg("Choose the environment's folder"),
                 translated(msg("Only for this environment. Usually left empty.")));
    form.addPath("location", msg("Storage location"), PathKind::Folder,
                 msg("Choose where environments, downloads, Python and temporary files go"),
                 planned == nullptr ? QString() : nativePath(planned->setup.home.root));
    form.addNote(msg("The storage location is for everything: new environments, downloads, models, "
                     "Python and temporary files. If a drive is full, choose one on another."));
}

void addWheelOptions(AnswerForm& form, const Catalog& catalog) {
    Options mirrors{{translated(msg("The fastest")), "auto"}};
    for (const Mirror& mirror : catalog.mirrors) {
        mirrors.append({mirror.id, mirror.id});
    }
    form.addChoice("mirror", msg("Mirror"), mirrors);
    form.addWords("packages", msg("More packages"),
                  translated(msg("For example: matplotlib pandas")));
    form.addChoice("as_of", msg("Package dates"),
                   {{translated(msg("Recommended")), "auto"},
                    {translated(msg("As they were when the named versions came out")), "pins"},
                    {translated(msg("Today's newest")), "today"}});
    form.addOwnFiles(msg("Wheels that I have"));
}

} // namespace

Message stageTitle(Stage stage) {
    const std::array titles{msg("Driver"), msg("CUDA"), msg("cuDNN"), msg("Python environment"),
                            msg("Wheel")};
    return titles.at(static_cast<std::size_t>(stage));
}

Message stageIntroduction(Stage stage) {
    const std::array texts{
        msg("The driver lets programs use the card. Everything else depends on it, so it comes "
            "first."),
        msg("CUDA is NVIDIA's set of libraries for computing on the card. A framework needs the "
            "version that it was built for."),
        msg("cuDNN adds the operations of neural networks to CUDA, and has to match it."),
        msg("An environment is a folder with its own Python packages, so that one project cannot "
            "break another."),
        msg("A wheel is the framework itself, ready-made for one Python and one CUDA.")};
    return texts.at(static_cast<std::size_t>(stage));
}

Message whatWasFound(Stage stage, const Planned& planned) {
    const Machine& machine = planned.setup.machine;
    QStringList found;
    if (stage == Stage::Driver) {
        return describePc(machine);
    }
    if (stage == Stage::Wheel) {
        return planned.installedVersion.isEmpty()
                   ? msg("%1 is not in that environment yet.").with(planned.setup.plan.main().title)
                   : msg("That environment has %1 %2.")
                         .with(planned.setup.plan.main().title, planned.installedVersion);
    }
    if (stage == Stage::Python) {
        for (const PythonInstall& python : machine.pythons) {
            found.append(python.version.text());
        }
        return listOrNone(found, msg("This PC has Python %1."), msg("This PC has no Python."));
    }
    if (stage == Stage::Cuda) {
        for (const CudaToolkit& toolkit : machine.toolkits) {
            found.append(toolkit.version.text());
        }
        return listOrNone(found, msg("This PC has CUDA Toolkit %1."),
                          msg("This PC has no CUDA Toolkit."));
    }
    for (const CudaToolkit& toolkit : machine.toolkits) {
        found.append(toolkit.cudnn.text());
    }
    return listOrNone(found, msg("This PC has cuDNN %1."), msg("This PC has no separate cuDNN."));
}

void addStageOptions(AnswerForm& form, Stage stage, const Machine& machine, const Catalog& catalog,
                     const Planned* planned) {
    if (stage == Stage::Driver) {
        addDriverOptions(form, machine.os);
    } else if (stage == Stage::Cuda) {
        QList<Version> versions;
        if (planned != nullptr) {
            versions = cudaChoices(planned->setup.plan, catalog);
        }
        form.addChoice("cuda", msg("Version"), recommendedOr(versions));
        form.addChoice(
            "cuda_scope", msg("Install it"),
            recommendedOr({}) +
                Options{{translated(msg("For the whole PC, with the nvcc compiler")), "system"},
                        {translated(msg("Only in the environment, with no administrator")),
                         "environment"}});
    } else if (stage == Stage::Cudnn) {
        form.addOwnFiles(msg("NVIDIA's files that I have"));
    } else if (stage == Stage::Python) {
        addPythonOptions(form, catalog, planned);
    } else {
        addWheelOptions(form, catalog);
    }
}

} // namespace gpuready
