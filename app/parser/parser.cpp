#include "app/parser/parser.h"

#include "core/base/text/address.h"
#include "core/base/text/language.h"
#include "core/base/text/secrets.h"

#include <CLI/CLI.hpp>

#include <ranges>

namespace gpuready {
namespace {

std::string helpFor(const Message& text) {
    return translated(text).toStdString();
}

/// A sub-command inherits its help flag, but not that flag's heading.
void groupHelpFlags(CLI::App& app) {
    app.get_help_ptr()->group(helpFor(msg("Options")));
    for (CLI::App* command : app.get_subcommands({})) {
        groupHelpFlags(*command);
    }
}

/// The parser's complaints quote the arguments that it did not expect.
QString withoutSecretsOf(const QStringList& arguments, QString complaint) {
    for (const QString& argument : arguments) {
        complaint.replace(argument, shownAddress(argument));
    }
    QStringList secrets = secretsInCommand(arguments);
    secrets.removeAll(QString());
    return withEachMasked(complaint, secrets);
}

} // namespace

void useLanguageIn(const QStringList& arguments) {
    QString language;
    for (qsizetype at = 0; at < arguments.size(); ++at) {
        if (arguments[at] == "--lang") {
            language = arguments.value(at + 1);
        } else if (arguments[at].startsWith("--lang=")) {
            language = arguments[at].section('=', 1);
        }
    }
    useLanguage(language);
}

Parser::Parser(const char* program, const Message& description)
    : app_(std::make_unique<CLI::App>(helpFor(description), program)) {
    // On Windows, CLI11 would otherwise read "/home/me/env" as a flag.
    app_->allow_windows_style_options(false);
    app_->option_defaults()->group(helpFor(msg("Options")));
    app_->set_help_flag("-h,--help", helpFor(msg("Shows this help")));
    app_->group(helpFor(msg("Commands")));
    app_->get_formatter()->label("Usage", helpFor(msg("Usage")));
    app_->get_formatter()->label("Positionals", helpFor(msg("Arguments")));
    app_->get_formatter()->label("REQUIRED", helpFor(msg("(required)")));
}

Parser::~Parser() = default;

void Parser::expectOneCommand() {
    app_->fallthrough();
    app_->require_subcommand(0, 1);
}

void Parser::addVersionFlag() {
    app_->set_version_flag("--version", "gpuready " GPUREADY_VERSION,
                           helpFor(msg("Shows the version")));
}

void Parser::addJsonFlag() {
    app_->add_flag("--json")->description(
        helpFor(msg("Prints one JSON document, also on failure")));
}

void Parser::addLanguageFlag() {
    app_->add_option("--lang")
        ->description(helpFor(msg("Overrides the system's language")))
        ->type_name("en|zh-CN")
        ->check(CLI::IsMember({"en", "zh-CN"}, CLI::ignore_case).description(""));
}

Result<QString> Parser::parse(const QStringList& arguments) {
    groupHelpFlags(*app_);
    std::vector<std::string> reversed;
    for (const QString& argument : std::views::reverse(arguments)) {
        reversed.push_back(argument.toStdString());
    }
    try {
        app_->parse(reversed);
    } catch (const CLI::CallForVersion& version) {
        return QString::fromUtf8(version.what()) + '\n';
    } catch (const CLI::CallForHelp&) {
        return help();
    } catch (const CLI::ParseError& problem) {
        std::string name = app_->get_name();
        if (const auto given = app_->get_subcommands(); !given.empty()) {
            name += ' ' + given.front()->get_name();
        }
        return fail(Failure::Input, error_code::badArgument,
                    verbatim(withoutSecretsOf(arguments, QString::fromUtf8(problem.what()))),
                    msg("\"%1 --help\" lists what it takes.").with(QString::fromStdString(name)));
    }
    return QString();
}

QString Parser::help() const {
    return QString::fromStdString(app_->help());
}

} // namespace gpuready
