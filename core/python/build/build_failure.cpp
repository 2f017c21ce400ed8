#include "core/python/build/build_failure.h"

#include "core/base/files/files.h"

#include <QMap>
#include <QRegularExpression>

namespace gpuready {
namespace {

struct BuildFailureRule {
    /// Its group "it", if it has one, is the cause's %1.
    const char* pattern;
    BuildFailure failure;
};

Message otherVersionHint() {
    return msg("Ask for another version of it, or for one that comes as a wheel.");
}

std::vector<BuildFailureRule> rulesForThePc() {
    return {
        {R"(Killed signal terminated|virtual memory exhausted|Cannot allocate memory|out of memory|)"
         R"(error C1060|std::bad_alloc|^MemoryError|paging file is too small|^Killed$)",
         {.cause = msg("The compiler ran out of memory."),
          .hint = msg("Close other programs, set the variable MAX_JOBS to 1, and run it again.")}},
        {R"(No space left on device|not enough space on the disk)",
         {.code = error_code::diskFull,
          .cause = msg("The disk is full."),
          .hint =
              msg("Free some space on the drive with the temporary folder, and run it again.")}},
        {R"(WinError 206|File name too long|Filename longer than 260|exceeds the OS max path|)"
         R"(Cannot open compiler generated file)",
         {.cause = msg("A path in the build is too long."),
          .hint =
              msg("Set the variable TEMP to a short folder such as C:\\t, keep the project in a "
                  "short folder too, and run it again.")}},
    };
}

std::vector<BuildFailureRule> rulesForCompilers() {
    return {
        {R"(unsupported (GNU|Microsoft Visual Studio|clang) version|STL1002|)"
         R"(greater than the maximum required version by CUDA)",
         {.cause = msg("This nvcc does not accept the C++ compiler."),
          .hint = msg("Install an older compiler beside it, or choose a build with a newer CUDA "
                      "(--cuda).")}},
        {R"(detected CUDA version \((?<it>[\d.]+)\) mismatches)",
         {.cause = msg("It found nvcc %1, which is not of the framework's CUDA."),
          .hint = msg("Unset the variables CUDA_HOME and CUDA_PATH, and run it again.")}},
        {R"(Unsupported gpu architecture '(?<it>\w+)')",
         {.cause = msg("It asks for code for %1, which this nvcc cannot make."),
          .hint = msg("Choose a build with another CUDA (--cuda), or another version of the "
                      "package.")}},
        {R"(Microsoft Visual C\+\+ [\d.]+ (or greater )?is required|Unable to find vcvarsall|)"
         R"(command '[^']*\b(gcc|g\+\+|cc|c\+\+|cl\.exe)' failed: (No such file|None)|)"
         R"(No such file or directory: '[^']*\b(gcc|g\+\+|cc|c\+\+)'|)"
         R"(No CMAKE_(C|CXX)_COMPILER could be found|CMAKE_(C|CXX)_COMPILER not set|)"
         R"(Cannot find compiler 'cl\.exe'|Unknown compiler\(s\)|linker `\S+` not found)",
         {.code = error_code::noCompiler,
          .cause = msg("It needs a C++ compiler, and found none."),
          .hint =
              msg("Run it again. The plan then includes the compiler, or says how to get it.")}},
        {R"(can't find Rust compiler|Cargo, the Rust package manager, is not installed|)"
         R"(Rust not found|Do you have cargo in your PATH)",
         {.cause = msg("It needs the Rust compiler, and found none."),
          .hint = msg("Install Rust with rustup, or ask for a version that comes as a wheel.")}},
        {R"(CUDA_HOME environment variable is not set|No CMAKE_CUDA_COMPILER could be found|)"
         R"(No such file or directory: '[^']*nvcc'|Error: .*nvcc.*(not found|not be located)|)"
         R"(Error: C[uU][dD][aA] is not avail)",
         {.cause = msg("It cannot be built without CUDA, and found no nvcc."),
          .hint = msg("Use a CUDA build of the framework with --cuda-scope system, which brings "
                      "nvcc, or leave this package out.")}},
        {R"(CMake must be installed|[Cc]annot find [Cc][Mm]ake|Problem with the CMake install|)"
         R"(CMake [\d.]+ or higher is required|No such file or directory: 'cmake'|)"
         R"(cmake: (command )?not found|'cmake' is not recognized|Could not find .?cmake.? exec)",
         {.cause = msg("It needs CMake, and found no suitable version."),
          .hint = msg("Install CMake so that it is on PATH, and run it again."),
          .missingTool = "cmake"}},
        {R"(Compatibility with CMake < 3\.5 has been removed)",
         {.cause = msg("It was written for an older CMake."),
          .hint = otherVersionHint(),
          .olderTools = {"cmake<4"}}},
        {R"(Ninja is required|build program corresponding to "Ninja")",
         {.cause = msg("It needs Ninja, and found none."),
          .hint = msg("Install Ninja so that it is on PATH, and run it again."),
          .missingTool = "ninja"}},
    };
}

std::vector<BuildFailureRule> rulesForTheSource() {
    const BuildFailure otherTorch{
        .cause = msg("Its code was written for another version of PyTorch."),
        .hint = msg("Ask for a version of it that suits this PyTorch, or for the PyTorch that its "
                    "authors name (--stack pytorch==VERSION).")};
    const Message otherSetuptools = msg("Its setup.py was written for an older setuptools.");
    return {
        {R"(error.*\b(THC?/TH\w*\.h|AT_CHECK|THC[A-Z]\w+|DeprecatedTypeProperties)\b|)"
         R"(C\+\+\d+ or later compatible compiler is required|torch\.utils\.ffi is deprecated|)"
         R"(\berror\b.*\b(at|c10|torch)::|^ImportError: cannot import name .* from 'torch)",
         otherTorch},
        {R"(error.*\b(longintrepr\.h|PyThreadState|PyFrameObject|PyLongObject|_PyLong_\w+)\b|)"
         R"(has no attribute '(SafeConfigParser|ImpImporter)'|No module named '(imp|ConfigParser)'|)"
         R"(Missing parentheses in call to)",
         {.cause = msg("Its code was written for an older Python."),
          .hint = msg("Ask for a newer version of it, or for an older Python (--python).")}},
        {R"(Python\.h'?: No such file)",
         {.cause = msg("Python's header files are missing."),
          .hint = msg("Install them (on Debian and Ubuntu, python3-dev), and run it again.")}},
        {R"(C1083.*'(?<it>io\.h|corecrt\.h|basetsd\.h|stdio\.h|windows\.h)')",
         {.cause = msg("The header file %1 of the Windows SDK is missing."),
          .hint = msg("Add a Windows SDK in the Visual Studio Installer, and run it again.")}},
        {R"((?|fatal error: (?<it>\S+): No such file|C1083.*'(?<it>[^']+\.(?:h|hpp|cuh))'|)"
         R"(error: cannot open source file \W(?<it>[\w./-]+)))",
         {.cause = msg("The header file %1 is missing."),
          .hint = msg("Install the library that has it; the package's instructions should name it. "
                      "For one of NVIDIA's, add --cuda-scope system.")}},
        {R"((?|cannot find -l(?<it>[\w.+-]+)|LNK(?:1181|1104).*'(?<it>[^']+\.lib)'))",
         {.cause = msg("The library %1 is missing."),
          .hint = msg("Install that library; the package's instructions should name it. For one of "
                      "NVIDIA's, add --cuda-scope system.")}},
        {R"(use_2to3 is invalid)",
         {.cause = otherSetuptools, .hint = otherVersionHint(), .olderTools = {"setuptools<58"}}},
        {R"('(extras_require|install_requires|tests_require)' must be a|InvalidVersion: |)"
         R"(InvalidRequirement: |Invalid dash-separated|No module named '(setuptools|distutils)\.|)"
         R"(cannot import name .* from '(setuptools|distutils|pkg_resources))",
         {.cause = otherSetuptools,
          .hint = otherVersionHint(),
          .olderTools = {"setuptools<66", "wheel<0.39"}}},
        {R"(Cython\.Compiler\.Errors\.CompileError|AttributeError: .*cython_sources)",
         {.cause = msg("Cython could not compile its code."),
          .hint = otherVersionHint(),
          .olderTools = {"cython<3"}}},
        {R"((?:Error: |: )No module named '?(?<it>\w+))",
         {.cause = msg("Its build imports %1, which it does not ask for."),
          .hint = msg("Add the package that has this module with --packages, and run it again.")}},
        {R"(urlopen error|Could not resolve host|HTTP Error \d+)",
         {.cause = msg("Its build downloads a file by itself, and could not get it."),
          .hint = otherVersionHint()}},
    };
}

/// Only well-known build tools are fetched on the word of an error message.
QString buildToolWithModule(const QString& module) {
    static const QMap<QString, QString> tools{{"Cython", "cython"},
                                              {"cython", "cython"},
                                              {"cffi", "cffi"},
                                              {"cmake", "cmake"},
                                              {"ninja", "ninja"},
                                              {"numpy", "numpy"},
                                              {"packaging", "packaging"},
                                              {"pip", "pip"},
                                              {"psutil", "psutil"},
                                              {"pybind11", "pybind11"},
                                              {"setuptools", "setuptools"},
                                              {"setuptools_rust", "setuptools-rust"},
                                              {"six", "six"},
                                              {"setuptools_scm", "setuptools-scm"},
                                              {"skbuild", "scikit-build"},
                                              {"toml", "toml"},
                                              {"tomli", "tomli"},
                                              {"versioneer", "versioneer"},
                                              {"wheel", "wheel"},
                                              {"pkg_resources", "setuptools<81"}};
    return tools.value(module);
}

QString lineAround(const QString& output, qsizetype at) {
    constexpr qsizetype longestShown = 400;
    const qsizetype start = output.lastIndexOf('\n', at) + 1;
    const qsizetype end = output.indexOf('\n', at);
    return output.mid(start, end < 0 ? -1 : end - start).trimmed().right(longestShown);
}

/// A compiler's first error causes the later ones. Of Python's exceptions, the last one counts.
QString firstRealError(const QString& output) {
    static const QRegularExpression ofCompiler(
        R"([:)] ?(fatal )?error( [A-Z]+\d+)?:|^CMake Error|^error\[E\d+\]|^nvcc fatal|ERROR: )",
        QRegularExpression::MultilineOption);
    if (const auto match = ofCompiler.match(output); match.hasMatch()) {
        return lineAround(output, match.capturedStart());
    }
    static const QRegularExpression ofPython(R"(^([\w.]*(Error|Exception)|error)\b.*)",
                                             QRegularExpression::MultilineOption);
    const QString text = output.trimmed();
    const qsizetype last = text.lastIndexOf(ofPython);
    return text.isEmpty() ? QString() : lineAround(text, last < 0 ? text.size() - 1 : last);
}

} // namespace

BuildFailure causeOfFailedBuild(const QString& output) {
    for (const auto& rules : {rulesForThePc(), rulesForCompilers(), rulesForTheSource()}) {
        for (const BuildFailureRule& rule : rules) {
            const auto match =
                QRegularExpression(rule.pattern, QRegularExpression::MultilineOption).match(output);
            if (!match.hasMatch()) {
                continue;
            }
            BuildFailure failure = rule.failure;
            failure.line = lineAround(output, match.capturedStart());
            if (const QString named = match.captured("it"); !named.isEmpty()) {
                failure.cause = failure.cause.with(named);
                if (match.captured().contains("No module named")) {
                    failure.missingTool = buildToolWithModule(named);
                }
            }
            return failure;
        }
    }
    return {.hint = otherVersionHint(), .line = firstRealError(output)};
}

Failed BuildFailure::asError(const QString& package, const QString& log) const {
    std::vector<Message> details;
    addNew(details, {cause});
    if (!line.isEmpty()) {
        details.push_back(verbatim(line));
    }
    if (!log.isEmpty()) {
        details.push_back(msg("Its log is in %1").with(nativePath(log)));
    }
    return fail(Failure::Step, code, msg("%1 could not be built from its source.").with(package),
                hint, details);
}

} // namespace gpuready
