#include "core/platform/drives.h"

#include "core/platform/windows/win32.h"

#include <QStorageInfo>

#include <winioctl.h>

namespace gpuready {
namespace {

/// It needs no rights, since the volume is opened for neither reading nor writing.
template <typename Descriptor>
std::optional<Descriptor> storageProperty(const QString& letter, STORAGE_PROPERTY_ID property) {
    HANDLE opened =
        CreateFileW((R"(\\.\)" + letter).toStdWString().c_str(), 0,
                    FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr);
    if (opened == INVALID_HANDLE_VALUE) {
        return std::nullopt;
    }
    const win32::Handle volume(opened);
    STORAGE_PROPERTY_QUERY query{.PropertyId = property, .QueryType = PropertyStandardQuery};
    Descriptor descriptor{};
    DWORD bytes = 0;
    const BOOL answered =
        DeviceIoControl(opened, IOCTL_STORAGE_QUERY_PROPERTY, &query, sizeof query, &descriptor,
                        sizeof descriptor, &bytes, nullptr);
    return answered == FALSE ? std::nullopt : std::optional(descriptor);
}

/// A USB disk calls itself fixed, but Windows puts no page file there.
bool isPluggedIn(const QString& letter) {
    const auto device = storageProperty<STORAGE_DEVICE_DESCRIPTOR>(letter, StorageDeviceProperty);
    return device &&
           QList<int>{BusTypeUsb, BusType1394, BusTypeSd, BusTypeFileBackedVirtual}.contains(
               device->BusType);
}

bool holdsWindows(const QString& letter) {
    return win32::system32().startsWith(letter, Qt::CaseInsensitive);
}

/// From the folder's listing, since the file itself cannot be opened.
qint64 pageFileBytesOn(const QString& letter) {
    WIN32_FIND_DATAW file{};
    HANDLE search = FindFirstFileW(win32::widePath(letter + "/pagefile.sys").c_str(), &file);
    if (search == INVALID_HANDLE_VALUE) {
        return 0;
    }
    FindClose(search);
    return (qint64{file.nFileSizeHigh} << 32) + file.nFileSizeLow;
}

} // namespace

bool isInternalDrive(const QString& letter) {
    return GetDriveTypeW(win32::widePath(letter + '/').c_str()) == DRIVE_FIXED &&
           QStorageInfo(letter + '/').fileSystemType() == "NTFS" &&
           (holdsWindows(letter) || !isPluggedIn(letter));
}

std::vector<Drive> internalDrives() {
    std::vector<Drive> drives;
    for (char name = 'A'; name <= 'Z'; ++name) {
        const QString letter = QString(QChar(name)) + ':';
        if (!isInternalDrive(letter)) {
            continue;
        }
        const QStorageInfo volume(letter + '/');
        const auto seeking = storageProperty<DEVICE_SEEK_PENALTY_DESCRIPTOR>(
            letter, StorageDeviceSeekPenaltyProperty);
        drives.push_back({letter, holdsWindows(letter),
                          seeking && seeking->IncursSeekPenalty == FALSE, volume.bytesTotal() >> 20,
                          volume.bytesAvailable() >> 20, pageFileBytesOn(letter) >> 20});
    }
    return drives;
}

} // namespace gpuready
