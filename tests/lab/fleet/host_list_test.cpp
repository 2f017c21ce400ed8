#include "core/lab/fleet/host_list.h"

#include "tests/support/helpers.h"

namespace gpuready {
namespace {

TEST(HostList, ReadsListsAndTablesAsPeopleSaveThem) {
    const TestFolder folder;
    for (const char* saved :
         {"pc-1\npc-2", "\xEF\xBB\xBFpc-1  # by the door\r\n\r\npc-2\r\n", "pc-1, pc-2;",
          "Lab 3, autumn\n\nname,room\npc-1,A\npc-2,B", "sep=;\nname;room\npc-1;A\npc-2;B",
          "```text\npc-1\npc-2\n```", "pc-1，pc-2", "\nName  \n----  \npc-1\npc-2\n",
          "#TYPE Computer\n\"Place\",\"Name\"\n\"CN=a,OU=b\",\"pc-1\"\n,pc-2\n",
          "Room;Host name\nA 1;pc-1\nA 2;pc-2\n"}) {
        EXPECT_EQ(must(readHostList(folder.write("hosts", saved))), (QStringList{"pc-1", "pc-2"}))
            << saved;
    }
    EXPECT_EQ(must(readHostList("pc-1,pc-2")), (QStringList{"pc-1", "pc-2"}));
}

TEST(HostList, RefusesWhatNamesNoComputer) {
    const TestFolder folder;
    EXPECT_THAT(shown(readHostList(folder.write("a", "pc-1\npc-[01:20]\n"))), HasSubstr("line 2"));
    EXPECT_THAT(shown(readHostList(folder.write("b", "# none yet\n"))),
                HasSubstr("names no computer"));
    EXPECT_THAT(shown(readHostList("absent.txt")), HasSubstr("read-failed"));
}

TEST(HostList, ADomainIsIgnoredButNoPartOfAnAddress) {
    EXPECT_EQ(hostKey("PC-07"), hostKey("pc-07.lab.example.org"));
    EXPECT_NE(hostKey("10.0.0.1"), hostKey("10.0.0.2"));
}

} // namespace
} // namespace gpuready
