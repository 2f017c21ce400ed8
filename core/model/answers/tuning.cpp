#include "core/model/answers/tuning.h"

#include "core/base/json/json_reader.h"
#include "core/base/text/nearest.h"
#include "core/model/catalog/stack_facts.h"

#include <algorithm>

namespace gpuready {
namespace {

QRegularExpression wholeTextPattern(const JsonReader& pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern.text()));
}

VariableRule readVariableRule(const JsonReader& row) {
    VariableRule rule{row["name"].text(), wholeTextPattern(row["packages"]),
                      row["recommended"].text(), Message{row["about"].text()},
                      row["is_list"].flag()};
    for (const JsonReader& value : row["values"].items()) {
        rule.values.push_back({wholeTextPattern(value["pattern"]), value["since"].version(),
                               Message{value["on_windows"]["warning"].text()}});
    }
    return rule;
}

std::vector<VariableRule> readVariableRules() {
    std::vector<VariableRule> rules;
    for (const auto& [stack, file] : factsOfEachStack("tuning.json")) {
        for (const JsonReader& row : JsonReader(file)["variables"].items()) {
            rules.push_back(readVariableRule(row));
        }
    }
    return rules;
}

Failed unknownTuningChoice(const QString& name) {
    QStringList known = windowsTweaks();
    std::ranges::transform(variableRules(), std::back_inserter(known), &VariableRule::name);
    return fail(Failure::Input, error_code::unknownTuning,
                msg("\"%1\" is not something that GPU Ready tunes.").with(name.left(80)),
                msg("The nearest is \"%1\". \"gpuready tune\" lists them all.")
                    .with(nearestWord(name, known)));
}

} // namespace

std::optional<std::vector<VariableRule::Value>> VariableRule::valuesIn(const QString& text) const {
    std::vector<Value> found;
    const QStringList parts = isList ? text.split(',') : QStringList(text);
    for (const QString& part : parts) {
        const auto value = std::ranges::find_if(
            values, [&](const Value& it) { return part.contains(it.pattern); });
        if (value == values.end()) {
            return std::nullopt;
        }
        found.push_back(*value);
    }
    return found;
}

const std::vector<VariableRule>& variableRules() {
    static const std::vector<VariableRule> rules = readVariableRules();
    return rules;
}

const VariableRule* variableRuleOf(const QString& choice) {
    const auto& rules = variableRules();
    const auto found = std::ranges::find(rules, choice.section('=', 0, 0), &VariableRule::name);
    return found == rules.end() ? nullptr : &*found;
}

Result<QString> checkedTuningChoice(const QString& typed) {
    // Guides are pasted with their quotes, spaces and full-width signs.
    static const QRegularExpression noise(R"([\s"'\x{2018}-\x{201d}])");
    const QString text = typed.normalized(QString::NormalizationForm_KC).remove(noise);
    if (QString setting = text.toLower().replace('_', '-'); windowsTweaks().contains(setting)) {
        return setting;
    }
    const QString name = text.section('=', 0, 0);
    const VariableRule* rule = variableRuleOf(name.toUpper());
    if (rule == nullptr) {
        return unknownTuningChoice(name);
    }
    if (!text.contains('=')) {
        return fail(Failure::Input, error_code::badVariable,
                    msg("%1 needs a value, written as NAME=VALUE.").with(rule->name), rule->about);
    }
    const QString value = text.section('=', 1);
    for (const QString& spelling : {value, value.toLower()}) {
        if (spelling.isEmpty() || rule->valuesIn(spelling)) {
            return rule->name + '=' + spelling;
        }
    }
    return fail(Failure::Input, error_code::badVariable,
                msg("%1 cannot be \"%2\".").with(rule->name, value.left(200)), rule->about);
}

Result<> addTuningChoice(QStringList& choices, const QString& typed) {
    const QString choice = TRY(checkedTuningChoice(typed));
    choices.removeIf(
        [&](const QString& it) { return it.section('=', 0, 0) == choice.section('=', 0, 0); });
    choices.append(choice);
    return {};
}

} // namespace gpuready
