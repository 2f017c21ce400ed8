#include "app/parser/shared_flags.h"

namespace gpuready {

void addCardsFlag(Flags flags, QStringList& cards) {
    flags
        .addTexts("--cards", "NAMES", cards,
                  msg("Models or generations, such as \"GTX 1060,RTX 3060,blackwell,none\""))
        .splitAtCommas()
        .oneValueAtATime();
}

void addCatalogFlag(Flags flags, QString& file) {
    flags.addText("--catalog", "FILE", file,
                  msg("Rows and mirrors that extend or override the built-in catalog"));
}

void addCsvFlag(Flags flags, QString& file) {
    flags.addText("--csv", "FILE", file, msg("Also writes it for a spreadsheet"));
}

void addDeepFlag(Flags flags, bool& deep) {
    flags.addSwitch("--deep", deep, msg("Also runs the test computation"));
}

void addEnvironmentArgument(Flags flags, QString& environment) {
    flags.addText("ENV", "", environment, msg("The environment's folder")).required();
}

void addEnvironmentFlag(Flags flags, QString& environment) {
    flags.addText("--env", "DIR", environment, msg("An environment's folder, or its Python"));
}

void addMachinesFlag(Flags flags, QStringList& profiles) {
    flags.addTexts("--machine", "FILE", profiles, msg("A PC's profile; may be given several times"))
        .oneValueAtATime();
}

Flag addOutputFileFlag(Flags flags, QString& file) {
    return flags.addText("-o,--output", "FILE", file, msg("Where to put it"));
}

void addOverwriteFlag(Flags flags, bool& overwrite) {
    flags.addSwitch("--overwrite", overwrite, msg("Replaces your own files of those names"));
}

void addPreviewFlag(Flags flags, bool& dryRun) {
    flags.addSwitch("--dry-run", dryRun,
                    msg("Asks the mirrors, shows the sizes and package changes, and stops"));
}

void addYesFlag(Flags flags, bool& yes) {
    flags.addSwitch("-y,--yes", yes, msg("Does not ask for confirmation"));
}

} // namespace gpuready
