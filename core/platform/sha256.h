// Computes the SHA-256 of bytes and files.
#pragma once

#include "core/base/error.h"

#include <QByteArrayView>
#include <QIODevice>

#include <functional>
#include <memory>
#include <stop_token>

namespace gpuready {

/// The system's SHA-256 (BCrypt, OpenSSL), which uses the processor's SHA instructions.
class Sha256 {
public:
    Sha256();
    void add(QByteArrayView bytes);
    /// The raw digest. Nothing may be added afterwards.
    [[nodiscard]] QByteArray finish();
    [[nodiscard]] QString finishHex() { return QString::fromLatin1(finish().toHex()); }

private:
    std::unique_ptr<void, void (*)(void*)> state_;
};

[[nodiscard]] QString sha256Of(QByteArrayView bytes);
/// Is shown the very bytes that are hashed, and where in the file they are.
using HashFollower = std::function<void(qint64 at, QByteArrayView bytes)>;

/// Adds the next `count` bytes of `device`. False if they cannot be read, or on a stop.
[[nodiscard]] bool hashFrom(QIODevice& device, qint64 count, Sha256& hash,
                            const std::stop_token& stop, const HashFollower& follower = {});
[[nodiscard]] Result<QString> sha256OfFile(const QString& path, const std::stop_token& stop = {});

} // namespace gpuready
