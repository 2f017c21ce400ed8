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
    return runProcess({system32() + "/schtasks.exe", arguments + QStringList{"/tn", name, "/f"}},
                      {})
        .value_or(ProcessOutcome());
}

QString taskXml(const ScheduledTask& task) {
    const QString account = currentUserSid();
    // A logon trigger for any user, as opposed to this one, would need an administrator too.
    const QString trigger =
        task.atBoot
            ? QString("<BootTrigger><Enabled>true</Enabled><Delay>PT1M</Delay></BootTrigger>")
            : "<LogonTrigger><Enabled>true</Enabled><UserId>" + account +
                  "</UserId></LogonTrigger>";
    // S4U needs no password. SYSTEM takes no logon type at all.
    const QString logon = task.atBoot ? "S4U" : "InteractiveToken";
    return QString(taskPattern)
        .arg(trigger, account,
             account == "S-1-5-18" ? QString() : "<LogonType>" + logon + "</LogonType>",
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
    return ScheduledTask{name, QDir::fromNativeSeparators(texts["Command"].remove('"')),
                         texts["Arguments"], texts.contains("BootTrigger"),
                         texts["RunLevel"] == "HighestAvailable"};
}

} // namespace gpuready::win32
