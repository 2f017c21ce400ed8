#include "app/parser/flags.h"

#include <CLI/CLI.hpp>

#include <algorithm>

namespace gpuready {

Flag Flag::required() const {
    return Flag(option_->required());
}

Flag Flag::needs(Flag other) const {
    return Flag(option_->needs(other.option_));
}

Flag Flag::excludes(Flag other) const {
    return Flag(option_->excludes(other.option_));
}

Flag Flag::oneValueAtATime() const {
    return Flag(option_->allow_extra_args(false));
}

Flag Flag::onlyOnce() const {
    return Flag(option_->expected(1)).oneValueAtATime();
}

Flag Flag::splitAtCommas() const {
    return Flag(option_->delimiter(','));
}

Flag Flag::numberFrom(double least, double most) const {
    // CLI::Range would let "nan" through.
    const auto complaintAbout = [=](const std::string& text) {
        bool isNumber = false;
        const double value = QString::fromStdString(text).toDouble(&isNumber);
        if (isNumber && value >= least && value <= most) {
            return std::string();
        }
        return translated(msg("%1 is not a number from %2 to %3.")
                              .with(QString::fromStdString(text), QString::number(least, 'g', 9),
                                    QString::number(most, 'g', 9)))
            .toStdString();
    };
    return Flag(option_->check(CLI::Validator(complaintAbout, "")));
}

Flag Flag::wholeNumberFrom(int least, int most) const {
    return Flag(option_->check(CLI::Range(least, most).description("")));
}

Flag Flags::addSwitch(const QString& name, bool& target, const Message& help) const {
    return Flag(app_->add_flag(name.toStdString(), target, translated(help).toStdString()));
}

Flag Flags::addSwitch(const QString& name, std::function<void()> turnOn,
                      const Message& help) const {
    return Flag(app_->add_flag_callback(name.toStdString(), std::move(turnOn),
                                        translated(help).toStdString()));
}

Flag Flags::addText(const QString& name, const char* type, QString& target,
                    const Message& help) const {
    const auto store = [&target](const QString& text) { target = text; };
    return addText(name, type, store, help);
}

Flag Flags::addText(const QString& name, const char* type,
                    const std::function<void(const QString&)>& store, const Message& help) const {
    const auto convert = [store](const std::string& text) { store(QString::fromStdString(text)); };
    return Flag(app_->add_option_function<std::string>(name.toStdString(), convert,
                                                       translated(help).toStdString())
                    ->type_name(type));
}

Flag Flags::addTexts(const QString& name, const char* type, QStringList& target,
                     const Message& help) const {
    const auto store = [&target](const QStringList& texts) { target += texts; };
    return addTexts(name, type, store, help);
}

Flag Flags::addTexts(const QString& name, const char* type,
                     const std::function<void(const QStringList&)>& store,
                     const Message& help) const {
    const auto convert = [store](const std::vector<std::string>& texts) {
        QStringList converted;
        std::ranges::transform(texts, std::back_inserter(converted), QString::fromStdString);
        store(converted);
    };
    return Flag(app_->add_option_function<std::vector<std::string>>(name.toStdString(), convert,
                                                                    translated(help).toStdString())
                    ->type_name(type));
}

Flag Flags::addNumber(const QString& name, const char* type, int& target,
                      const Message& help) const {
    return Flag(app_->add_option(name.toStdString(), target, translated(help).toStdString())
                    ->type_name(type));
}

Flag Flags::addNumber(const QString& name, const char* type, double& target,
                      const Message& help) const {
    return Flag(app_->add_option(name.toStdString(), target, translated(help).toStdString())
                    ->type_name(type));
}

Flags Flags::addCommand(const QString& name, const Message& help,
                        std::function<void()> chosen) const {
    CLI::App* command = app_->add_subcommand(name.toStdString(), translated(help).toStdString());
    if (help.isEmpty()) {
        command->group(""); // CLI11 hides what is under no heading.
    }
    return Flags(command->callback(std::move(chosen)));
}

Flags Flags::addGroup(const QString& name, const Message& help) const {
    return Flags(app_->add_subcommand(name.toStdString(), translated(help).toStdString())
                     ->require_subcommand(1));
}

} // namespace gpuready
