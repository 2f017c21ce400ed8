#include "core/fetch/http/probe.h"

#include "core/base/threads.h"

#include <QElapsedTimer>

#include <algorithm>

namespace gpuready {

TransferResult<Probe> probeUrl(const QUrl& url, const std::stop_token& stop, qint64 bytes) {
    QElapsedTimer timer;
    timer.start();
    Probe probe;
    qint64 received = 0;
    bool isPage = false;
    const auto response = httpGet(
        {.url = url, .range = "0-" + QByteArray::number(bytes - 1), .deadline = probePatience},
        [&](const HttpResponse& head, QByteArrayView piece) {
            isPage = received == 0 && isWebPage(head, piece);
            probe.fileSize = head.fileSize;
            received += piece.size();
            return !isPage && received < bytes;
        },
        stop);
    if (isPage) {
        return tl::unexpected(TransferFailure{msg("It sent a web page in place of the file.")});
    }
    // A mirror that was too slow to finish has still answered.
    if (!response && received == 0) {
        return tl::unexpected(response.error());
    }
    probe.bytesPerSecond = static_cast<double>(std::min(received, bytes)) * 1e9 /
                           static_cast<double>(timer.nsecsElapsed() + 1);
    return probe;
}

QList<QUrl> fastestFirst(const QList<QUrl>& urls, const std::stop_token& stop) {
    if (urls.size() < 2) {
        return urls;
    }
    std::vector<std::pair<double, QUrl>> timed;
    for (const QUrl& url : urls) {
        timed.emplace_back(0, url);
    }
    forEachInParallel(timed.size(), timed.size(), [&](std::size_t index) {
        timed[index].first = probeUrl(timed[index].second, stop).value_or(Probe()).bytesPerSecond;
    });
    std::ranges::stable_sort(timed, std::greater(), &std::pair<double, QUrl>::first);
    QList<QUrl> ranked;
    for (const auto& [speed, url] : timed) {
        ranked.append(url);
    }
    return ranked;
}

} // namespace gpuready
