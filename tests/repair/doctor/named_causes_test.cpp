#include "core/base/files/files.h"
#include "core/repair/dlls/dll_facts.h"
#include "core/repair/doctor/doctor_facts.h"
#include "core/repair/explain/causes.h"
#include "tests/support/helpers.h"

#include <QRegularExpression>

namespace gpuready {
namespace {

TEST(NamedCauses, EachConstantIsInTheTable) {
    const QString header = QString::fromUtf8(fileContents(":/core/repair/explain/cause_ids.h"));
    QStringList named;
    for (const auto& match : QRegularExpression("\"([^\"]*)\";").globalMatch(header)) {
        named.append(match.captured(1));
    }
    ASSERT_FALSE(named.isEmpty());
    EXPECT_EQ(named.size(), header.count("constexpr"));
    EXPECT_THAT(named, testing::IsSubsetOf(causeIds()));
}

TEST(NamedCauses, EachOneInTheFactsIsInTheTable) {
    const DoctorFacts& facts = doctorFacts();
    QStringList named = facts.causesOfContents + facts.packageCauses.values() +
                        facts.causesAfterLastWindowsRelease.values();
    for (const QStringList& causes : facts.causesBySymptom) {
        named += causes;
    }
    for (const DllKind& kind : dllFacts().kinds) {
        named << kind.missingCause << kind.mismatchCause;
    }
    named.removeAll(QString());
    named.removeDuplicates();
    EXPECT_THAT(named, testing::IsSubsetOf(causeIds()));
}

} // namespace
} // namespace gpuready
