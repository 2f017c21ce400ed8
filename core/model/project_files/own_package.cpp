#include "core/model/project_files/own_package.h"

#include "core/base/files/files.h"
#include "core/base/formats/documents.h"
#include "core/model/project/requirement_marker.h"
#include "core/model/project_files/package_names.h"
#include "core/model/project_files/poetry.h"
#include "core/model/project_files/project_tree.h"

#include <QDir>

#include <algorithm>

namespace gpuready {
namespace {

Result<> addDeclaredNeeds(Project& project, const DeclaredNeeds& needs) {
    for (const QString& file : needs.files) {
        // Only a file in the project is opened, whatever the description says.
        if (QDir::cleanPath(file).startsWith(project.folder + '/')) {
            TRY(addRequirementsFile(project, QDir::cleanPath(file)));
        } else {
            leaveOut(project, QFileInfo(file).fileName(), {needs.source},
                     msg("%1, line %2 is left out, because the file is outside the project: %3"));
        }
    }
    for (const QString& line : needs.lines) {
        TRY(addLine(project, line, {needs.source}));
    }
    return {};
}

/// Where uv and Poetry take each package from, if not from the default index.
class PackageSources {
public:
    PackageSources(const Json& pyproject, QString folder, QStringList extras)
        : tool_(valueAt(pyproject, {"tool"})), folder_(std::move(folder)),
          extras_(std::move(extras)) {
        for (const Json* table :
             {&valueAt(tool_, {"poetry", "dependencies"}), &valueAt(tool_, {"uv", "sources"})}) {
            for (const auto& [name, source] : table->items()) {
                sources_[normalisedPackageName(QString::fromStdString(name))] = &source;
            }
        }
    }

    /// One requirement, or one for each system where their sources differ.
    std::vector<Requirement> applied(const Requirement& requirement) {
        if (!requirement.address.isEmpty() || !sources_.contains(requirement.name)) {
            return {requirement};
        }
        Requirement onWindows = appliedOn(requirement, OsFamily::Windows);
        Requirement onLinux = appliedOn(requirement, OsFamily::Linux);
        if (onWindows.address == onLinux.address) {
            return {onWindows};
        }
        onWindows.marker = bothMarkers(requirement.marker, "sys_platform == 'win32'");
        onLinux.marker = bothMarkers(requirement.marker, "sys_platform != 'win32'");
        return {onWindows, onLinux};
    }

    /// An index that serves only named packages counts if one of those was asked for.
    [[nodiscard]] std::vector<ProjectIndex> indexes() const {
        std::vector<ProjectIndex> all;
        for (const Json* list :
             {&valueAt(tool_, {"uv", "index"}), &valueAt(tool_, {"poetry", "source"}),
              &valueAt(tool_, {"pdm", "source"})}) {
            for (const Json& index : *list) {
                const QString url = textIn(valueAt(index, {"url"}));
                const bool isExplicit = valueAt(index, {"explicit"}) == true ||
                                        textIn(valueAt(index, {"priority"})) == "explicit";
                if (!url.isEmpty() &&
                    (!isExplicit || usedIndexes_.contains(textIn(valueAt(index, {"name"}))))) {
                    all.push_back({placed(url), textIn(valueAt(index, {"format"})) == "flat"});
                }
            }
        }
        for (const QString key : {"index-url", "extra-index-url", "find-links"}) {
            for (const QString& url : textsIn(valueAt(tool_, {"uv", qPrintable(key)}))) {
                all.push_back({placed(url), key == "find-links"});
            }
        }
        return all;
    }

    QStringList unusable; ///< The packages whose source was not understood.

private:
    [[nodiscard]] QString placed(const QString& url) const {
        return url.contains("://") ? url : fileAddress(QDir(folder_).absoluteFilePath(url));
    }

    Requirement appliedOn(Requirement requirement, OsFamily os) {
        const Json& given = *sources_[requirement.name];
        for (const Json& source : given.is_array() ? given : Json::array({given})) {
            const QString extra = normalisedPackageName(textIn(valueAt(source, {"extra"})));
            const QString marker =
                textIn(valueAt(source, {"marker"})) + textIn(valueAt(source, {"markers"}));
            const QString platform = textIn(valueAt(source, {"platform"}));
            if ((!extra.isEmpty() && !extras_.contains(extra)) || source.contains("group") ||
                !markerHolds(marker, os, {}, extras_).value_or(true) ||
                (!platform.isEmpty() &&
                 platform != (os == OsFamily::Windows ? "win32" : "linux"))) {
                continue;
            }
            usedIndexes_ << textIn(valueAt(source, {"index"}))
                         << textIn(valueAt(source, {"source"}));
            takeAddress(requirement, source);
            break;
        }
        return requirement;
    }

    void takeAddress(Requirement& requirement, const Json& source) {
        const bool isMember = valueAt(source, {"workspace"}) == true;
        const QString address =
            isMember ? workspaceMember(requirement.name) : addressOfSource(source);
        if (const auto placed = Requirement::parseLine("-e " + address, folder_)) {
            requirement.address = placed->address;
            requirement.specifier = {};
            requirement.editable =
                placed->editable && (isMember || valueAt(source, {"editable"}) == true);
        } else if (isMember || !address.isEmpty()) {
            unusable.append(requirement.name);
        }
    }

