#include "core/base/files/files.h"
#include "core/lab/silent/drift.h"
#include "tests/support/helpers.h"

#include <QDir>

namespace gpuready {
namespace {

/// A venv as a silent run left it, made of the files that drift is read from.
class MarkedPc : public testing::Test {
protected:
    void SetUp() override {
        const QByteArray receipt = fileContents(":/fixtures/0.1.0/gpuready-receipt.json");
        folder.write("env/gpuready-receipt.json", receipt);
        folder.write("python/python.exe", "");
        folder.write("env/pyvenv.cfg", "home = " + nativePath(folder.path("python")).toUtf8());
        must(writeFile(interpreter(), ""));
        for (const Json& package : member<Json>(parseJson(receipt), "lock")) {
            install(member<QString>(package, "name") + '-' + member<QString>(package, "version"));
        }
    }

    [[nodiscard]] QString interpreter() const {
        return PythonEnvironment::at(marker.environment).interpreter;
    }

    void install(const QString& package) const {
        folder.write("env/Lib/site-packages/" + package + ".dist-info/RECORD", "");
    }

    void uninstall(const QString& name) const {
        const auto metadata = PythonEnvironment::at(marker.environment).metadataFolders();
        ASSERT_TRUE(metadata.contains(name));
        ASSERT_TRUE(QDir(metadata[name]).removeRecursively());
    }

    /// "what: message", a line for each.
    [[nodiscard]] std::string drift() const {
        QStringList lines;
        for (const Drift& each : driftSince(marker, answers, machine)) {
            lines.append(each.what + ": " + translated(each.message));
        }
        return lines.join('\n').toStdString();
    }

    TestFolder folder;
    Answers answers;
    Machine machine{.driver = version("591.86"), .gpus = {{.name = "RTX 3060"}}};
    Marker marker{.environment = folder.path("env"), .hardware = "RTX 3060 591.86"};
};

TEST_F(MarkedPc, HasNoDriftWhileItIsAsItWasOrOnlyHasMore) {
    EXPECT_EQ(drift(), "");
    install("pandas-2.2.0");
    EXPECT_EQ(drift(), "");
}

TEST_F(MarkedPc, APackageThatIsGoneOrAtAnotherVersionIsNamed) {
    uninstall("tinydep");
    EXPECT_EQ(drift(), "package: tinydep 1.5 has been removed.");
    install("tinydep-2.0");
    EXPECT_EQ(drift(), "package: tinydep is at 2.0, but 1.5 was installed.");
}

TEST_F(MarkedPc, APackageWhoseInstallWasCutOffCountsAsGone) {
    folder.write("env/gpuready-installing.txt", "tinydep\n");
    EXPECT_EQ(drift(), "package: tinydep 1.5 has been removed.");
}

TEST_F(MarkedPc, WithoutItsReceiptOrEitherPythonThereIsNoEnvironment) {
    for (const QString& path :
         {folder.path("env/gpuready-receipt.json"), interpreter(), folder.path("python")}) {
        ASSERT_TRUE(QDir().rename(path, path + ".away"));
        EXPECT_THAT(drift(), testing::StartsWith("environment: There is no finished environment"));
        ASSERT_TRUE(QDir().rename(path + ".away", path));
    }
    EXPECT_EQ(drift(), "");
}

TEST_F(MarkedPc, AnotherDriverOrCardIsDrift) {
    machine.driver = version("560.94");
    EXPECT_EQ(drift(), "hardware: It was verified on \"RTX 3060 591.86\", and this PC now has "
                       "\"RTX 3060 560.94\".");
    machine.gpus.clear();
    EXPECT_THAT(drift(), HasSubstr("now has \"CPU\""));
}

TEST_F(MarkedPc, AVariableThatIsNotSetIsDriftAndOneAccountsPreferenceIsNot) {
    install("tensorflow-2.10.1");
    answers.tuning = {"gpu-preference", "TF_FORCE_GPU_ALLOW_GROWTH=true"};
    EXPECT_THAT(drift(),
                testing::AllOf(testing::StartsWith("tuning: Still to do"),
                               HasSubstr("TF_FORCE_GPU_ALLOW_GROWTH"), Not(HasSubstr("\n"))));
    folder.write("env/Lib/site-packages/gpuready-variables.pth",
                 "import os; os.environ.setdefault(\"TF_FORCE_GPU_ALLOW_GROWTH\", \"true\")\n");
    EXPECT_EQ(drift(), "");
}

TEST(Fingerprint, ChangesWithEachThingThatARunIsGivenAndWithNothingElse) {
    const TestFolder folder;
    folder.write("more.txt", "scipy\n");
    Catalog catalog = must(loadCatalog());
    Answers answers{.requirementsFile = folder.write("requirements.txt", "-r more.txt\n")};
    QStringList seen;
    const auto isNew = [&] {
        seen.append(fingerprintOf(answers, catalog));
        return seen.removeDuplicates() == 0;
    };
    EXPECT_TRUE(isNew());
    folder.write("more.txt", "scipy\n");
    folder.write("train.py", "");
    EXPECT_FALSE(isNew());

    folder.write("requirements.txt", "numpy\n-r more.txt\n");
    EXPECT_TRUE(isNew());
    folder.write("more.txt", "scipy<1.14\n");
    EXPECT_TRUE(isNew());
    QFile::remove(folder.path("more.txt"));
    EXPECT_TRUE(isNew());
    must(overrideAnswer(answers, "accelerator", "cpu"));
    EXPECT_TRUE(isNew());
    answers.fileSha256 = QString(64, 'a');
    EXPECT_TRUE(isNew());
    catalog.overlayHash = QString(64, 'b');
    EXPECT_TRUE(isNew());
}

} // namespace
} // namespace gpuready
