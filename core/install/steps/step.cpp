#include "core/install/steps/step.h"

#include <QMap>

namespace gpuready {
namespace {

// In the order of the enumeration.
const QStringList stageNames{"driver", "cuda", "cudnn", "python", "wheel", "tuning", "verify"};

template <typename Kind> std::vector<Artifact> filesOfKind(const Kind& kind) {
    if constexpr (requires { &Kind::files; }) {
        return kind.files();
    }
    return {};
}

/// What must be found from a kind's name, as a journal has it.
struct KindByName {
    StepAction (*read)(const Json& params) = nullptr;
    Result<> (*undo)(const Json& change, UndoContext& context) = nullptr;
};

template <typename Kind> KindByName entryFor() {
    KindByName entry{[](const Json& params) -> StepAction { return Kind::fromJson(params); }};
    if constexpr (requires { &Kind::undo; }) {
        entry.undo = &Kind::undo;
    }
    return entry;
}

template <typename... Kinds>
QMap<QString, KindByName> tableOf(const std::variant<Kinds...>& /*any*/) {
    return {{Kinds::traits.name, entryFor<Kinds>()}...};
}

const QMap<QString, KindByName>& stepKinds() {
    static const QMap<QString, KindByName> kinds = tableOf(StepAction());
    return kinds;
}

} // namespace

QString stageName(Stage stage) {
    return stageNames.value(static_cast<qsizetype>(stage));
}

StepTraits Step::traits() const {
    return std::visit([]<typename Kind>(const Kind&) { return Kind::traits; }, action);
}

Json Step::params() const {
    return std::visit([](const auto& it) { return it.toJson(); }, action);
}

bool Step::isDone(const Look& look) const {
    return std::visit([&](const auto& it) { return it.isDone(look); }, action);
}

std::vector<Artifact> Step::files() const {
    return std::visit([](const auto& it) { return filesOfKind(it); }, action);
}

Result<> Step::apply(StepContext& context) const {
    return std::visit([&](const auto& it) { return it.apply(context); }, action);
}

Message Step::titleWithRights() const {
    return needsAdmin ? msg("%1 (as administrator)").with(translated(title)) : title;
}

Step idleStep(const QString& id, Stage stage, Message title, Message reason) {
    return {id, stage, std::move(title), std::move(reason)};
}

Step workStep(StepAction action, Stage stage, Message title, Message reason) {
    Step step{.stage = stage,
              .title = std::move(title),
              .reason = std::move(reason),
              .action = std::move(action)};
    step.id = step.kind();
    return step;
}

Step adminStep(StepAction action, Stage stage, Message title, Message reason) {
    Step step = workStep(std::move(action), stage, std::move(title), std::move(reason));
    step.needsAdmin = true;
    return step;
}

void makeIdsUnique(std::vector<Step>& steps) {
    QMap<QString, int> uses;
    for (Step& step : steps) {
        if (const int number = ++uses[step.id]; number > 1) {
            step.id += '-' + QString::number(number);
        }
    }
}

std::optional<Result<>> undoAsKind(const QString& kind, const Json& change, UndoContext& context) {
    const auto found = stepKinds().find(kind);
    if (found == stepKinds().end() || found->undo == nullptr) {
        return std::nullopt;
    }
    return found->undo(change, context);
}

void to_json(Json& json, const Step& step) {
    json = {{"id", step.id},          {"kind", step.kind()},   {"stage", stageName(step.stage)},
            {"title", step.title},    {"reason", step.reason}, {"needs_admin", step.needsAdmin},
            {"params", step.params()}};
}

void from_json(const Json& json, Step& step) {
    const auto kind = stepKinds().find(json.at("kind").get<QString>());
    if (kind == stepKinds().end()) {
        constexpr int otherErrorId = 501;
        throw Json::other_error::create(otherErrorId, "unknown kind of step", &json);
    }
    const auto stage = stageNames.indexOf(json.at("stage").get<QString>());
    step = {.id = json.at("id").get<QString>(),
            .stage = static_cast<Stage>(std::max<qsizetype>(stage, 0)),
            .title = json.at("title").get<Message>(),
            .reason = json.at("reason").get<Message>(),
            .needsAdmin = json.at("needs_admin").get<bool>(),
            .action = kind->read(json.at("params"))};
}

} // namespace gpuready
