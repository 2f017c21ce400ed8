// The record of one run, from which it is continued or undone.
#pragma once

#include "core/base/error.h"
#include "core/base/json/json.h"

#include <QFile>

#include <memory>

namespace gpuready {

/// One run's append-only record, a JSON object a line; docs/stored-formats.md has the records.
/// The file is made with the first record, so a run that changes nothing leaves none.
class Journal {
public:
    /// `opening` holds the plan, and becomes the first line. `after` is the path of a journal that
    /// was started earlier, and may have no file yet.
    [[nodiscard]] static Journal start(const QString& folder, const Json& opening,
                                       const QString& after = {});
    /// The journal at `path`, which is continued if it is there.
    [[nodiscard]] static Journal at(const QString& path);
    /// Newest first.
    [[nodiscard]] static std::vector<Journal> all(const QString& folder);
    /// Those whose runs have not ended.
    [[nodiscard]] static std::vector<Journal> unfinished(const QString& folder);

    [[nodiscard]] const Json& opening() const { return opening_; }
    [[nodiscard]] QString path() const { return file_->fileName(); }
    /// Names this run to the elevated worker, which keeps its own journal of it.
    [[nodiscard]] QString id() const;
    /// Those on the disk whose "record" is `kind`, oldest first.
    [[nodiscard]] std::vector<Json> records(const char* kind) const;
    /// How it last ended; empty while it has not.
    [[nodiscard]] QString outcome() const;

    /// Returns once the record is on the disk, so call it before the change that it describes.
    [[nodiscard]] Result<> record(const Json& record);
    /// After this the run is never continued.
    [[nodiscard]] Result<> end(const QString& outcome);

private:
    Journal(const QString& path, Json opening);
    [[nodiscard]] Result<> open();
    [[nodiscard]] Result<> append(const Json& record);

    std::unique_ptr<QFile> file_;
    Json opening_;
};

/// Every whole record of a journal file. A torn last line is left out.
[[nodiscard]] std::vector<Json> readJournal(const QString& path);

} // namespace gpuready
