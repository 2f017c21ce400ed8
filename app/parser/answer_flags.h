// The flags that name an answer file and override its answers.
#pragma once

#include "app/parser/flags.h"
#include "core/base/json/json.h"
#include "core/model/answers/answers.h"

namespace gpuready {

struct AnswerFlags {
    QString answersFile;
    Json overrides = Json::object(); ///< By the key of the answer.
    std::optional<QString> course;
    bool fromDownloads = false;
    QString catalogFile;

    /// All of them, with --answers and --catalog.
    void declare(Flags flags);
    /// Only --stack. `type` stands for its value in the help.
    void declareStack(Flags flags, const char* type);
    /// Only --name, for choosing among the environments of --answers.
    void declareName(Flags flags);
    /// Only --from.
    void declareFrom(Flags flags);
    /// Only --mirror and --index-url.
    void declareMirror(Flags flags);

    /// Each environment of the answer file, if any, with the flags laid over it. Of several,
    /// --name picks one.
    [[nodiscard]] Result<std::vector<Answers>> environments() const;
    /// The same, for a command that takes one.
    [[nodiscard]] Result<Answers> answers() const;
};

} // namespace gpuready
