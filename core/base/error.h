// Errors, and the Result and TRY that pass them on.
#pragma once

#include "core/base/error_codes.h"
#include "core/base/text/message.h"

#include <tl/expected.hpp>

#include <cstdint>
#include <vector>

namespace gpuready {

/// The kinds of failure that have an exit code of their own.
enum class Failure : std::uint8_t {
    Step,
    Input,
    NoFit,
    Verification,
    Cancelled,
    Busy,
    RestartNeeded,
    RestartStarted
};

/// Other answers that would get past an error. A face may ask, and run again with them.
struct Offer {
    Message proposal;
    QList<std::pair<QString, QString>> answers; ///< Key and value, as flags give them.

    /// "--cuda-scope environment"
    [[nodiscard]] QString flags() const {
        QStringList words;
        for (const auto& [key, value] : answers) {
            words << "--" + QString(key).replace('_', '-') << value;
        }
        words.removeAll("true"); // A switch takes no value.
        return words.join(' ');
    }
};

struct FailedDownload {
    QString fileName;
    int lastStatus = 0; ///< Of the last mirror; 0 if it did not answer.
};

/// One module that was imported to prove a project.
struct TriedImport {
    QString module;
    QString package;      ///< The installed one that has it, if any has.
    QString script;       ///< The project's script that imports it, if any does.
    QString problem;      ///< Python's own words. Empty if it imports.
    QStringList places;   ///< The end of the traceback.
    QStringList suspects; ///< The packages that the traceback passes through or names.
    bool isNeeded = true; ///< Otherwise a problem is only reported.

    [[nodiscard]] bool isFailure() const { return isNeeded && !problem.isEmpty(); }
};

struct Error {
    Failure kind = Failure::Step;
    QString code;    ///< Stable, for scripts.
    Message message; ///< The cause.
    Message hint;    ///< The next step.
    std::vector<Message> details;
    std::optional<Offer> offer;
    std::optional<FailedDownload> download; ///< Set if no mirror gave a file.
    std::vector<TriedImport> imports;       ///< All that were tried, if one of them failed.

    /// Nothing went wrong: the run continues after Windows has restarted.
    [[nodiscard]] bool isRestart() const {
        return kind == Failure::RestartNeeded || kind == Failure::RestartStarted;
    }
};

template <typename T = void> using Result = tl::expected<T, Error>;
using Failed = tl::unexpected<Error>;

[[nodiscard]] inline Failed fail(Failure kind, QString code, Message message, Message hint,
                                 std::vector<Message> details = {}) {
    return Failed(
        Error{kind, std::move(code), std::move(message), std::move(hint), std::move(details)});
}

[[nodiscard]] inline Failed withOffer(Failed failed, Offer offer) {
    failed.value().offer = std::move(offer);
    return failed;
}

[[nodiscard]] inline Failed cancelled() {
    return fail(Failure::Cancelled, error_code::cancelled,
                msg("Stopped before the work was finished."),
                msg("Run it again to continue where it stopped."));
}

/// The message with its details below it. For faces and the log.
[[nodiscard]] inline QString causeText(const Error& error) {
    QString text = translated(error.message);
    for (const Message& detail : error.details) {
        text += "\n  " + translated(detail).replace('\n', "\n  ");
    }
    return text;
}

template <typename T> T valueOf(Result<T>&& result) {
    return *std::move(result);
}
inline void valueOf(Result<void>&& /*result*/) {}

} // namespace gpuready

/// Gives a Result's value, or returns its error from the enclosing function.
#define TRY(...)                                                                                   \
    __extension__({                                                                                \
        auto tried = (__VA_ARGS__);                                                                \
        if (!tried) {                                                                              \
            return ::gpuready::Failed(std::move(tried).error());                                   \
        }                                                                                          \
        ::gpuready::valueOf(std::move(tried));                                                     \
    })
