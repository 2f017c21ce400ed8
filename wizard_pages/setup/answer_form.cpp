#include "wizard_pages/setup/answer_form.h"

#include "core/base/files/files.h"
#include "core/platform/folders.h"

#include <QCheckBox>
#include <QRegularExpression>

namespace gpuready {

QStringList packagesTypedIn(QString text) {
    static const QRegularExpression command(
        R"(^\s*[!%]?(python3? +-m +)?(pip3?|conda) +install +((-U|--upgrade) +)?)");
    static const QRegularExpression quoted(R"((?<!\S)(["'])([A-Za-z][^"']*)\1(?!\S))");
    // Matches what separates two items, but not the spaces or commas in "numpy >= 1.2, < 2".
    static const QRegularExpression between(R"((?<![<>=~\s,;])[\s,，、]+(?=[A-Za-z])(?![^\[]*\]))");
    text.remove(command);
    // A marker's quotes must stay.
    if (!text.contains(';')) {
        text.replace(quoted, R"(\2)");
    }
    return text.trimmed().split(between, Qt::SkipEmptyParts);
}

QLabel* makeFieldLabel(const Message& text) {
    auto* label = new QLabel(translated(text));
    label->setMinimumHeight(32);
    return label;
}

QFormLayout* makeFormLayout(QWidget* parent) {
    auto* form = new QFormLayout(parent);
    form->setContentsMargins({});
    form->setHorizontalSpacing(14);
    form->setVerticalSpacing(8);
    form->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

AnswerForm::AnswerForm(const Answers& answers, EditAnswer edit)
    : values_(answersJson(answers)), edit_(std::move(edit)), form_(makeFormLayout(this)) {}

void AnswerForm::addChoice(const char* key, const Message& label, const QList<Option>& options) {
    QComboBox* box = makeComboBox(key);
    for (const auto& [text, value] : options) {
        box->addItem(text, value);
    }
    const Json& now = values_[key];
    const QString value = now.is_string() ? now.get<QString>() : QString::fromStdString(now.dump());
    // A flag or an answer file may have named something else.
    if (box->findData(value) < 0) {
        box->addItem(value, value);
    }
    box->setCurrentIndex(box->findData(value));
    box->setAccessibleName(translated(label));
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, key, box] { edit_(key, box->currentData().toString()); });
    form_->addRow(makeFieldLabel(label), box);
}

void AnswerForm::addSwitch(const char* key, const Message& label, const Json& on, const Json& off) {
    auto* box = new QCheckBox(translated(label));
    box->setObjectName(key);
    box->setChecked(values_[key] == on);
    connect(box, &QCheckBox::toggled, this,
            [this, key, on, off](bool checked) { edit_(key, checked ? on : off); });
    form_->addRow(box);
}

QLineEdit* AnswerForm::makeField(const char* key, const QString& text, const QString& placeholder) {
    auto* field = new QLineEdit(text, this);
    field->setObjectName(key);
    field->setPlaceholderText(placeholder);
    field->setTextMargins(4, 0, 4, 0);
    return field;
}

void AnswerForm::addPath(const char* key, const Message& label, PathKind kind, const Message& title,
                         const QString& placeholder) {
    QLineEdit* field = makeField(key, member<QString>(values_, key), placeholder);
    connect(field, &QLineEdit::editingFinished, this,
            [this, key, field] { edit_(key, field->text()); });
    form_->addRow(makeFieldLabel(label), withBrowseButton(field, kind, title));
}

void AnswerForm::addText(const char* key, const Message& label, const QString& placeholder) {
    QLineEdit* field = makeField(key, member<QString>(values_, key), placeholder);
    field->setAccessibleName(translated(label));
    connect(field, &QLineEdit::editingFinished, this,
            [this, key, field] { edit_(key, field->text().trimmed()); });
    form_->addRow(makeFieldLabel(label), field);
}

void AnswerForm::addWords(const char* key, const Message& label, const QString& placeholder) {
    const QString shown = member<QStringList>(values_, key).join(' ');
    QLineEdit* field = makeField(key, shown, placeholder);
    field->setAccessibleName(translated(label));
    connect(field, &QLineEdit::editingFinished, this, [this, key, field] {
        if (field->isModified()) {
            edit_(key, packagesTypedIn(field->text()));
        }
    });
    form_->addRow(makeFieldLabel(label), field);
}

void AnswerForm::addOwnFiles(const Message& label) {
    QLabel* list = makeLabel(QString(), Weight::Quiet);
    QPushButton* add = makeButton(msg("Add files…"), "add-files");
    QPushButton* clear = makeButton(msg("Use none"), "use-none");
    auto* downloads = new QCheckBox(translated(msg("Use what fits from my &Downloads folder")));
    downloads->setObjectName("use-downloads");
    form_->addRow(makeFieldLabel(label), makeRow({add, clear}));
    form_->addRow(list);
    form_->addRow(downloads);

    const auto files = [this] { return member<QStringList>(values_, "from"); };
    const auto showFiles = [=] {
        QStringList named = files();
        downloads->setChecked(named.contains(downloadsFolder()));
        named.removeAll(downloadsFolder());
        setTextOrHide(list, nativePath(named.join('\n')));
        clear->setEnabled(!files().isEmpty());
    };
    const auto use = [this, showFiles](const QStringList& paths) {
        values_["from"] = paths;
        edit_("from", paths);
        showFiles();
    };
    showFiles();
    connect(clear, &QPushButton::clicked, this, [use] { use({}); });
    connect(add, &QPushButton::clicked, this, [this, use, files] {
        askForPaths(this, PathKind::Files, msg("Choose the files that you downloaded"),
                    downloadsFolder(), [=](const QStringList& more) { use(files() + more); });
    });
    connect(downloads, &QCheckBox::clicked, this, [use, files](bool checked) {
        QStringList paths = files();
        paths.removeAll(downloadsFolder());
        if (checked) {
            paths.append(downloadsFolder());
        }
        use(paths);
    });
}

} // namespace gpuready
