// The Windows settings and framework variables that may be tuned.
#pragma once

#include "core/base/error.h"

#include <QRegularExpression>

// A choice is the name of a Windows setting, or NAME=VALUE for a framework's
// variable, where no value unsets it.

namespace gpuready {

namespace tweak {
inline constexpr const char* pageFile = "page-file";
inline constexpr const char* powerPlan = "power-plan";
inline constexpr const char* gpuPreference = "gpu-preference";
inline constexpr const char* longPaths = "long-paths";
inline constexpr const char* schedulingOff = "gpu-scheduling-off";
} // namespace tweak

[[nodiscard]] inline QStringList windowsTweaks() {
    return {tweak::pageFile, tweak::powerPlan, tweak::gpuPreference, tweak::longPaths,
            tweak::schedulingOff};
}

/// The elevated worker makes these, and no others.
[[nodiscard]] inline bool isMachineWideTweak(const QString& choice) {
    return choice == tweak::pageFile || choice == tweak::longPaths ||
           choice == tweak::schedulingOff;
}

[[nodiscard]] inline bool tweakNeedsRestart(const QString& choice) {
    return choice == tweak::pageFile || choice == tweak::schedulingOff;
}

[[nodiscard]] inline Message windowsSettingOnLinux(const QString& choice) {
    return msg("\"%1\" is a setting of Windows, and does nothing on Linux.").with(choice);
}

struct VariableRule {
    struct Value {
        QRegularExpression pattern;
        Version since; ///< An older framework refuses to start with it.
        Message warningOnWindows;
    };

    QString name;
    QRegularExpression packages; ///< Those that read it.
    QString recommended;         ///< Empty where it is best left unset.
    Message about;               ///< What it does, and what it takes.
    bool isList = false;
    std::vector<Value> values;

    /// One for each part of `text`. Nothing if any part is not allowed.
    [[nodiscard]] std::optional<std::vector<Value>> valuesIn(const QString& text) const;
};

[[nodiscard]] const std::vector<VariableRule>& variableRules();
/// Null unless the choice is about a variable that has a rule.
[[nodiscard]] const VariableRule* variableRuleOf(const QString& choice);

/// The choice as the program spells it, or why it cannot be made.
[[nodiscard]] Result<QString> checkedTuningChoice(const QString& typed);
/// It takes the place of an earlier choice about the same thing.
[[nodiscard]] Result<> addTuningChoice(QStringList& choices, const QString& typed);

} // namespace gpuready
