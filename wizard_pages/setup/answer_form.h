// A form whose controls each edit one key of the answer file, and are named after it.
#pragma once

#include "core/model/answers/answers.h"
#include "wizard_pages/path_dialogs.h"
#include "wizard_pages/setup/planned.h"
#include "wizard_pages/widgets.h"

#include <QFormLayout>

namespace gpuready {

class AnswerForm : public QWidget {
public:
    struct Option {
        QString text;
        QString value;
    };

    AnswerForm(const Answers& answers, EditAnswer edit);

    void addChoice(const char* key, const Message& label, const QList<Option>& options);
    void addSwitch(const char* key, const Message& label, const Json& on = true,
                   const Json& off = false);
    void addPath(const char* key, const Message& label, PathKind kind, const Message& title,
                 const QString& placeholder);
    void addText(const char* key, const Message& label, const QString& placeholder);
    /// A list, typed with spaces between its items.
    void addWords(const char* key, const Message& label, const QString& placeholder);
    void addNote(const Message& note) { form_->addRow(makeLabel(note, Weight::Quiet)); }
    /// Edits the key "from".
    void addOwnFiles(const Message& label);

private:
    QLineEdit* makeField(const char* key, const QString& text, const QString& placeholder);

    Json values_;
    EditAnswer edit_;
    QFormLayout* form_;
};

/// One item for each package. People often paste the whole pip command.
[[nodiscard]] QStringList packagesTypedIn(QString text);

/// As tall as a field, so that the two line up.
[[nodiscard]] QLabel* makeFieldLabel(const Message& text);
[[nodiscard]] QFormLayout* makeFormLayout(QWidget* parent);

} // namespace gpuready
