#include "core/install/plan/request.h"

#include "core/base/text/nearest.h"
#include "core/install/plan/project_pins.h"

#include <algorithm>

namespace gpuready {
namespace {

bool isOwnPackage(const Stack& stack, const QString& name) {
    return stack.ownPackages().contains(name);
}

/// 2.1 stands for every 2.1.x, and 1.7.0 for 1.7.0.post2 too.
Specifier seriesOf(const Version& version) {
    return Specifier::parse("==" + version.first(3).text() + ".*").value_or(Specifier());
}

void addFrameworkRequirement(Request& request, const Specifier& specifier) {
    const Version exact = specifier.exactVersion();
    if (exact.isEmpty()) {
        request.askedVersions.add(specifier);
        return;
    }
    // To pip, "==2.1" is 2.1.0 and nothing later.
    request.version = Version::of({exact[0], exact[1], exact[2]});
    request.askedVersions.add(seriesOf(request.version));
    request.preferredBuild = exact.localTag();
}

void addPackages(Request& request, const Answers& answers, const Catalog& catalog) {
    for (const Requirement& requirement : answers.packages) {
        const bool unconditional = requirement.marker.isEmpty();
        if (unconditional && isOwnPackage(*request.framework, requirement.name)) {
            addFrameworkRequirement(request, requirement.specifier);
        } else if (unconditional &&
                   request.framework->companionPackages().contains(requirement.name)) {
            request.companions[requirement.name].add(requirement.specifier);
        } else {
            request.requirements.append(requirement.text());
        }
        for (const Stack& other : catalog.stacks) {
            if (&other != request.framework && other.extends.isEmpty() &&
                isOwnPackage(other, requirement.name)) {
                request.warnings.push_back(
                    msg("%1 is installed as an ordinary package, and may not use the GPU. Give it "
                        "an environment of its own with --stack %2.")
                        .with(requirement.name, other.id));
            }
        }
    }
}

/// What an old release of a library needs without saying so, unless the answers cover it.
QStringList unstatedNeedsOf(const QString& library, const Answers& answers,
                            const Catalog& catalog) {
    std::vector<Requirement> asked = answers.packages;
    asked.push_back(Requirement::parse(library).value_or(Requirement()));
    const std::vector<Requirement> all = withUnstatedNeeds(asked, catalog);
    QStringList needs;
    for (std::size_t at = asked.size(); at < all.size(); ++at) {
        needs.append(all[at].text());
    }
    return needs;
}

} // namespace

QString stackNamedBy(const std::vector<Requirement>& packages, const Catalog& catalog) {
    QString framework;
    for (const Requirement& requirement : packages) {
        for (const Stack& stack : catalog.stacks) {
            if (isOwnPackage(stack, requirement.name) && !stack.extends.isEmpty()) {
                return stack.id;
            }
            if (framework.isEmpty() && (isOwnPackage(stack, requirement.name) ||
                                        stack.companionPackages().contains(requirement.name))) {
                framework = stack.id;
            }
        }
    }
    return framework;
}

Result<Request> makeRequest(const Answers& answers, const Catalog& catalog) {
    QString id = answers.stack.isEmpty() ? stackNamedBy(answers.packages, catalog) : answers.stack;
    id = id.isEmpty() ? catalog.defaultStack : id;
    const Stack* stack = catalog.findStack(id);
    if (stack == nullptr) {
        const auto byPackage = std::ranges::find(catalog.stacks, id, &Stack::package);
        return fail(Failure::Input, error_code::unknownStack,
                    msg("There is no stack named \"%1\".").with(id),
                    msg("The nearest is \"%1\". The stacks are: %2.")
                        .with(byPackage != catalog.stacks.end()
                                  ? byPackage->id
                                  : nearestWord(id, catalog.stackIds()),
                              catalog.stackIds().join(", ")));
    }
    Request request{.stack = stack,
                    .framework = &catalog.frameworkOf(*stack),
                    .versions = stack->frameworkVersions,
                    .cuda = answers.cuda.first(2),
                    .python = answers.python};
    const Version& version = answers.stackVersion;
    if (stack != request.framework) {
        const QString series = version.size() < 3 ? ".*" : "";
        const QString library =
            stack->package + (version.isEmpty() ? QString() : "==" + version.text() + series);
        request.requirements =
            QStringList(library) + stack->pins + unstatedNeedsOf(library, answers, catalog);
    } else if (!version.isEmpty()) {
        request.version = version.first(3);
        request.askedVersions.add(seriesOf(version));
        request.build = version.localTag();
    }
    addPackages(request, answers, catalog);
    request.versions.add(request.askedVersions);
    return request;
}

} // namespace gpuready
