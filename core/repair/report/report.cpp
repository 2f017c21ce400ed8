#include "core/repair/report/report.h"

#include "core/base/files/files.h"
#include "core/base/files/output_file.h"
#include "core/base/log.h"
#include "core/base/text/secrets.h"
#include "core/install/inspect/find_environments.h"
#include "core/repair/doctor/doctor_facts.h"
#include "core/repair/doctor/findings_text.h"
#include "core/repair/report/redact.h"
#include "core/repair/report/source_lines.h"

#include <QDir>
#include <QProcessEnvironment>
#include <QRegularExpression>
#include <QSysInfo>

namespace gpuready {
namespace {

constexpr const char* reportHeading = "GPU Ready report";
constexpr qsizetype mostReportedCharacters = 30'000;

/// The headings stay in English, like most of what is under them, so that anyone can read them.
QString reportSection(const QString& heading, const QString& whole) {
    if (whole.trimmed().isEmpty()) {
        return {};
    }
    // Masked before it is cut, so that no secret loses the words that give it away.
    const QString text =
        withoutSecrets(withoutSourceLines(whole.right(10 * mostReportedCharacters)));
    const qsizetype cut = text.size() - mostReportedCharacters;
    const qsizetype start = cut <= 0 ? 0 : std::max(cut, text.indexOf('\n', cut));
    return "\n== " + heading + " ==\n" + text.mid(start).trimmed() + '\n';
}

/// Variables are listed by name, since any prefix also fits other programs' tokens.
QString variablesThatMatter() {
    static const QStringList settings =
        QString("PATH LD_LIBRARY_PATH LD_PRELOAD CONDA_PREFIX VIRTUAL_ENV CUDA_PATH CUDA_HOME "
                "CUDA_VISIBLE_DEVICES CUDA_DEVICE_ORDER CUDA_LAUNCH_BLOCKING CUDA_MODULE_LOADING "
                "CUDA_CACHE_MAXSIZE CUDA_CACHE_DISABLE CUDNN_PATH PYTHONPATH PYTHONHOME PYTHONUTF8 "
                "PYTHONIOENCODING PYTHONNOUSERSITE PYTHONUSERBASE KMP_DUPLICATE_LIB_OK "
                "OMP_NUM_THREADS "
                "PIP_CONFIG_FILE PIP_CONSTRAINT PIP_NO_INDEX PIP_TARGET PIP_USER NO_PROXY")
            .split(' ') +
        doctorFacts().reportedVariables;
    static const QStringList addresses{"PIP_INDEX_URL",    "PIP_EXTRA_INDEX_URL", "UV_INDEX_URL",
                                       "UV_DEFAULT_INDEX", "HTTP_PROXY",          "HTTPS_PROXY",
                                       "ALL_PROXY"};
    const QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    QStringList lines;
    for (const QString& name : variables.keys()) {
        if (settings.contains(name, Qt::CaseInsensitive)) {
            lines.append(name + '=' + variables.value(name));
        } else if (addresses.contains(name, Qt::CaseInsensitive)) {
            lines.append(name + '=' + shownAddress(variables.value(name)));
        }
    }
    lines.sort();
    return lines.join('\n');
}

/// The cause may be far from the end, which is all of a long log that the report has.
QString explanationText(const ExplainedLog& error) {
    if (error.end.trimmed().isEmpty()) {
        return {};
    }
    return "Verdict: " + verdictName(error.explanation.verdict) + '\n' +
           findingsText(error.explanation.findings);
}

QString packagesText(const Inspection& inspection) {
    if (inspection.frameworks.empty()) {
        return {};
    }
    QString text;
    for (const QString& name : inspection.metadata.keys()) {
        text += name + "==" + versionOfMetadata(inspection.metadata[name]) + '\n';
    }
    return text;
}

} // namespace

QString reportText(const Machine& machine, const Checkup& checkup, const ExplainedLog& error,
                   const QString& logPath) {
    QString text = reportSection("Error", error.end) +
                   reportSection("What the error shows", explanationText(error)) +
                   reportSection("Findings", checkupText(checkup)) +
                   reportSection("Machine", QString::fromUtf8(jsonDocument(profileJson(machine)))) +
                   reportSection("Variables", variablesThatMatter());
    for (const Diagnosis& diagnosis : checkup.diagnoses) {
        text += reportSection("Packages in " + addressOf(diagnosis.inspection.environment),
                              packagesText(diagnosis.inspection));
    }
    if (!logPath.isEmpty()) {
        text += reportSection("Log", QString::fromUtf8(fileContents(logPath)).remove('\r'));
    }
    QStringList names{QDir::homePath(), qEnvironmentVariable("USERNAME"),
                      qEnvironmentVariable("USER"), QSysInfo::machineHostName()};
    names.removeAll(QString());
    return QString(reportHeading) + " (" GPUREADY_VERSION ")\n" +
           withoutPersonalDetails(text, names);
}

QString latestLogIn(const Home& home) {
    static const QRegularExpression changing(R"(-(install|repair|wizard)\.log\z)");
    return logsIn(home.logs()).filter(changing).value(0);
}

Message reportSaved(const QString& path) {
    return msg("The report is %1. Your user name, and text that looks like a password or a token, "
               "were masked. A secret that looks like ordinary text can remain, so read the report "
               "before you send it.")
        .with(nativePath(path));
}

Result<> saveReport(const QString& path, const QString& text, bool overwrite) {
    TRY(requireReplaceable(path, overwrite, [](const QByteArray& start) {
        static const QRegularExpression heading(
            QString(R"(\A\x{FEFF}?%1 \([0-9.]+\)\r?\n\r?\n== )").arg(reportHeading));
        return QString::fromUtf8(start).contains(heading);
    }));
    // The byte-order mark makes an older Notepad show the Chinese.
    return writeFile(path, "\xEF\xBB\xBF" + text.toUtf8());
}

} // namespace gpuready
