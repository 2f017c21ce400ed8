#include "app/parser/answer_flags.h"

#include "app/parser/shared_flags.h"
#include "core/base/text/decoding.h"
#include "core/install/plan/course_text.h"
#include "core/model/answers/answer_file.h"
#include "core/platform/binary_input.h"
#include "core/platform/folders.h"

#include <QFile>

namespace gpuready {
namespace {

/// Declares the flag for an answer: "cuda_scope" is overridden by --cuda-scope.
struct OverridingFlags {
    Flags flags;
    Json* overrides;

    static QString flagFor(const char* key) { return "--" + QString(key).replace('_', '-'); }

    void addText(const char* key, const char* type, const Message& help) const {
        const auto store = [json = overrides, key](const QString& text) { (*json)[key] = text; };
        flags.addText(flagFor(key), type, store, help);
    }

    void addTexts(const char* key, const char* type, const Message& help) const {
        const auto store = [json = overrides, key](const QStringList& texts) {
            (*json)[key] = texts;
        };
        flags.addTexts(flagFor(key), type, store, help);
    }

    void addSwitch(const char* key, const Message& help) const {
        const auto turnOn = [json = overrides, key] { (*json)[key] = true; };
        flags.addSwitch(flagFor(key), turnOn, help);
    }
};

/// It is read once, however often the answers are asked for.
Result<QString> courseOnStandardInput() {
    static const DecodedFile input = [] {
        if (const auto typed = readConsoleText()) {
            return DecodedFile{.text = *typed};
        }
        constexpr qint64 mostBytesPerCharacter = 4;
        useBinaryInput();
        QFile file;
        const bool isOpen = file.open(stdin, QIODevice::ReadOnly);
        return DecodedFile::of(isOpen ? file.read((longestCourseText + 2) * mostBytesPerCharacter)
                                      : QByteArray(),
                               "--course -");
    }();
    if (input.text.size() <= longestCourseText) {
        TRY(input.requireReadable(input.text, 1));
    }
    return input.text;
}

} // namespace

void AnswerFlags::declare(Flags flags) {
    const OverridingFlags answer{flags, &overrides};
    flags.addText("--answers", "FILE", answersFile,
                  msg("An answer file; the flags below override it"));
    declareStack(flags, "NAME[==VERSION]");
    answer.addText("python", "X.Y", msg("A Python version, or an interpreter's path"));
    answer.addText("dir", "DIR", msg("The environment's folder"));
    answer.addText("environment", "WHICH",
                   msg("venv or conda for a new one, or existing for the one at --dir"));
    answer.addText("location", "DIR",
                   msg("Moves environments, downloads, Python and temporary files there"));
    declareName(flags);
    answer.addText("project", "PATH",
                   msg("A project's folder or zip, or one of its dependency files"));
    answer.addText("requirements", "FILE",
                   msg("A dependency file, such as requirements.txt or environment.yml"));
    flags.addText(
        "--course", "TEXT", [this](const QString& text) { course = text; },
        msg("A course's instructions or its pip and conda commands; - reads standard input"));
    answer.addTexts("packages", "SPEC", msg("Further requirements, such as \"numpy<2\""));
    answer.addText(
        "as_of", "DATE",
        msg("Takes packages as they were then; auto is the project's own date, or today"));
    answer.addText("project_index", "WHETHER",
                   msg("ask, use or ignore the package indexes that the project names"));
    answer.addText("accelerator", "WHICH",
                   msg("auto, cuda (fail rather than use the CPU), prefer-cuda or cpu"));
    answer.addText("driver", "WHICH", msg("auto, keep, latest or a version"));
    answer.addText("cuda", "X.Y", msg("The CUDA version of the build"));
    answer.addText("cuda_scope", "WHERE",
                   msg("auto, system (needs an administrator) or environment"));
    answer.addText("hide_driver_updates", "WHETHER", msg("auto, true or false"));
    answer.addText("reboot", "WHEN", msg("never, or auto to restart when a driver needs it"));
    answer.addTexts("trust_files", "SHA256",
                    msg("Uses your own files of these hashes, though they are not published"));
    answer.addSwitch("nearest_version",
                     msg("Replaces pins that cannot run here with the nearest that can"));
    answer.addSwitch("accept_licenses", msg("Accepts NVIDIA's licences, which --silent needs"));
    answer.addSwitch("clean_driver_install",
                     msg("Resets the driver's settings when installing it"));
    declareMirror(flags);
    answer.addText("bundle", "DIR",
                   msg("Installs from this bundle alone: a folder, a share or an address"));
    answer.addText("model_mirror", "URL",
                   msg("Where this environment downloads Hugging Face's models"));
    answer.addText("result_dir", "DIR", msg("Where to leave this PC's result, for fleet"));
    declareFrom(flags);
    answer.addTexts("tuning", "NAME", msg("Settings to change, by the names that tune lists"));
    flags.addSwitch("--from-downloads", fromDownloads, msg("Also looks in your Downloads folder"));
    addCatalogFlag(flags, catalogFile);
}

void AnswerFlags::declareStack(Flags flags, const char* type) {
    const OverridingFlags answer{flags, &overrides};
    answer.addText("stack", type,
                   msg("pytorch (the default), yolo, transformers, d2l, tensorflow, paddle, "
                       "onnxruntime, whisper, ctranslate2, jax or mxnet"));
}

void AnswerFlags::declareMirror(Flags flags) {
    const OverridingFlags answer{flags, &overrides};
    answer.addText("mirror", "NAME", msg("auto, official, tsinghua, aliyun and so on"));
    answer.addText("index_url", "URL",
                   msg("The only package index to use; \"default\" is pip's own"));
}

void AnswerFlags::declareName(Flags flags) {
    OverridingFlags{flags, &overrides}.addText(
        "name", "NAME",
        msg("The environment's name, and so its default folder; or one of the answer file's"));
}

void AnswerFlags::declareFrom(Flags flags) {
    OverridingFlags{flags, &overrides}.addTexts(
        "from", "PATH", msg("Files or folders that are already downloaded"));
}

Result<std::vector<Answers>> AnswerFlags::environments() const {
    std::vector<Answers> list(1);
    if (!answersFile.isEmpty()) {
        list = TRY(readAnswerList(answersFile));
    }
    Json laidOver = overrides;
    if (list.front().listLength > 0 && laidOver.contains("name")) {
        const Answers named = TRY(environmentNamed(laidOver["name"].get<QString>(), list));
        list = {named};
        laidOver.erase("name");
    }
    for (Answers& answers : list) {
        for (const auto& [key, value] : laidOver.items()) {
            TRY(overrideAnswer(answers, QString::fromStdString(key), value));
        }
        if (fromDownloads) {
            answers.from.append(downloadsFolder());
        }
        if (course) {
            const QString text = *course == "-" ? TRY(courseOnStandardInput()) : *course;
            answers = TRY(withCourse(answers, text, TRY(loadCatalog(catalogFile))));
        }
    }
    TRY(requireDistinct(list));
    return list;
}

Result<Answers> AnswerFlags::answers() const {
    return environments().and_then(onlyOneOf);
}

} // namespace gpuready
