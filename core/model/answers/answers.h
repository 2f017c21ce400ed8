// The user's answers, from a file or from flags.
#pragma once

#include "core/base/error.h"
#include "core/base/json/json.h"
#include "core/base/json/json_reader.h"
#include "core/model/project/left_out.h"
#include "core/model/project/requirement.h"

#include <QDate>
#include <QMap>

namespace gpuready {

/// Files such as model weights, and the folder that each PC is to have them in.
struct WantedFiles {
    QString from; ///< A file or a folder. A bundle knows it by its last name.
    QString to;   ///< A relative one starts from the environment's folder.

    [[nodiscard]] QString name() const {
        return QString(from).replace('\\', '/').section('/', -1, -1, QString::SectionSkipEmpty);
    }
};

/// The answer file as a type; docs/answer-file.md describes each key. Empty means "auto".
struct Answers {
    enum class Accelerator : std::uint8_t { Auto, Cuda, Cpu, PreferCuda };
    enum class Driver : std::uint8_t { Auto, Keep, Latest, Exact };
    enum class CudaScope : std::uint8_t { Auto, System, Environment };
    enum class Environment : std::uint8_t { Venv, Conda, Existing };

    /// Which day's packages are taken. Pins is the day of the newest version that is named.
    enum class Dating : std::uint8_t { Auto, Today, Pins, Given };
    enum class IndexConsent : std::uint8_t { Ask, Use, Ignore };

    QString name; ///< Of the environment's default folder.
    QString stack;
    Version stackVersion;
    bool nearestVersion = false; ///< Consent to replace pins that cannot run here.
    Accelerator accelerator = Accelerator::Auto;
    Driver driver = Driver::Auto;
    Version driverVersion;
    bool cleanDriverInstall = false;
    Version cuda;
    CudaScope cudaScope = CudaScope::Auto;
    Version python;
    QString interpreter;
    QString dir;
    QString location; ///< Of GPU Ready's own folder.
    Environment environment = Environment::Venv;
    std::vector<Requirement> packages;
    QString requirementsFile;
    QString project; ///< A folder, a zip or a file.
    Dating dating = Dating::Auto;
    QDate asOf; ///< Under Dating::Given.
    IndexConsent projectIndex = IndexConsent::Ask;
    QString lockFile; ///< An export, or the lock in it.
    QStringList from;
    QStringList trustFiles; ///< SHA-256s of the user's own files, whose hashes are not published.
    bool acceptLicenses = false;
    QString mirror;
    QString indexUrl;
    QString bundle;
    QString modelMirror; ///< A URL, or "default" for none. If empty, the environment's own stays.
    std::optional<bool> hideDriverUpdates;
    bool excludeAllDriverUpdates = false;
    QStringList tuning;
    bool rebootAutomatically = false;
    QString resultDir;
    std::vector<WantedFiles> files;

    // Where the answers came from. The file has no keys for these.
    QString fileSha256;
    QString fingerprint; ///< Of all that a silent run was given. It outlives a restart.
    QString file;        ///< The answer file.
    std::vector<Message> courseNotes; ///< What was understood of a course's text, and what was not.
    std::vector<LeftOut> courseLeftOut;
    qint64 listLength = 0;         ///< Of the file's "environments". 0 if it has no such list.
    bool bundleIsOptional = false; ///< It is the lab's, and is used only if it has what is wanted.

    [[nodiscard]] const QString& projectPath() const {
        return project.isEmpty() ? requirementsFile : project;
    }
    /// Neither a stack nor a package nor a project.
    [[nodiscard]] bool namesNothing() const {
        return stack.isEmpty() && packages.empty() && projectPath().isEmpty();
    }
    [[nodiscard]] bool asksForCpu() const {
        return accelerator == Accelerator::Cpu || stackVersion.localTag() == "cpu";
    }
};

[[nodiscard]] QStringList answerKeys();

/// Sets one of those. `value` notes what is wrong with it. Relative paths start from `folder`.
void setAnswer(Answers& answers, const QString& key, const JsonReader& value,
               const QString& folder);

/// Sets one key as a command-line flag does, with the same checks as in a file.
[[nodiscard]] Result<> overrideAnswer(Answers& answers, const QString& key, const Json& value);

/// The reverse of answersJson. Keys that are absent keep their defaults.
[[nodiscard]] Result<Answers> answersFromJson(const Json& json);

[[nodiscard]] Result<Answers> withOfferTaken(Answers answers, const Offer& offer);

/// In the answer file's own format, without any password that the index's address holds.
[[nodiscard]] Json answersJson(const Answers& answers);

} // namespace gpuready
