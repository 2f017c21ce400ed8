// Writes a zip file, without compressing it.
#pragma once

#include "core/base/error.h"

#include <QFile>

#include <memory>

struct archive;

namespace gpuready {

class ZipWriter {
public:
    [[nodiscard]] static Result<ZipWriter> create(const QString& path);

    [[nodiscard]] Result<> add(const QString& name, QByteArray contents);
    /// It stays a program if it is one.
    [[nodiscard]] Result<> addFile(const QString& name, const QString& path);
    [[nodiscard]] Result<> finish();

private:
    ZipWriter() = default;
    [[nodiscard]] Result<> addFrom(const QString& name, QIODevice& source, bool isProgram);

    std::shared_ptr<QFile> file_; // Before archive_, which writes to it until it is freed.
    std::shared_ptr<archive> archive_;
};

} // namespace gpuready
