// The flags that several commands take, so that each is spelt and worded once.
#pragma once

#include "app/parser/flags.h"

namespace gpuready {

void addCardsFlag(Flags flags, QStringList& cards);
void addCatalogFlag(Flags flags, QString& file);
void addCsvFlag(Flags flags, QString& file);
void addDeepFlag(Flags flags, bool& deep);
/// The required ENV.
void addEnvironmentArgument(Flags flags, QString& environment);
/// The optional --env.
void addEnvironmentFlag(Flags flags, QString& environment);
/// --machine, for any number of PCs.
void addMachinesFlag(Flags flags, QStringList& profiles);
Flag addOutputFileFlag(Flags flags, QString& file);
void addOverwriteFlag(Flags flags, bool& overwrite);
/// The --dry-run of a command that installs.
void addPreviewFlag(Flags flags, bool& dryRun);
void addYesFlag(Flags flags, bool& yes);

} // namespace gpuready
