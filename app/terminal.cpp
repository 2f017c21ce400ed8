#include "app/terminal.h"

#include "app/result_text.h"
#include "core/base/files/files.h"
#include "core/base/log.h"
#include "core/install/run/workspace.h"
#include "core/platform/console.h"
#include "core/platform/system.h"

#include <iostream>

namespace gpuready {

void Terminal::result(Json json, const QString& text) {
    note({});
    if (!logPath_.isEmpty()) {
        json["log"] = nativePath(logPath_);
    }
    // Windows PowerShell reads a pipe in the console's code page; escapes survive that.
    const bool asciiOnly = hostOs == OsFamily::Windows && !isTerminal(Stream::Output);
    writeTo(Stream::Output, json_ ? QString::fromUtf8(jsonDocument(json, asciiOnly)) : text);
    if (holdsOpen_ && isTerminal(Stream::Input)) {
        note(translated(msg("Press Enter to close this window.")));
        std::cin.get();
    }
}

void Terminal::live(const QString& text) const {
    writeTo(json_ ? Stream::Errors : Stream::Output, text);
}

void Terminal::addToFailure(Json fields, const QString& text) {
    addToFailure(std::move(fields));
    failureText_ = text;
}

void Terminal::failure(const Error& error) {
    logError(error);
    const QString cause = withoutPasswords(causeText(error));
    QString hint = translated(error.hint);
    if (error.offer) {
        hint += '\n' + offerText(*error.offer);
    }
    if (!json_ && !failureText_.isEmpty()) {
        failureText_ += cause + ' ' + hint + '\n';
    } else if (!json_) {
        note((error.isRestart() ? cause : translated(msg("Error: %1").with(cause))) + '\n' + hint +
             '\n');
        if (!logPath_.isEmpty() && !error.isRestart() && error.kind != Failure::Input &&
            error.kind != Failure::NoFit) {
            note(translated(msg("The log is %1").with(nativePath(logPath_))) + '\n');
        }
    }
    Json json{{"error", {{"code", error.code}, {"message", cause}, {"hint", hint}}}};
    if (!error.imports.empty()) {
        json["imports"] = error.imports;
    }
    json.update(failureFields_);
    result(json, failureText_);
}

void Terminal::progress(const Event& event) {
    if (const auto* transfer = std::get_if<TransferProgress>(&event)) {
        showTransfer(*transfer);
    } else if (const auto* step = std::get_if<StepStarted>(&event)) {
        note("> " + translated(step->title) + '\n');
    } else if (const auto* activity = std::get_if<Activity>(&event)) {
        note("  " + translated(activity->message) + '\n');
    } else if (const auto* warning = std::get_if<Warning>(&event)) {
        note(paragraph("! ", translated(warning->message)));
    }
}

void Terminal::note(const QString& text) {
    const std::scoped_lock lock(mutex_);
    if (transientWidth_ > 0) {
        writeTo(Stream::Errors, '\r' + QString(std::exchange(transientWidth_, 0), ' ') + '\r');
    }
    writeTo(Stream::Errors, text);
}

void Terminal::showTransfer(const TransferProgress& transfer) {
    constexpr qint64 millisecondsBetweenLogLines = 5000;
    const QString line = "  " + translated(transferMessage(transfer));
    const std::scoped_lock lock(mutex_);
    if (isTerminal(Stream::Errors)) {
        writeTo(Stream::Errors, '\r' + padded(line, transientWidth_));
        transientWidth_ = columnsOf(line);
    } else if (!sinceTransferLine_.isValid() || transfer.doneBytes == transfer.totalBytes ||
               sinceTransferLine_.hasExpired(millisecondsBetweenLogLines)) {
        writeTo(Stream::Errors, line + '\n');
        sinceTransferLine_.start();
    }
}

std::optional<bool> Terminal::confirm(const Message& question, bool usual) {
    if (!isTerminal(Stream::Input)) {
        return std::nullopt;
    }
    note(translated(question) + (usual ? " [Y/n] " : " [y/N] "));
    std::string line;
    if (!std::getline(std::cin, line)) {
        return false;
    }
    const QString reply = QString::fromStdString(line).trimmed().toLower();
    if (reply.isEmpty()) {
        return usual;
    }
    return reply == "y" || reply == "yes";
}

Result<> Terminal::requireConsent() {
    const auto agreed = confirm(msg("Go ahead?"));
    if (!agreed) {
        return fail(Failure::Input, error_code::confirmationNeeded,
                    msg("Nothing was changed, because there is no terminal to confirm it in."),
                    msg("Add --yes to go ahead."));
    }
    if (!*agreed) {
        return fail(Failure::Cancelled, error_code::cancelled, msg("Nothing was changed."),
                    msg("--help lists the other choices."));
    }
    return {};
}

Supervision Terminal::supervision() {
    return {[this](const Event& event) { progress(event); }, stopOnInterrupt()};
}

Result<> Terminal::startLog(const QString& command) {
    logPath_ = TRY(startLogAtHome(command));
    return {};
}

} // namespace gpuready
