#include "core/install/run/homes.h"

#include "core/base/files/files.h"
#include "core/base/text/decoding.h"
#include "core/model/answers/user_paths.h"
#include "core/platform/folders.h"
#include "core/python/environment/child_process.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace gpuready {
namespace {

/// Room for a CUDA environment and its downloads, with some to spare.
constexpr qint64 comfortableRoom = 15'000'000'000;

QString& chosenHome() {
    static QString root = qEnvironmentVariable("GPUREADY_HOME");
    return root;
}

bool& everyUserWasChosen() {
    static bool chosen = false;
    return chosen;
}

/// The mark is an empty folder, which cannot be half written.
QString homeMark(const QString& root) {
    return root + "/.gpuready-home";
}

QString movedToPath(const Home& home) {
    return home.root + "/moved-to.txt";
}

QString formerHomesPath(const Home& home) {
    return home.root + "/former-homes.txt";
}

QStringList foldersListedIn(const QString& file) {
    QStringList folders;
    for (const QString& line : decodeText(fileContents(file)).split('\n')) {
        if (QDir::isAbsolutePath(line.trimmed())) {
            folders.append(QDir::cleanPath(line.trimmed()));
        }
    }
    return folders;
}

/// A home of release 0.1.0 has no mark, but it has names that only GPU Ready gives.
bool isHome(const QString& root) {
    static const QList<std::pair<QString, QRegularExpression>> signs{
        {"journal", QRegularExpression(R"(^\d{6}\.jsonl$)")},
        {"logs", QRegularExpression(R"(^\d{8}-\d{6}-\d+-[a-z-]+\.log$)")},
        {"cache/sha256", QRegularExpression("^[0-9a-f]{64}$")},
        {"tools", QRegularExpression(R"(^(python|uv)-[\d.]+-(linux|windows)$)")},
        {".", QRegularExpression(R"(^moved-to\.txt$)")}};
    return QFileInfo::exists(homeMark(root)) || std::ranges::any_of(signs, [&](const auto& sign) {
               return !QDir(root + '/' + sign.first).entryList().filter(sign.second).isEmpty();
           });
}

/// Looks for an empty folder first, since another run may be marking it just now.
bool mayBeHome(const QString& root) {
    return isEmptyFolder(root) || isHome(root);
}

Home homeInside(const QString& folder) {
    QString root = QDir(folder).filePath("GPUReady");
    for (int number = 2; !mayBeHome(root); ++number) {
        root = QDir(folder).filePath("GPUReady-" + QString::number(number));
    }
    return {root};
}

} // namespace

Home usualHome() {
    if (!chosenHome().isEmpty()) {
        const QString root = absolutePath(chosenHome());
        return mayBeHome(root) ? Home{root} : homeInside(root);
    }
    const QStringList candidates = homeCandidates();
    const auto inUse =
        std::ranges::find_if(candidates, [](const QString& it) { return QFileInfo::exists(it); });
    if (inUse != candidates.end() || candidates.size() == 1) {
        const QString root = inUse != candidates.end() ? *inUse : candidates.first();
        return mayBeHome(root) ? Home{root} : homeInside(root);
    }
    Home roomiest{candidates.last()};
    qint64 mostRoom = -1;
    for (const QString& candidate : candidates) {
        const qint64 room = std::min(freeBytes(candidate).value_or(0), comfortableRoom);
        if (room > mostRoom && requireWritable(candidate)) {
            roomiest = {candidate};
            mostRoom = room;
        }
    }
    return roomiest;
}

void chooseHome(const Home& home) {
    chosenHome() = home.root;
}

Home locateHome() {
    const Home usual = usualHome();
    const QString moved = foldersListedIn(movedToPath(usual)).value(0);
    // The drive that it was moved to may have been unplugged.
    return QFileInfo(moved).isDir() && mayBeHome(moved) ? Home{moved} : usual;
}

void workForEveryUser() {
    everyUserWasChosen() = true;
    if (chosenHome().isEmpty()) {
        chosenHome() = machineHomeFolder();
    }
}

bool isForEveryUser() {
    return everyUserWasChosen();
}

Home homeAt(const QString& location) {
    const bool isNamedLikeHome =
        QFileInfo(location).fileName().startsWith("GPUReady", Qt::CaseInsensitive);
    if (location == usualHome().root || QFileInfo::exists(homeMark(location)) ||
        (isNamedLikeHome && mayBeHome(location))) {
        return {location};
    }
    return homeInside(location);
}

Result<> enterHome(const Home& home, bool isChosen) {
    TRY(makeOwnFolder(home.root));
    if (!QFileInfo::exists(homeMark(home.root))) {
        TRY(makeFolder(homeMark(home.root)));
    }
    if (isChosen) {
        TRY(makeFolder(home.temporary()));
    }
    useTemporaryFolder(QFileInfo(home.temporary()).isDir() ? home.temporary() : QString());
    return {};
}

Result<> rememberHome(const Home& home) {
    const Home usual = usualHome();
    const QString before = foldersListedIn(movedToPath(usual)).value(0);
    if (QStringList former = foldersListedIn(formerHomesPath(usual));
        !before.isEmpty() && before != home.root && !former.contains(before)) {
        former.append(before);
        TRY(writeFile(formerHomesPath(usual), nativePath(former.join('\n')).toUtf8()));
    }
    if (home.root == usual.root) {
        QFile::remove(movedToPath(usual));
        return {};
    }
    return writeFile(movedToPath(usual), nativePath(home.root).toUtf8());
}

std::vector<Home> homesBeside(const Home& home) {
    const Home usual = usualHome();
    std::vector<Home> homes{home};
    for (const QString& root : foldersListedIn(movedToPath(usual)) +
                                   foldersListedIn(formerHomesPath(usual)) +
                                   QStringList(usual.root)) {
        if (std::ranges::none_of(homes,
                                 [&](const Home& it) { return isSamePlace(it.root, root); })) {
            homes.push_back({root});
        }
    }
    return homes;
}

} // namespace gpuready
