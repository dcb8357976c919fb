#include <set>

#include "cli/command_test.h"
#include "spritekiln/portrait.h"

namespace kiln::test {
namespace {

using testing::HasSubstr;

class RosterCommand : public CommandTest {
 protected:
  void SetUp() override {
    write("game/orc.png", orc);
    write("game/golem.png", golem);
    write("game/manifest.json",
          R"({"species": [{"key": "orc", "file": "orc.png", "finished": true, "scarSet": "wounds"},
      {"key": "golem", "file": "golem.png", "dye": "#b8402f", "finished": true, "scarSet": "wounds", "keepClear": [[0, 0, 1, 0.5]]}]})");
  }

  [[nodiscard]] Ran muster(std::string_view table, const std::vector<std::string>& more = {}) const {
    write("army.csv", table);
    std::vector<std::string> arguments = {"portrait", "game", "--roster", "army.csv", "-o", "faces", "--json"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return run(arguments);
  }

  const Image orc{24, 28, rgb(0x6abe30)};
  const Image golem{30, 20, rgb(0x8c8c90)};
  const std::string plain =
      "id,species,rank,variance,scars\nZoë 👹,orc,regular,0.35,2\nbolt,golem,champion,,claw burn\n";
};

TEST_F(RosterCommand, DrawsEachRowAsTheLibraryDoes) {
  const Ran ran = muster(plain);
  ASSERT_EQ(ran.status, 0) << ran.out;
  EXPECT_EQ(ran.json("/warnings"), "[]");
  const Species orcs = *Species::load(orc, {.scar_set = ScarSet::wounds});
  EXPECT_EQ(parse_recipe(ran.json("/individuals/0")), orcs.recipe({.id = "Zoë 👹", .variance = 0.35, .scars = 2}));
  const Species golems = *Species::load(
      golem, {.scar_set = ScarSet::wounds, .keep_clear = std::vector<Region>{{0, 0, 1, 0.5}}, .dye = rgb(0xb8402f)});
  const Recipe bolt = *golems.recipe({.id = "bolt", .champion = true, .kinds = {ScarKind::claw, ScarKind::burn}});
  EXPECT_EQ(image_at("faces/bolt.png"), golems.portrait(bolt));

  expect_done({"portrait", "game/golem.png", "--id", "bolt", "--champion", "--scar", "claw,burn", "--scar-set",
               "wounds", "--keep-clear", "0,0,1,0.5", "--dye", "b8402f", "--finished", "-o", "bolt.png"});
  EXPECT_EQ(image_at("bolt.png"), golems.portrait(bolt));
  const Ran sheet = run({"portrait", "game", "--roster", "army.csv", "-o", "army.png", "--json"});
  const auto cell = [&](const char* name) { return std::stoi(sheet.json(std::string("/individuals/1/cell/") + name)); };
  EXPECT_EQ(Image(image_at("army.png").crop({cell("x"), cell("y"), cell("w"), cell("h")})), golems.portrait(bolt));
}

TEST_F(RosterCommand, ReadsATableHoweverItWasSaved) {
  const std::string expected = muster(plain).json("/individuals");
  std::vector<std::string> tables = {
      "\xEF\xBB\xBF\"id\",\"species\",rank,variance,scars\r\n\"Zoë 👹\",orc,,\"0,35\",2\r\nbolt,golem,champion,,\"claw, "
      "burn\"",
      "sep=;\r\nID;Species;Rank;Variance;Scars\r\nZoë "
      "👹;Orc;Regular;0,35;2,0\r\n;;;;\r\nbolt;golem;CHAMPION;0E+00;Claw,Burn\r\n",
      "My army,,\r\rScars, Notes, ID, , Rank, Species, Variance\r2,\"a \"\"b\"\",\rc\",Zoë 👹 ,,,orc,35 %\r"
      ",caf\xE9,,,,,\rclaw+burn,,=\"bolt\",x,champion,golem\r"};
  const std::u16string tabbed =
      u"\uFEFFid\tspecies\trank\tvariance\tscars\r\nZoë 👹\torc\t\t.35\t2\r\nbolt\tgolem\tchampion\t\tclaw,burn\r\n";
  for (const int first : {0, 8}) {
    std::string& bytes = tables.emplace_back();
    for (const char16_t unit : tabbed)
      bytes += {static_cast<char>(unit >> first), static_cast<char>(unit >> (8 - first))};
  }
  for (const std::string& table : tables) {
    const Ran ran = muster(table);
    ASSERT_EQ(ran.status, 0) << ran.out;
    EXPECT_EQ(ran.json("/individuals"), expected) << table;
    EXPECT_EQ(ran.json("/warnings"), "[]");
  }
}

TEST_F(RosterCommand, NamesTheLineOfAFaultAndWritesNothing) {
  for (const auto& [row, words] :
       std::vector<std::pair<std::string, std::string>>{{"a,elf", "species: the project has no"},
                                                        {"a", "species: this row has none"},
                                                        {",orc", "this row has no id"},
                                                        {"a,orc,captain", "write champion or regular"},
                                                        {"a,orc,,35", "variance: "},
                                                        {"a,orc,,0,5,2,1", "this row has 7 cells"},
                                                        {"a,orc,,,65", "from 0 to 64"},
                                                        {"a,orc,,,nick", "no kind of scar"},
                                                        {"a,orc,champion,,,25", "accent: 25 is not"},
                                                        {"grom,golem", "is on line 2 too"},
                                                        {"\"a,orc", "a quote opens here"},
                                                        {"Zo\xEB,orc", "CSV UTF-8"},
                                                        {"1.23457E+11,orc", "has rounded a long number"}}) {
    const Ran ran = muster("id,species,rank,variance,scars,accent\ngrom,orc,champion\n\n" + row);
    EXPECT_NE(ran.status, 0) << row;
    EXPECT_THAT(ran.json("/errors/0/message"), testing::AllOf(HasSubstr("army.csv:4: "), HasSubstr(words)));
    EXPECT_FALSE(has("faces") || has("army.accents.json"));
  }
  EXPECT_THAT(muster("name,rank\n").json("/errors/0/message"), HasSubstr("no row names a column id"));
  EXPECT_THAT(muster("id,species,varience\na,orc,1").json("/warnings/0/message"), HasSubstr("name it variance"));
}

TEST_F(RosterCommand, ChampionsHaveDistinctAccentsThatANewcomerLeavesAlone) {
  const std::vector<std::string> flags = {"--champion", "--species", "orc"};
  const auto rows = [](int from, int to) {
    std::string text;
    for (int number = from; number < to; ++number) text += "c" + std::to_string(number) + "\n";
    return text;
  };
  ASSERT_EQ(muster("id\n" + rows(0, 12), flags).status, 0);
  const auto before = files_in("faces");
  std::set<Bytes> faces;
  for (const auto& [name, bytes] : before) faces.insert(bytes);
  EXPECT_EQ(faces.size(), 12U);

  // One leaves, and twelve join above the rest.
  const Ran ran = muster("id\n" + rows(12, 24) + rows(1, 12), flags);
  EXPECT_EQ(ran.json("/warnings"), "[]");
  const auto after = files_in("faces");
  for (const auto& [name, bytes] : before) EXPECT_EQ(after.at(name), bytes) << name;
  for (const auto& [name, bytes] : after) faces.insert(bytes);
  EXPECT_EQ(faces.size(), 24U);
  EXPECT_THAT(muster("id\nlate\n", flags).json("/warnings/0/message"), HasSubstr("25 champions and 24 accents"));
  EXPECT_EQ(muster("id,accent\nc1,3\n", flags).json("/individuals/0/accent"), "3");
  EXPECT_EQ(muster("id\nc1\n", flags).json("/individuals/0/accent"), "3");
}

TEST_F(RosterCommand, KeepsNoAccentsWhenToldAndSparesAFileThatIsNotOfAccents) {
  ASSERT_EQ(muster(plain, {"--no-accents"}).status, 0);
  EXPECT_FALSE(has("army.accents.json"));
  const auto project = files_in("game");
  EXPECT_THAT(muster(plain, {"--accents", "game/manifest.json"}).json("/errors/0/message"),
              HasSubstr("manifest.json:1"));
  EXPECT_EQ(files_in("game"), project);
}

}  // namespace
}  // namespace kiln::test
