#include "core/lab/bundle/bundle_targets.h"
#include "tests/support/helpers.h"

namespace gpuready {
namespace {

class BundleCards : public testing::Test {
protected:
    static QStringList capabilitiesOf(const BundleTarget& target) {
        QStringList capabilities;
        for (const Gpu& gpu : target.machine.gpus) {
            capabilities.append(gpu.capability.text());
        }
        return capabilities;
    }

    Catalog catalog = must(loadCatalog());
};

TEST_F(BundleCards, EachGenerationIsABareWindowsDesktopHoweverItIsTyped) {
    const auto targets = must(targetsWithCards({" Turing", "ADA ", "none"}, catalog));
    QStringList described;
    for (const BundleTarget& target : targets) {
        described.append(target.name + ':' + capabilitiesOf(target).join(','));
        const Machine& machine = target.machine;
        EXPECT_EQ(machine.os, OsFamily::Windows);
        EXPECT_FALSE(machine.isLaptop);
        EXPECT_TRUE(machine.driver.isEmpty() && machine.pythons.empty() &&
                    machine.toolkits.empty());
    }
    EXPECT_EQ(described.join(' '), "turing:7.5 ada:8.9 none:");
}

TEST_F(BundleCards, AGenerationHasOneCardOfEachOfItsCapabilities) {
    ASSERT_FALSE(catalog.pciRanges.empty());
    for (const PciRange& range : catalog.pciRanges) {
        const QString generation = catalog.generationOf(range.capability).name.section(' ', 0, 0);
        const BundleTarget target = must(targetsWithCards({generation}, catalog)).at(0);
        EXPECT_EQ(capabilitiesOf(target).count(range.capability.text()), 1)
            << range.capability.text().toStdString();
        for (const Gpu& gpu : target.machine.gpus) {
            EXPECT_TRUE(gpu.isNvidia());
            EXPECT_TRUE(catalog.generationOf(gpu.capability).name.startsWith(generation));
        }
    }
}

TEST_F(BundleCards, AnUnknownGenerationIsBadInputAndTheNearestIsNamed) {
    const auto targets = targetsWithCards({"turing", "Ampare"}, catalog);
    ASSERT_THAT(shown(targets), HasSubstr("no generation of cards named \"Ampare\""));
    EXPECT_THAT(shown(targets), HasSubstr("The nearest is \"ampere\""));
    EXPECT_EQ(targets.error().kind, Failure::Input);
    EXPECT_THAT(shown(targetsWithCards({""}, catalog)), HasSubstr("bad-argument"));
}

} // namespace
} // namespace gpuready
