#include "core/platform/windows/scheduled_task.h"

#include "core/base/files/files.h"
#include "core/base/text/decoding.h"
#include "core/platform/process.h"
#include "core/platform/registry_values.h"
#include "core/platform/windows/account.h"

#include <QDir>
#include <QScopeGuard>
#include <QXmlStreamReader>

namespace gpuready::win32 {
namespace {

// The defaults would keep it from starting on battery, run it at low priority, and end it after 72
// hours.
constexpr const char* taskPattern = R"(<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <Triggers>%1</Triggers>
  <Principals>
    <Principal id="Author"><UserId>%2</UserId>%3<RunLevel>%4</RunLevel></Principal>
  </Principals>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <ExecutionTimeLimit>PT0S</ExecutionTimeLimit>
    <Priority>5</Priority>
  </Settings>
  <Actions Context="Author"><Exec><Command>%5</Command><Arguments>%6</Arguments></Exec></Actions>
</Task>
)";

QString taskFile(const QString& name) {
    return system32() + "/Tasks/" + name;
}

ProcessOutcome runSchtasks(const QString& name, const QStringList& arguments) {
    QByteArray printed;
    const Command command{.program = system32() + "/schtasks.exe",
                          .arguments = arguments + QStringList{"/tn", name, "/f"},
                          .follow = [&](const QByteArray& bytes) { printed += bytes; }};
    ProcessOutcome outcome = runProcess(command, {}).value_or(ProcessOutcome());
    // It writes in its console's code page. Qt gives it a new console unless ours has a window.
    const UINT codePage = GetConsoleWindow() == nullptr ? CP_OEMCP : GetConsoleOutputCP();
    const auto size = static_cast<int>(printed.size());
    std::wstring text(static_cast<std::size_t>(size), L'\0');
    const int length =
        MultiByteToWideChar(codePage, 0, printed.constData(), size, text.data(), size);
    outcome.errors += QString::fromWCharArray(text.data(), length).remove('\r');
    return outcome;
}

QString taskXml(const ScheduledTask& task) {
    const QString account = task.elevated ? "S-1-5-18" : currentUserSid();
    QString triggers;
    if (task.atBoot) {
        triggers += "<BootTrigger><Enabled>true</Enabled><Delay>PT1M</Delay></BootTrigger>";
    }
    // A logon trigger for any user, as opposed to this one, would need an administrator too.
    if (task.atSignIn) {
        triggers +=
            "<LogonTrigger><Enabled>true</Enabled><UserId>" + account + "</UserId></LogonTrigger>";
    }
    // S4U needs no password, and has no access to the network. SYSTEM takes no logon type at all.
    const QString logon = task.atBoot ? "S4U" : "InteractiveToken";
    return QString(taskPattern)
        .arg(triggers, account, task.elevated ? QString() : "<LogonType>" + logon + "</LogonType>",
             QString(task.elevated ? "HighestAvailable" : "LeastPrivilege"),
             ('"' + nativePath(task.program) + '"').toHtmlEscaped(),
             task.arguments.toHtmlEscaped());
}

} // namespace

std::optional<std::vector<Message>> createTask(const ScheduledTask& task,
                                               const QString& scratchFolder) {
    const QString file = scratchFolder + "/task.xml";
    const auto cleanUp = qScopeGuard([&] { QFile::remove(file); });
    const QByteArray xml = "\xff\xfe" + RegistryValue::ofText(taskXml(task)).bytes.chopped(2);
    if (const auto written = writeFile(file, xml); !written) {
        return std::vector{written.error().message};
    }
    const ProcessOutcome outcome = runSchtasks(task.name, {"/create", "/xml", nativePath(file)});
    if (const auto stored = readTask(task.name);
        outcome.succeeded() && stored && stored->atBoot == task.atBoot) {
        return std::nullopt;
    }
    return outcome.explanation();
}

bool deleteTask(const QString& name) {
    std::ignore = runSchtasks(name, {"/delete"});
    return !taskExists(name);
}

bool taskExists(const QString& name) {
    return QFileInfo::exists(taskFile(name));
}

std::optional<ScheduledTask> readTask(const QString& name) {
    QXmlStreamReader xml(decodeText(fileContents(taskFile(name))));
    QMap<QString, QString> texts;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement) {
            const QString element = xml.name().toString();
            const bool isText = QStringList{"Command", "Arguments", "RunLevel"}.contains(element);
            texts[element] = isText ? xml.readElementText() : QString();
        }
    }
    if (!texts.contains("BootTrigger") && !texts.contains("LogonTrigger")) {
        return std::nullopt;
    }
    return ScheduledTask{name,
                         QDir::fromNativeSeparators(texts["Command"].remove('"')),
                         texts["Arguments"],
                         texts.contains("BootTrigger"),
                         texts["RunLevel"] == "HighestAvailable",
                         texts.contains("LogonTrigger")};
}

} // namespace gpuready::win32
