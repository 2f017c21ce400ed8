#include "app/arguments/flags.h"

#include <algorithm>

namespace gpuready {

std::string helpFor(const Message& text) {
    return translated(text).toStdString();
}

CLI::App* addCommand(CLI::App& parent, CommandLine& line, const char* name, const Message& help) {
    const QString command = parent.get_parent() == nullptr
                                ? QString(name)
                                : QString::fromStdString(parent.get_name()) + ' ' + name;
    return parent.add_subcommand(name, helpFor(help))->callback([&line, command] {
        line.command = command;
    });
}

CLI::App* addGroup(CLI::App& app, const char* name, const Message& help) {
    return app.add_subcommand(name, helpFor(help))->require_subcommand(1);
}

CLI::Option* addText(CLI::App& app, const char* name, const char* type, QString& target,
                     const Message& help) {
    const auto store = [&target](const std::string& text) {
        target = QString::fromStdString(text);
    };
    return app.add_option_function<std::string>(name, store, helpFor(help))->type_name(type);
}

CLI::Option* addTexts(CLI::App& app, const char* name, const char* type, QStringList& target,
                      const Message& help) {
    const auto store = [&target](const std::vector<std::string>& texts) {
        std::ranges::transform(texts, std::back_inserter(target), QString::fromStdString);
    };
    return app.add_option_function<std::vector<std::string>>(name, store, helpFor(help))
        ->type_name(type);
}

void addCatalogFlag(CLI::App& app, CommandLine& line) {
    addText(app, "--catalog", "FILE", line.catalogFile,
            msg("Rows and mirrors to lay over the built-in catalog"));
}

void addAnswerFlags(CLI::App& app, CommandLine& line) {
    const auto add = [&](const QString& key, const char* type, const Message& help) {
        const auto store = [&line, key](const std::string& text) {
            line.answerFlags[key.toStdString()] = text;
        };
        const QString flag = "--" + QString(key).replace('_', '-');
        app.add_option_function<std::string>(flag.toStdString(), store, helpFor(help))
            ->type_name(type);
    };
    addText(app, "--answers", "FILE", line.answersFile,
            msg("An answer file; the flags below override it"));
    add("stack", "NAME[==VERSION]", msg("pytorch (the default), yolo, tensorflow or mxnet"));
    add("python", "X.Y", msg("A Python version, or an interpreter's path"));
    add("dir", "DIR", msg("The environment's folder"));
    add("environment", "WHICH",
        msg("venv or conda for a new one, or existing for the one at --dir"));
    add("location", "DIR", msg("Moves environments, downloads, Python and temporary files there"));
    add("requirements", "FILE", msg("A requirements.txt; its pins choose the stack and version"));
    add("accelerator", "WHICH", msg("auto, cuda (fail rather than use the CPU) or cpu"));
    add("driver", "WHICH", msg("auto, keep, latest or a version"));
    add("cuda", "X.Y", msg("The CUDA version of the build"));
    add("cuda_scope", "WHERE", msg("auto, system (needs an administrator) or environment"));
    add("hide_driver_updates", "WHETHER", msg("auto, true or false"));
    add("reboot", "WHEN", msg("never, or auto to restart when a driver needs it"));
    app.add_option_function<std::vector<std::string>>(
           "--trust-files",
           [&line](const std::vector<std::string>& hashes) {
               line.answerFlags["trust_files"] = hashes;
           },
           helpFor(msg("Uses your own files of these hashes, though they are not published")))
        ->type_name("SHA256");
    const auto addSwitch = [&](const QString& key, const Message& help) {
        app.add_flag_callback(("--" + QString(key).replace('_', '-')).toStdString(),
                              [&line, key] { line.answerFlags[key.toStdString()] = true; },
                              helpFor(help));
    };
    addSwitch("nearest_version",
              msg("Replaces pins that cannot run here with the nearest that can"));
    addSwitch("accept_licenses", msg("Accepts NVIDIA's licences, which --silent needs"));
    addSwitch("clean_driver_install", msg("Resets the driver's settings when installing it"));
    add("mirror", "NAME", msg("auto, official, tsinghua, aliyun and so on"));
    add("index_url", "URL", msg("The only package index to use; \"default\" is pip's own"));
    add("bundle", "DIR", msg("Installs from this bundle alone: a folder, a share or an address"));
    add("result_dir", "DIR", msg("Where to leave this PC's result, for fleet"));
    app.add_option_function<std::vector<std::string>>(
           "--from",
           [&line](const std::vector<std::string>& paths) { line.answerFlags["from"] = paths; },
           helpFor(msg("Files or folders that are already downloaded")))
        ->type_name("PATH");
    app.add_option_function<std::vector<std::string>>(
           "--tuning",
           [&line](const std::vector<std::string>& names) { line.answerFlags["tuning"] = names; },
           helpFor(msg("Settings to change, by the names that tune lists")))
        ->type_name("NAME");
    app.add_flag("--from-downloads", line.fromDownloads,
                 helpFor(msg("Also looks in your Downloads folder")));
    addCatalogFlag(app, line);
}

void addLanguageFlag(CLI::App& app) {
    app.add_option("--lang")
        ->description(helpFor(msg("Overrides the system's language")))
        ->type_name("en|zh-CN")
        ->check(CLI::IsMember({"en", "zh-CN"}, CLI::ignore_case).description(""));
}

void addOverwriteFlag(CLI::App& app, CommandLine& line) {
    app.add_flag("--overwrite", line.overwrite,
                 helpFor(msg("Replaces your own files of those names")));
}

void addYesFlag(CLI::App& app, CommandLine& line) {
    app.add_flag("-y,--yes", line.yes, helpFor(msg("Does not ask for confirmation")));
}

void addEnvironmentFlag(CLI::App& app, CommandLine& line) {
    addText(app, "--env", "DIR", line.environment, msg("An environment's folder, or its Python"));
}

} // namespace gpuready
