// Reads and sets a framework's variables inside one environment.
#pragma once

#include "core/journal/journal.h"
#include "core/model/answers/tuning.h"
#include "core/python/environment/environment.h"
#include "core/system/tuning/tweak_state.h"

// A framework's variables are set by the environment's own interpreter as it starts, so they hold
// in every editor and never reach another environment.

namespace gpuready {

/// Name → value.
[[nodiscard]] QMap<QString, QString> variablesOf(const PythonEnvironment& environment);
struct VariableReader {
    QString package;
    Version version;
};

/// The installed package that reads the variable.
[[nodiscard]] std::optional<VariableReader> readerOf(const VariableRule& rule,
                                                     const QMap<QString, QString>& installed);
/// An empty `value` is "unset".
[[nodiscard]] TweakState variableState(const VariableRule& rule, const QString& value,
                                       const PythonEnvironment& environment);
[[nodiscard]] Result<> setVariable(Journal& journal, const PythonEnvironment& environment,
                                   const QString& name, const QString& value);

} // namespace gpuready