    [[nodiscard]] QString workspaceMember(const QString& name) const {
        for (const QString& member : textsIn(valueAt(tool_, {"uv", "workspace", "members"}))) {
            const QFileInfo wildcard(QDir::cleanPath(folder_ + '/' + member));
            for (const QFileInfo& entry : entriesOf(wildcard.path())) {
                if (!QDir::match(wildcard.fileName(), entry.fileName())) {
                    continue;
                }
                PackageDescription package;
                if (readPyproject(entry.filePath() + "/pyproject.toml", package) &&
                    package.name == name) {
                    return fileAddress(entry.filePath());
                }
            }
        }
        return {};
    }

    const Json& tool_;
    QString folder_;
    QStringList extras_;
    QMap<QString, const Json*> sources_;
    QStringList usedIndexes_;
};

Result<> addUvSettings(Project& project, const Json& uv, const QString& path) {
    for (const QString& line : textsIn(valueAt(uv, {"constraint-dependencies"}))) {
        TRY(addLine(project, line, {.file = path, .role = LineRole::Constraint}));
    }
    for (const QString& line : textsIn(valueAt(uv, {"override-dependencies"}))) {
        TRY(addLine(project, line, {.file = path, .role = LineRole::Override}));
    }
    for (const QString& name : textsIn(valueAt(uv, {"no-binary-package"}))) {
        TRY(addLine(project, "--no-binary=" + name, {path}));
    }
    for (const QString& name : textsIn(valueAt(uv, {"no-build-package"}))) {
        TRY(addLine(project, "--only-binary=" + name, {path}));
    }
    if (textIn(valueAt(uv, {"prerelease"})) == "allow") {
        project.allowsPrereleases = true;
    }
    return {};
}

/// An extra may ask for further extras of the same package, which are added to the list.
Result<> addExtras(Project& project, const PackageDescription& package, QStringList& extras) {
    static const QRegularExpression forDevelopers(R"(\A(?:dev|test|doc|lint|quality))");
    extras.removeIf([](const QString& it) { return it.contains(forDevelopers); });
    for (qsizetype at = 0; at < extras.size(); ++at) {
        extras[at] = normalisedPackageName(extras[at]);
        TRY(addDeclaredNeeds(project, package.extras.value(extras[at])));
        std::erase_if(project.requirements, [&](const Requirement& it) {
            if (it.name.isEmpty() || it.name != package.name) {
                return false;
            }
            for (const QString& more : it.extras.mid(1, it.extras.size() - 2).split(',')) {
                if (!extras.contains(normalisedPackageName(more)) &&
                    !more.contains(forDevelopers)) {
                    extras.append(normalisedPackageName(more));
                }
            }
            return true;
        });
    }
    return {};
}

} // namespace

Result<> addOwnNeeds(Project& project, const PackageDescription& package,
                     const QStringList& extras) {
    Project own{.folder = project.folder, .filesRead = package.filesRead};
    QStringList allExtras = extras;
    TRY(addDeclaredNeeds(own, package.needs));
    TRY(addExtras(own, package, allExtras));
    const QString pyproject = project.folder + "/pyproject.toml";
    TRY(addUvSettings(own, valueAt(package.pyproject, {"tool", "uv"}), pyproject));

    PackageSources sources(package.pyproject, project.folder, allExtras);
    for (const Requirement& requirement : std::exchange(own.requirements, {})) {
        const std::vector<Requirement> applied = sources.applied(requirement);
        if (sources.unusable.contains(requirement.name)) {
            leaveOut(own, requirement.shownText(), {pyproject},
                     msg("%1, line %2 is left out, because its source was not found: %3"));
        } else {
            std::ranges::copy(applied, std::back_inserter(own.requirements));
        }
    }
    std::ranges::copy(sources.indexes(), std::back_inserter(own.indexes));
    if (const auto pythons = Specifier::parse(package.pythons)) {
        own.pythons.add(*pythons);
    } else {
        own.warnings.push_back(msg("The project's range of Pythons was not understood: %1")
                                   .with(shownLine(package.pythons)));
    }
    if (!package.needs.areAll) {
        own.warnings.push_back(
            msg("%1 may need more packages, which can be found only by running it.")
                .with(nativePath(package.needs.source)));
    }
    addPart(project, own);
    return {};
}

QString frameworkExtraOf(const PackageDescription& package) {
    static const QRegularExpression forCard(R"(\A(?:gpu|cuda[0-9-]*|cu[0-9]+|torch|pytorch)\z)");
    QString chosen;
    for (auto it = package.extras.begin(); it != package.extras.end(); ++it) {
        const bool namesFramework = std::ranges::any_of(it->lines, [](const QString& line) {
            const QString name = packageNamedIn(line);
            return packageNames().frameworkOf(name) != nullptr;
        });
        if (namesFramework && it.key().contains(forCard)) {
            chosen = it.key();
        }
    }
    return chosen;
}

} // namespace gpuready
