// A small bundle on the disk, for the tests of the manifest and of the bundle's folder.
#pragma once

#include "core/install/bundle/manifest.h"
#include "core/platform/sha256.h"
#include "tests/support/helpers.h"

namespace gpuready {

/// A driver, a program, and a CUDA and a CPU build that share one wheel. It is in release 0.1.0's
/// format, written out by hand so that it does not follow a change of the program.
struct SampleBundle {
    TestFolder folder;
    Json json = parseJson(R"({
        "format": 1, "written_by": "0.1.0", "answers": {"stack": "pytorch"}, "stack": "pytorch",
        "requirements": ["numpy<2"], "program": null,
        "downloads": [{"id": "driver-591.86", "component": "driver", "version": "591.86",
                       "os": "windows", "chassis": "notebook", "for_card": "10de:2503",
                       "newest_capability": "12.0", "cudnn_versions": ">=8.3"}],
        "builds": [{"os": "windows", "python": "3.12", "version": "2.5.1", "build": "cu124",
                    "cuda": "12.4", "cuda_scope": "wheel", "exception": false},
                   {"os": "linux", "glibc": "2.28", "python": "3.10", "version": "2.4.1",
                    "build": "cpu", "cuda_scope": "wheel", "exception": true}]})");

    SampleBundle() {
        json["program"] = row("gpuready.exe", "MZ program");
        folder.write("gpuready.exe", "MZ program");
        json["downloads"][0].update(add("driver.exe", "a driver"));
        const Json numpy = package("numpy", "1.26.4", false);
        json["builds"][0]["packages"] = Json::array({package("torch", "2.5.1+cu124", true), numpy});
        json["builds"][1]["packages"] = Json::array({package("torch", "2.4.1+cpu", true), numpy});
        seal();
    }

    /// Writes `json` as the manifest, with the hash of its contents.
    void seal() const {
        Json sealed = json;
        sealed["contents_sha256"] = sha256Of(jsonLine(json));
        folder.write(manifestName, jsonDocument(sealed));
    }

    /// From the bundle's folder.
    static QString placeOf(const Json& row) {
        return "files/" + row["sha256"].get<QString>().left(12) + '/' + row["file"].get<QString>();
    }

private:
    static Json row(const QString& name, const QByteArray& contents) {
        return {{"file", name}, {"sha256", sha256Of(contents)}, {"size", contents.size()}};
    }

    [[nodiscard]] Json add(const QString& name, const QByteArray& contents) const {
        Json added = row(name, contents);
        folder.write(placeOf(added), contents);
        return added;
    }

    [[nodiscard]] Json package(const QString& name, const QString& release, bool isGuarded) const {
        const QString file = name + '-' + release + "-py3-none-any.whl";
        Json added = add(file, file.toUtf8());
        added.update({{"name", name},
                      {"version", release},
                      {"guarded", isGuarded},
                      {"hash_published", !isGuarded}});
        return added;
    }
};

} // namespace gpuready
