#include "core/install/resolve/vendor_files.h"
#include "core/model/machine/find_toolkits.h"
#include "core/system/nvidia/cudnn_archive.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace gpuready {
namespace {

/// From CUDA 11 on, a library built for one minor version runs on the others.
bool cudaServes(const Version& builtFor, const Version& cuda) {
    return cuda.startsWith(builtFor) || (cuda[0] >= 11 && builtFor[0] == cuda[0]);
}

Version versionInName(const QString& name, const char* pattern) {
    const auto match =
        QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption).match(name);
    return Version::parse(match.captured(1)).value_or(Version());
}

class NvidiaResolver {
public:
    NvidiaResolver(Plan& plan, const Setup& setup, const Sources& sources,
                   const ArtifactStore& store, const Supervision& supervision)
        : plan_(plan), setup_(setup), nvidia_(setup.catalog.nvidia), cuda_(plan.framework.cuda),
          sources_(sources), supervision_(supervision), files_(setup, sources, store, supervision) {
    }

    Result<> run() {
        for (Step& step : plan_.steps) {
            if (step.kind == step_kind::driver) {
                TRY(resolveDriver(step));
            } else if (step.kind == step_kind::cuda) {
                step.params = TRY(toolkitParams());
            } else if (step.kind == step_kind::cudnn) {
                step.params = TRY(cudnnParams());
            } else if (step.kind == step_kind::cudaPath) {
                step.params = {
                    {"cuda", cuda_},
                    {"if_skipped",
                     msg("PATH is left as it is. The environment finds its CUDA all the same.")}};
            } else if (step.kind == step_kind::cudnnCheck) {
                step.params = cudnnCheckParams(cuda_, setup_.machine);
                step.params["required"] = true;
            } else if (step.kind == step_kind::hideUpdates ||
                       step.kind == step_kind::excludeDrivers) {
                step.params = {{"on", true}};
            }
        }
        files_.warnOfUnused();
        return {};
    }

private:
    Json installerParams(const Download& installer, const QUrl& page) const {
        return {{"installer", installer.artifact},
                {"version", installer.version},
                {"page", page},
                {"patience", nvidia_.installerPatience.count()}};
    }

    Result<> resolveDriver(Step& step) {
        const auto driver = TRY(chooseDriver(setup_, plan_, sources_, files_, supervision_.stop));
        if (!driver) {
            supervision_.report(Warning{msg("No driver newer than %1 was found, so it stays.")
                                            .with(setup_.machine.driver)});
            for (Step& other : plan_.steps) {
                const bool followsDriver =
                    other.kind == step_kind::hideUpdates && !setup_.answers.hideDriverUpdates;
                other.kind = &other == &step || followsDriver ? step_kind::nothing : other.kind;
            }
            return {};
        }
        const auto policy = setup_.answers.driver;
        step.title = msg("Install NVIDIA driver %1").with(driver->version);
        step.params = installerParams(*driver, setup_.catalog.driverPage);
        step.params.update({{"minimum", policy == Answers::Driver::Latest ? driver->version
                                                                          : plan_.driver.minimum},
                            {"exactly", policy == Answers::Driver::Exact},
                            {"last_branch", numberOrNull(plan_.driver.lastBranch)},
                            {"clean", setup_.answers.cleanDriverInstall}});
        return {};
    }

    Result<Download> choose(const std::vector<Download>& known,
                            const VendorFiles::Recogniser& recognise, const QString& what,
                            const QUrl& page) {
        if (auto own = TRY(files_.ofUser(known, recognise))) {
            return *own;
        }
        if (known.empty()) {
            return fail(Failure::Step, error_code::noSource,
                        msg("The catalog has no file of %1 for this plan.").with(what),
                        msg("Download the one for this PC from %1, and give it with --from.")
                            .with(page.toString()));
        }
        return files_.toFetch(known);
    }

    Result<Json> toolkitParams() {
        auto known = setup_.catalog.downloadsOf(step_kind::cuda, OsFamily::Windows);
        std::erase_if(known, [&](const Download& it) { return !it.version.startsWith(cuda_); });
        std::ranges::stable_sort(known, std::greater(), &Download::version);
        const auto recognise = [&](const QString& name, const QString&) {
            // A patch is named like a whole installer, but has no driver's number or "windows".
            const Version version =
                versionInName(name, R"(^cuda_([0-9.]+)_(?!win10\.exe).*\.exe$)");
            return version.startsWith(cuda_) ? version : Version();
        };
        Json params = installerParams(
            TRY(choose(known, recognise, "CUDA Toolkit " + cuda_.text(), nvidia_.toolkitPage)),
            nvidia_.toolkitPage);
        params["cuda"] = cuda_;
        return params;
    }

    Result<Download> cudnnArchive() {
        const Version& wanted = plan_.framework.cudnn;
        auto known = setup_.catalog.downloadsOf(step_kind::cudnn, OsFamily::Windows);
        std::erase_if(known, [&](const Download& it) {
            return !cudnnServes(it.version, wanted) || !cudaServes(it.cuda, cuda_);
        });
        // The nearest to the one that the framework was tested with.
        std::ranges::stable_sort(
            known, {}, [&](const Download& it) { return std::pair(it.version, it.cuda != cuda_); });
        const auto recognise = [&](const QString& name, const QString& path) {
            const Version builtFor =
                versionInName(name, R"((?:^cudnn-|_cuda)([0-9]+(?:\.[0-9]+)?)-)");
            const bool mayFit = name.endsWith(".zip", Qt::CaseInsensitive) &&
                                (builtFor.isEmpty() || cudaServes(builtFor, cuda_));
            const Version version =
                mayFit ? cudnnVersionInArchive(path, supervision_.stop) : Version();
            return cudnnServes(version, wanted) ? version : Version();
        };
        return choose(known, recognise, "cuDNN " + wanted.text(), nvidia_.cudnnPage);
    }

    Result<Json> cudnnParams() {
        Version cudnn = toolkitAmong(setup_.machine.toolkits, cuda_).value_or(CudaToolkit()).cudnn;
        Json params{{"cuda", cuda_},
                    {"minimum", plan_.framework.cudnn},
                    {"cudnn", nullptr},
                    {"zlibwapi", nullptr}};
        if (!cudnnServes(cudnn, plan_.framework.cudnn)) {
            const Download archive = TRY(cudnnArchive());
            params["cudnn"] = archive.artifact;
            cudnn = archive.version;
        }
        if (const auto zlib = setup_.catalog.zlibFor(cudnn)) {
            const auto unrecognisable = [](const QString&, const QString&) { return Version(); };
            params["zlibwapi"] = TRY(choose({*zlib}, unrecognisable, {}, {})).artifact;
        }
        return params;
    }

    Plan& plan_;
    const Setup& setup_;
    const NvidiaFacts& nvidia_;
    Version cuda_;
    const Sources& sources_;
    const Supervision& supervision_;
    VendorFiles files_;
};

} // namespace

Json cudnnCheckParams(const Version& cuda, const Machine& machine) {
    QStringList condaFolders;
    for (const PythonInstall& python : machine.pythons) {
        if (python.isConda) {
            condaFolders.append(QFileInfo(python.interpreter).path() + "/Library/bin");
        }
    }
    return {{"cuda", cuda}, {"conda_folders", condaFolders}};
}

Result<> resolveNvidiaSteps(Plan& plan, const Setup& setup, const Sources& sources,
                            const ArtifactStore& store, const Supervision& supervision) {
    return NvidiaResolver(plan, setup, sources, store, supervision).run();
}

} // namespace gpuready
