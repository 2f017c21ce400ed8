#include "core/repair/doctor/training_rules.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/platform/commit_limit.h"
#include "core/platform/text_file.h"

#include <QDir>
#include <QRegularExpression>
#include <QThread>

#include <algorithm>
#include <bit>

namespace gpuready {

WorkerRoom roomOnThisPc(const Machine& machine) {
    const auto limit = commitLimitMib();
    return {limit ? limit : machine.memoryMib, limit.has_value(), QThread::idealThreadCount()};
}

Result<TrainingRules> TrainingRules::read(const QString& path) {
    const Json typed = TRY(readTypedJson(path)).root;
    const JsonReader fields(typed);
    Json json;
    for (const char* key : {"command", "model", "cards_without_mixed_precision"}) {
        json[key] = fields[key].required().text();
    }
    for (const char* key : {"image_size", "small_image_size", "small_card_mib", "fixed_mib",
                            "mib_per_image", "smallest_batch", "largest_batch", "cpu_batch",
                            "percent_of_free_memory", "mib_per_worker", "most_workers"}) {
        json[key] = std::max<qint64>(fields[key].required().number().value_or(1), 1);
    }
    if (!fields.problem().isEmpty()) {
        return fail(Failure::Input, error_code::badCatalog,
                    msg("The catalog %1 cannot be used.").with(nativePath(path)),
                    msg("Correct that row; docs/catalog.md describes each one."),
                    {fields.problem()});
    }
    return TrainingRules(std::move(json));
}

QString TrainingRules::builtInPath() {
    for (const QFileInfo& folder : QDir(":/stacks").entryInfoList(QDir::Dirs)) {
        if (QString path = folder.filePath() + '/' + fileName; QFileInfo::exists(path)) {
            return path;
        }
    }
    return {};
}

TrainingRules TrainingRules::builtIn() {
    return TrainingRules(parseJson(fileContents(builtInPath())));
}

TrainingSettings TrainingRules::estimateFor(const Gpu& card) const {
    const QRegularExpression unfit(member<QString>(json_, "cards_without_mixed_precision"));
    const bool mixed = !card.name.contains(unfit);
    const qint64 fitting =
        (*card.memoryMib - figure("fixed_mib")) / (figure("mib_per_image") * (mixed ? 1 : 2));
    const qint64 images =
        std::max(std::min(fitting, figure("largest_batch")), figure("smallest_batch"));
    const bool isSmall = *card.memoryMib <= figure("small_card_mib");
    return {.batch = static_cast<qint64>(std::bit_floor(static_cast<quint64>(images))),
            .imageSize = figure(isSmall ? "small_image_size" : "image_size"),
            .mixedPrecision = mixed,
            .device = 0};
}

TrainingSettings TrainingRules::forCpu() const {
    return {.batch = figure("cpu_batch"), .imageSize = figure("small_image_size")};
}

qint64 TrainingRules::workersFor(const WorkerRoom& room) const {
    constexpr qint64 hiddenMib = 1024; // A PC sold with 16 GiB reports a little less.
    const qint64 most = figure("most_workers");
    const qint64 fitting =
        room.memoryMib ? (*room.memoryMib + hiddenMib) / figure("mib_per_worker") : most / 2;
    // One thread is the training's own.
    return std::min({fitting, most, room.threads ? *room.threads - 1 : most});
}

QString TrainingRules::command(const TrainingSettings& settings) const {
    return member<QString>(json_, "command")
        .replace("{model}", member<QString>(json_, "model"))
        .replace("{image_size}", QString::number(settings.imageSize))
        .replace("{batch}", QString::number(settings.batch))
        .replace("{workers}", QString::number(settings.workers))
        .replace("{mixed_precision}", settings.mixedPrecision ? "True" : "False")
        .replace("{device}", settings.device < 0 ? "cpu" : QString::number(settings.device));
}

} // namespace gpuready
