#include "core/install/resolve/vendor_files.h"
#include "core/model/machine/find_toolkits.h"
#include "core/system/nvidia/cudnn_archive.h"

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
        : plan_(plan), setup_(setup), nvidia_(setup.catalog.nvidia),
          cuda_(plan.cudaLead().build.cuda), sources_(sources), supervision_(supervision),
          files_(setup, sources, store, supervision) {}

    Result<> run() {
        for (Step& step : plan_.steps) {
            if (step.is<DriverStep>()) {
                TRY(resolveDriver(step));
            } else if (auto* toolkit = step.as<ToolkitStep>()) {
                toolkit->installer = TRY(toolkitInstaller());
            } else if (auto* cudnn = step.as<CudnnStep>()) {
                TRY(resolveCudnn(*cudnn));
            }
        }
        files_.warnOfUnused();
        return {};
    }

private:
    VendorInstaller installerOf(const Download& download, const QUrl& page) const {
        return {download.artifact, download.version, page.toString(QUrl::FullyEncoded),
                nvidia_.installerPatience.count()};
    }

    Result<> resolveDriver(Step& step) {
        const auto download = TRY(chooseDriver(setup_, plan_, sources_, files_, supervision_.stop));
        if (!download) {
            supervision_.report(Warning{msg("No driver newer than %1 was found, so it stays.")
                                            .with(setup_.machine.driver)});
            step.action = NothingStep();
            // Unless it was asked for, hiding updates is planned only to protect a new driver.
            for (Step& other : plan_.steps) {
                if (other.is<HideUpdatesStep>() && !setup_.answers().hideDriverUpdates) {
                    other.action = NothingStep();
                }
            }
            return {};
        }
        step.title = msg("Install NVIDIA driver %1").with(download->version);
        auto& driver = std::get<DriverStep>(step.action);
        driver.installer = installerOf(*download, setup_.catalog.driverPage);
        if (setup_.answers().driver == Answers::Driver::Latest) {
            driver.minimum = download->version;
        }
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

    Result<VendorInstaller> toolkitInstaller() {
        auto known = setup_.catalog.downloadsOf(software::toolkit, OsFamily::Windows);
        std::erase_if(known, [&](const Download& it) { return !it.version.startsWith(cuda_); });
        std::ranges::stable_sort(known, std::greater(), &Download::version);
        const auto recognise = [&](const QString& name, const QString&) {
            // A patch is named like a whole installer, but has no driver's number or "windows".
            const Version version =
                versionInName(name, R"(^cuda_([0-9.]+)_(?!win10\.exe).*\.exe$)");
            return version.startsWith(cuda_) ? version : Version();
        };
        return installerOf(
            TRY(choose(known, recognise, "CUDA Toolkit " + cuda_.text(), nvidia_.toolkitPage)),
            nvidia_.toolkitPage);
    }

    Result<Download> cudnnArchive(const Version& wanted) {
        auto known = setup_.catalog.downloadsOf(software::cudnn, OsFamily::Windows);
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

    Result<> resolveCudnn(CudnnStep& step) {
        Version cudnn = toolkitAmong(setup_.machine.toolkits, cuda_).value_or(CudaToolkit()).cudnn;
        if (!cudnnServes(cudnn, step.minimum)) {
            const Download archive = TRY(cudnnArchive(step.minimum));
            step.archive = archive.artifact;
            cudnn = archive.version;
        }
        if (const auto zlib = setup_.catalog.zlibFor(cudnn)) {
            const auto unrecognisable = [](const QString&, const QString&) { return Version(); };
            step.zlib = TRY(choose({*zlib}, unrecognisable, {}, {})).artifact;
        }
        return {};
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

Result<> resolveNvidiaSteps(Plan& plan, const Setup& setup, const Sources& sources,
                            const ArtifactStore& store, const Supervision& supervision) {
    return NvidiaResolver(plan, setup, sources, store, supervision).run();
}

} // namespace gpuready
