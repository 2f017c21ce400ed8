#include "core/install/plan/python_choice.h"

#include "core/base/files/files.h"

#include <algorithm>

namespace gpuready {

Result<PythonInstall> namedPython(const QString& interpreter, const Machine& machine) {
    const auto spelling = [&](QString path) {
        return machine.os == OsFamily::Windows ? path.replace('\\', '/').toLower() : path;
    };
    const auto found = std::ranges::find_if(machine.pythons, [&](const PythonInstall& python) {
        return spelling(python.interpreter) == spelling(interpreter);
    });
    if (found == machine.pythons.end()) {
        return fail(Failure::Input, error_code::badPython,
                    msg("The machine profile lists no Python at %1.").with(nativePath(interpreter)),
                    msg("Name one that it lists, or a version such as 3.12."));
    }
    if (!found->takesOurWheels()) {
        return fail(Failure::NoFit, error_code::noSuchPython,
                    msg("%1 is a 32-bit, ARM or free-threaded Python, and only the ordinary x86-64 "
                        "one can be used.")
                        .with(nativePath(interpreter)),
                    msg("Give a version such as 3.12 instead, and a private copy is fetched."));
    }
    return *found;
}

Result<PythonInstall> choosePython(const PythonRange& range, const Version& wanted,
                                   const Machine& machine, const Catalog& catalog) {
    std::vector<PythonInstall> options;
    // A venv on conda's Python misses DLLs that only conda's activation supplies.
    std::ranges::copy_if(machine.pythons, std::back_inserter(options), [](const PythonInstall& it) {
        return it.takesOurWheels() && !it.isConda;
    });
    QStringList fetchable;
    for (const Download& download : catalog.downloadsOf(software::python, machine.os)) {
        options.push_back({.version = download.version});
        if (range.contains(download.version)) {
            fetchable.append(download.version.text());
        }
    }
    std::erase_if(options, [&](const PythonInstall& it) {
        return !range.contains(it.version) || !it.version.startsWith(wanted);
    });
    if (options.empty()) {
        return fail(
            Failure::NoFit, error_code::noSuchPython,
            msg("Python %1 is not installed, and no copy of it can be fetched for this system.")
                .with(wanted.isEmpty() ? range.newest : wanted),
            fetchable.isEmpty()
                ? msg("Install it yourself, then name it with --python.")
                : msg("Install it yourself, or choose one of: %1.").with(fetchable.join(", ")));
    }
    return std::ranges::min(options, {}, [&](const PythonInstall& it) {
        // As unsigned, a version that is not in the list comes last.
        const auto rank =
            static_cast<std::size_t>(catalog.pythonPreference.indexOf(it.version.first(2)));
        return std::pair(it.interpreter.isEmpty(), rank);
    });
}

PythonInstall chooseCondaPython(const PythonRange& range, const Version& wanted,
                                const Machine& machine, const Catalog& catalog) {
    const auto preferred = std::ranges::find_if(
        catalog.pythonPreference, [&](const Version& it) { return range.contains(it); });
    Version version = preferred == catalog.pythonPreference.end() ? range.newest : *preferred;
    if (!wanted.isEmpty()) {
        version = wanted.first(2);
    }
    const auto atHand = std::ranges::find_if(machine.pythons, [&](const PythonInstall& it) {
        return it.version.startsWith(version) && it.takesOurWheels();
    });
    return atHand == machine.pythons.end() ? PythonInstall{version} : *atHand;
}

} // namespace gpuready
