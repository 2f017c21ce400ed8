#include "wizard_pages/path_dialogs.h"

#include "core/base/files/files.h"
#include "core/platform/system.h"
#include "wizard_pages/widgets.h"

#include <QFileDialog>

namespace gpuready {

void askForPaths(QWidget* parent, PathKind kind, const Message& title, const QString& start,
                 const std::function<void(const QStringList&)>& chosen) {
    const std::array modes{QFileDialog::Directory, QFileDialog::ExistingFile,
                           QFileDialog::ExistingFiles, QFileDialog::AnyFile};
    auto* dialog = new QFileDialog(parent, translated(title), start);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(modes.at(static_cast<std::size_t>(kind)));
    dialog->setOption(QFileDialog::ShowDirsOnly, kind == PathKind::Folder);
    if (kind == PathKind::NewFile) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(QFileInfo(start).suffix());
        // The dialog must ask before a file is replaced. Linux desktops' own dialogs ask about the
        // name as typed, before Qt adds the suffix.
        dialog->setOption(QFileDialog::DontUseNativeDialog, hostOs == OsFamily::Linux);
    }
    QObject::connect(dialog, &QFileDialog::accepted, parent,
                     [dialog, chosen] { chosen(dialog->selectedFiles()); });
    dialog->open();
}

QWidget* withBrowseButton(QLineEdit* field, PathKind kind, const Message& title) {
    QPushButton* browse = makeButton(msg("Browse…"), "");
    browse->setObjectName("browse-" + field->objectName());
    browse->setAccessibleDescription(translated(title));
    field->setAccessibleName(translated(title));
    QObject::connect(browse, &QPushButton::clicked, field, [=] {
        askForPaths(field, kind, title, field->text(), [field](const QStringList& paths) {
            field->setText(nativePath(paths.value(0)));
            Q_EMIT field->editingFinished();
        });
    });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(field);
    layout->addWidget(browse);
    row->setFocusProxy(field);
    return row;
}

} // namespace gpuready
