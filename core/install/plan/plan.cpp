#include "core/install/plan/plan.h"

#include <algorithm>

namespace gpuready {

const Candidate* Component::findAcceptable(const BuildName& name) const {
    const auto found = std::ranges::find(acceptable, name, &Candidate::name);
    return found == acceptable.end() ? nullptr : &*found;
}

const Component& Plan::cudaLead() const {
    return *std::ranges::max_element(components, {}, [](const Component& it) {
        const bool needsCuda = it.usesCuda() && !it.bringsCuda;
        return std::tuple(it.usesCuda(), needsCuda, needsCuda ? it.build.cudnn : Version());
    });
}

Message Plan::whyCpu() const {
    for (const Component& component : components) {
        if (!component.whyCpu.isEmpty() && !component.isMeantForCpu) {
            return component.whyCpu;
        }
    }
    return main().whyCpu;
}

std::vector<BuildName> Plan::builds() const {
    std::vector<BuildName> names;
    names.reserve(components.size());
    for (const Component& component : components) {
        names.push_back(component.build.name());
    }
    return names;
}

QStringList Plan::pins() const {
    QStringList all;
    for (const Component& component : components) {
        all += component.build.pins;
    }
    return all;
}

QStringList Plan::softPins() const {
    QStringList all;
    for (const Component& component : components) {
        all += component.build.softPins;
    }
    all.removeDuplicates();
    return all;
}

Message Plan::headline() const {
    QStringList names;
    for (const Component& component : components) {
        QString name = component.title + ' ' + component.build.version.text();
        if (component.stack != component.framework) {
            name.prepend(component.stackTitle + " / ");
        }
        if (usesCuda() && !component.usesCuda()) {
            name += " (CPU)";
        }
        names.append(name);
    }
    if (usesCuda()) {
        return msg("%1 for the %2").with(names.join(" + "), gpus().join(", "));
    }
    return msg("%1 for the CPU").with(names.join(" + "));
}

bool Plan::hasOtherPackages() const {
    return !lines.empty() || std::ranges::any_of(components, [](const Component& it) {
        return it.build.needsSource;
    });
}

bool Plan::needsCompiler() const {
    return std::ranges::any_of(sources, [](const SourcePackage& it) {
        return it.facts.language != SourceFacts::Language::Python;
    });
}

void Plan::leaveOut(const LeftOut& item) {
    if (std::ranges::count(leftOut, item) == 0) {
        leftOut.push_back(item);
    }
    addNew(warnings, {item.why});
}

bool isAsGood(const Plan& plan, const Plan& usual) {
    if (plan.components.size() != usual.components.size()) {
        return false;
    }
    for (std::size_t at = 0; at < plan.components.size(); ++at) {
        if (plan.components[at].gpus.size() < usual.components[at].gpus.size()) {
            return false;
        }
    }
    return !plan.has<DriverStep>() || usual.has<DriverStep>();
}

Message atHandReason() {
    return msg("It is the newest suitable build that is available.");
}

} // namespace gpuready
