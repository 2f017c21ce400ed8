#include "core/model/project_files/conda_files.h"

#include "core/base/files/files.h"
#include "core/base/formats/documents.h"
#include "core/model/project_files/package_names.h"
#include "core/model/project_files/poetry.h"

namespace gpuready {
namespace {

struct CondaSpec {
    QString name; ///< Normalised.
    QString versions;
    QString build;
};

std::optional<CondaSpec> condaSpecOf(const QString& text) {
    static const QRegularExpression spaceInRange(R"((?<=[<>=,|])\s+|\s+(?=[<>=!~,|]))");
    static const QRegularExpression pattern(
        R"(\A(?:\S*::)?([\w.+-]++)\s*((?:[<>=!~]*+[\w.*+!]++[,|]?+)*+)(?:[=\s]\s*([\w.*+]+))?\z)");
    const auto match = pattern.match(text.left(1000).trimmed().remove(spaceInRange));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    // "=1.2=build" is one version and a build, though both start as a clause does.
    static const QRegularExpression buildAfterVersion(R"((?<=[\w*])=(?=[\w*]))");
    const QStringList parts = match.captured(2).split(buildAfterVersion);
    return CondaSpec{normalisedPackageName(match.captured(1)), parts.first(),
                     parts.value(1, match.captured(3))};
}

/// `hasLongerVersions` is for a package such as OpenCV, whose 4.5.3 is 4.5.3.56 on the index.
std::optional<Specifier> specifierOfConda(const QString& versions, bool hasLongerVersions) {
    static const QRegularExpression single(R"(\A(=?=?)([0-9]+(?:\.[0-9]+)*)(\.?\*)?\z)");
    const auto match = single.match(versions);
    if (!match.hasMatch()) {
        return Specifier::parse(pipRangeOf(versions));
    }
    const bool isWhole = match.captured(1) == "==" || match.captured(2).count('.') > 1;
    const bool isSeries = hasLongerVersions || match.capturedLength(3) > 0 || !isWhole;
    return Specifier::parse("==" + match.captured(2) + (isSeries ? ".*" : ""));
}

void noteCondaCuda(Project& project, const CondaSpec& spec) {
    static const QStringList nvccs{"cudatoolkit-dev", "cuda-nvcc",     "cuda-toolkit",
                                   "cuda-compiler",   "nvcc-linux-64", "nvcc-win-64"};
    static const QStringList cudas{"cudatoolkit", "pytorch-cuda", "cuda-version", "cuda"};
    static const QRegularExpression inVersion(R"(\A=*([0-9]{1,2})\.([0-9]))");
    static const QRegularExpression inBuild(R"(cuda([0-9]{1,2})\.?([0-9])(?![0-9]))");
    project.asksForNvcc = project.asksForNvcc || nvccs.contains(spec.name);
    const bool namesCuda = cudas.contains(spec.name) || nvccs.contains(spec.name);
    const auto match = namesCuda ? inVersion.match(spec.versions) : inBuild.match(spec.build);
    if (match.hasMatch() && (project.preferredCuda.isEmpty() || spec.name == "pytorch-cuda")) {
        project.preferredCuda = Version::of({match.captured(1).toInt(), match.captured(2).toInt()});
    }
}

bool isSystemPackage(const CondaSpec& spec) {
    const PackageNames& names = packageNames();
    if (names.condaRenamed.contains(spec.name) || names.frameworkOf(spec.name) != nullptr ||
        spec.build.startsWith("pypi")) {
        return false;
    }
    // The build string of each of Python's packages has "py" in it. Old ones are just a number.
    static const QRegularExpression withoutPython(R"(\A(?!.*py)[\w.]*h[0-9a-f]{7}_)");
    return spec.name.contains(names.condaSystem) || spec.build.contains(withoutPython);
}

/// Gives whether its versions were understood.
bool addCondaPackage(Project& project, const CondaSpec& spec) {
    const PackageNames& names = packageNames();
    const QString name = names.condaRenamed.value(spec.name, spec.name);
    const auto specifier =
        specifierOfConda(spec.versions, name != spec.name && name.startsWith("opencv"));
    if (!specifier || !Requirement::parse(name)) {
        return false;
    }
    if (name == "python") {
        notePython(project, *specifier);
        return true;
    }
    project.requirements.push_back({.name = name, .specifier = *specifier});
    if (names.frameworkOf(name) == nullptr) {
        project.guessedNames.append(name);
    }
    return true;
}

LeftOut systemPackagesLeftOut(const QStringList& names) {
    constexpr qsizetype mostNamed = 8;
    const QString some =
        names.mid(0, mostNamed).join(", ") + (names.size() > mostNamed ? ", …" : "");
    return {names.join(", "),
            msg("conda's system libraries are left out, because pip's packages bring their own: %1")
                .with(some)};
}

/// An item that is no text is shown as it is, and then not understood.
QString textOfItem(const Json& item) {
    return item.is_structured() ? QString::fromUtf8(jsonLine(item)).trimmed() : textIn(item);
}

Result<> addPipItems(Project& project, const Json& items, const DecodedFile& file,
                     const QString& path) {
    for (const Json& item : items) {
        const QString line = textOfItem(item);
        if (file.hasBadBytes) {
            TRY(file.requireReadable(line,
                                     file.text.left(file.text.indexOf(line)).count('\n') + 1));
        }
        TRY(addLine(project, line, {path}));
    }
    return {};
}

/// A line of `conda list --explicit` is an address that ends in "name-version-build.conda".
QString specOfListed(const QString& line) {
    static const QRegularExpression file(R"(/([^/]+)-([^/-]+)-([^/-]+)\.(?:conda|tar\.bz2))");
    if (const auto match = file.match(line.left(1000)); match.hasMatch()) {
        return match.capturedTexts().mid(1).join('=');
    }
    return line.simplified().section(' ', 0, 2).replace(' ', '=');
}

} // namespace

void addCondaSpecs(Project& project, const QStringList& specs) {
    // Every environment has pip, and the others only choose the framework's build.
    static const QStringList settled{"pip",          "cudatoolkit",  "cudatoolkit-dev",
                                     "pytorch-cuda", "cuda-version", "cuda-nvcc"};
    QStringList system;
    for (const QString& text : specs) {
        const auto spec = condaSpecOf(text);
        if (spec) {
            noteCondaCuda(project, *spec);
        }
        const QString shown = shownLine(text);
        if (spec && settled.contains(spec->name)) {
            continue;
        }
        if (spec && packageNames().condaPrograms.contains(spec->name) &&
            !spec->build.startsWith("pypi")) {
            project.leftOut.push_back(
                {shown, msg("%1 is left out, because it is a program and not a Python package. "
                            "Install it yourself if the project needs it.")
                            .with(spec->name)});
        } else if (spec && spec->name != "python" && isSystemPackage(*spec)) {
            system.append(spec->name);
        } else if (!spec || !addCondaPackage(project, *spec)) {
            project.leftOut.push_back(
                {shown, msg("%1 is left out, because it cannot be written as a pip requirement.")
                            .with(shown)});
        }
    }
    if (!system.isEmpty()) {
        project.leftOut.push_back(systemPackagesLeftOut(system));
    }
}

Result<> addEnvironmentYml(Project& project, const QString& path) {
    const DecodedFile file = TRY(openProjectFile(project, path));
    const Json document = TRY(parseYaml(file));
    Project byConda;
    Project byPip{.folder = project.folder};
    QStringList specs;
    for (const Json& item : valueAt(document, {"dependencies"})) {
        if (item.contains("pip")) {
            TRY(addPipItems(byPip, item["pip"], file, path));
        } else if (!item.is_null()) {
            specs.append(textOfItem(item));
        }
    }
    TRY(requireFewRequirements(specs.size(), path));
    addCondaSpecs(byConda, specs);
    // conda runs pip last, so pip's version is the one that stays. A bare name changes nothing.
    for (const Requirement& later : byPip.requirements) {
        if (!later.specifier.isEmpty() || !later.address.isEmpty()) {
            std::erase_if(byConda.requirements,
                          [&](const Requirement& it) { return it.name == later.name; });
            byConda.guessedNames.removeAll(later.name);
        }
    }
    addPart(project, byConda);
    addPart(project, byPip);
    return {};
}

bool isPackageListing(const QString& text) {
    static const QRegularExpression sign(
        R"((?m)^(?:@EXPLICIT|# +Name +Version +Build|Package +Version\b|# \$ conda create |)"
        R"([\w.-]++=[0-9][\w.+!]*+=[\w.]++ *$))");
    static const QRegularExpression condaPin(R"((?m)^[\w.-]++=[0-9][\w.*]*+ *$)");
    return text.contains(sign) || (!text.contains("==") && text.count(condaPin) > 1);
}

Result<> addPackageListing(Project& project, const QString& path) {
    static const QRegularExpression heading(R"(\A(?:[#@]|-{3}|Package\s+Version|\z))");
    static const QRegularExpression pipHeading(R"((?m)^Package +Version\b)");
    const DecodedFile file = TRY(openProjectFile(project, path));
    const bool isPips = file.text.contains(pipHeading);
    QStringList specs;
    qsizetype number = 0;
    for (const QString& line : file.text.split('\n')) {
        ++number;
        const QStringList columns = line.simplified().split(' ');
        if (line.trimmed().contains(heading)) {
            continue;
        }
        if (isPips) {
            TRY(addLine(project, columns.mid(0, 2).join("=="), {path, number}));
        } else {
            specs.append(specOfListed(line));
        }
    }
    TRY(requireFewRequirements(specs.size(), path));
    addCondaSpecs(project, specs);
    return {};
}

} // namespace gpuready
