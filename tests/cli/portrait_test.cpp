#include "spritekiln/portrait.h"

#include <set>

#include "cli/command_test.h"
#include "core/ascii.h"

namespace kiln::test {
namespace {

using testing::HasSubstr;
using Arguments = std::vector<std::string>;

constexpr Rgba skin = rgb(0x6abe30);
constexpr Rgba scarf = rgb(0xac3232);

Image creature() {
  Image image(40, 48);
  for (int y = 6; y < 44; ++y) {
    for (int x = 5; x < 35; ++x) {
      const bool rim = x == 5 || x == 34 || y == 6 || y == 43;
      image.at(x, y) = rim ? rgb(0x222034) : y > 34 ? scarf : skin;
    }
  }
  return image;
}

class Portrait : public CommandTest {
 protected:
  void SetUp() override { write("base.png", creature()); }

  [[nodiscard]] Ran portrait(Arguments arguments) const {
    arguments.insert(arguments.begin(), {"portrait", "--json"});
    return run(std::move(arguments));
  }

  void expect_refused(const Arguments& arguments, int status, const std::string& words) const {
    const auto before = files_in(".");
    const Ran ran = portrait(arguments);
    EXPECT_EQ(ran.status, status) << words;
    EXPECT_THAT(ran.json("/errors/0/message"), HasSubstr(words));
    EXPECT_EQ(files_in("."), before) << words;
  }

  [[nodiscard]] Image face_of(std::string_view id) const { return species.portrait(*species.recipe({.id = id})); }

  const Species species = *Species::load(creature());
};

TEST_F(Portrait, PrintsTheRecipeOfThePictureThatItWrites) {
  const Ran ran = portrait({"base.png", "--id", "戦士 7", "--variance", "0.5", "--scars", "2", "-o", "face.png"});
  ASSERT_EQ(ran.status, 0) << ran.err;
  const Recipe recipe = *species.recipe({.id = "戦士 7", .variance = 0.5, .scars = 2});
  EXPECT_EQ(std::stod(ran.json("/hue")), recipe.hue);
  EXPECT_EQ(std::stod(ran.json("/saturation")), recipe.saturation);
  EXPECT_EQ(std::stod(ran.json("/lightness")), recipe.lightness);
  EXPECT_EQ(ran.json("/scars/1/x"), std::to_string(recipe.scars.at(1).x));
  EXPECT_EQ(parse_recipe(ran.out), recipe);
  EXPECT_EQ(image_at("face.png"), species.portrait(recipe));
}

TEST_F(Portrait, MakesAChampionWithNamedScarsAtASize) {
  const Ran ran = portrait({"--scar", "gash,stitch", "--scar", "bite", "base.png", "--id", "a", "--champion", "--scars",
                            "4", "--size", "24", "-o", "face.png"});
  ASSERT_EQ(ran.status, 0) << ran.err;
  const Recipe recipe = *species.recipe(
      {.id = "a", .champion = true, .scars = 4, .kinds = {ScarKind::gash, ScarKind::stitch, ScarKind::bite}});
  EXPECT_EQ(parse_recipe(ran.out), recipe);
  EXPECT_EQ(ran.json("/width"), "24");
  EXPECT_EQ(image_at("face.png"), species.portrait(recipe, 24));
}

TEST_F(Portrait, ColoursAClipLikeTheFace) {
  write("walk.png", picture({"sr.s"}, {{'s', skin}, {'r', scarf}}));
  ASSERT_EQ(
      portrait({"base.png", "--id", "a", "--champion", "--protect", "ac3232", "--clip", "walk.png", "-o", "out.png"})
          .status,
      0);
  const Rgba tinted = species.portrait(*species.recipe({.id = "a", .champion = true})).at(20, 20);
  EXPECT_NE(tinted, skin);
  EXPECT_EQ(image_at("out.png"), picture({"sr.s"}, {{'s', tinted}, {'r', scarf}}));
}

TEST_F(Portrait, LaysAListOutOnAContactSheet) {
  write("ids.txt", "a\nb\nc\n");
  const Ran ran = portrait({"base.png", "--ids", "ids.txt", "-o", "sheet.png"});
  ASSERT_EQ(ran.status, 0) << ran.err;
  Image sheet(80, 96);
  sheet.paste(face_of("a"), 0, 0);
  sheet.paste(face_of("b"), 40, 0);
  sheet.paste(face_of("c"), 0, 48);
  EXPECT_EQ(image_at("sheet.png"), sheet);
  EXPECT_EQ(ran.json("/columns"), "2");
  EXPECT_EQ(ran.json("/individuals/2/id"), "\"c\"");
  EXPECT_EQ(ran.json("/individuals/2/cell/y"), "48");
}

TEST_F(Portrait, GivesAnyIdAFileOfItsOwnInsideTheFolder) {
  const Arguments ids = {
      "orc-1", "../x", "..",  "/x", "a/b",  "a\\b",  "a_b",    "CON",     "con", "nul.txt",    "Bob",
      "bob",   "BOB",  "-rf", "#7", "戦士", "محارب", "\u00e9", "e\u0301", "🐉",   "a:b*?\"<>|", std::string(300, 'n')};
  std::string list;
  for (const std::string& id : ids) list += id + "\n";
  write("ids.txt", list);
  const Ran ran = portrait({"base.png", "--ids", "ids.txt", "-o", "deep/out"});
  ASSERT_EQ(ran.status, 0) << ran.err;
  EXPECT_EQ(files_in("deep").size(), ids.size());
  EXPECT_TRUE(has("deep/out/orc-1.png"));
  std::set<std::string> folded = {"con.png", "nul.txt.png"};
  for (std::size_t at = 0; at < ids.size(); ++at) {
    const std::string quoted = ran.json("/individuals/" + std::to_string(at) + "/output");
    const std::filesystem::path path = quoted.substr(1, quoted.size() - 2);
    const std::string name = path.filename().string();
    EXPECT_EQ(path.parent_path(), "deep/out");
    EXPECT_EQ(name.find_first_of("\\:*?\"<>|"), std::string::npos) << name;
    EXPECT_TRUE(folded.insert(lower_case(name)).second) << name;
    EXPECT_EQ(image_at(path), face_of(ids[at])) << name;
  }
}

TEST_F(Portrait, ReadsAListHoweverItWasSaved) {
  write("clean.txt", "ann\nbjörn\n");
  expect_done({"portrait", "base.png", "--ids", "clean.txt", "-o", "clean"});
  for (const char* list : {"\uFEFFann\r\nbjörn\r\n", "ann\rbjörn", "\n# guards\nann\n \t\n\nbjörn\nann\n"}) {
    write("saved.txt", list);
    std::filesystem::remove_all(temp / "saved");
    expect_done({"portrait", "base.png", "--ids", "saved.txt", "-o", "saved"});
    EXPECT_EQ(files_in("saved"), files_in("clean")) << list;
  }
}

TEST_F(Portrait, RefusesAWrongCall) {
  const std::pair<Arguments, std::string> calls[] = {
      {{"--variance", "1.5"}, "--variance"}, {{"--variance", "-0.1"}, "--variance"},
      {{"--variance", "nan"}, "--variance"}, {{"--scar", "tattoo"}, "slash"},
      {{"--size", "0"}, "--size"},           {{"--ids", "ids.txt"}, "both --id and --ids"},
      {{"--crop", "0,0,1,1"}, "add --size"}, {{"--species", "orc", "--protect", "ac3232"}, "--species"}};
  for (auto [arguments, words] : calls) {
    arguments.insert(arguments.end(), {"base.png", "--id", "a", "-o", "out.png"});
    expect_refused(arguments, 2, words);
  }
}

TEST_F(Portrait, RefusesBadInput) {
  write("blank.png", Image(8, 8));
  write("none.txt", "\r\n");
  write("latin.txt", "ann\nbj\xF6rn\n");
  expect_refused({"blank.png", "--id", "a", "-o", "out.png"}, 1, "blank.png: the image is empty");
  expect_refused({"base.png", "--ids", "none.txt", "-o", "out"}, 1, "none.txt: it holds no id");
  expect_refused({"base.png", "--ids", "latin.txt", "-o", "out"}, 1, "latin.txt:2: this is not UTF-8");
}

TEST_F(Portrait, NeverOverwritesAnInput) {
  write("walk.png", creature());
  write("manifest.json", R"({"species": [{"key": "orc", "file": "base.png"}]})");
  expect_refused({"base.png", "--id", "a", "-o", "./base.png"}, 1, "base.png");
  expect_refused({"base.png", "--id", "base", "-o", "."}, 1, "base.png");
  expect_refused({"base.png", "--id", "a", "--clip", "walk.png", "-o", "walk.png"}, 1, "walk.png");
  expect_refused({".", "--species", "orc", "--id", "a", "-o", "base.png"}, 1, "base.png");
}

TEST_F(Portrait, TakesASpeciesFromAProject) {
  write("game/art/orc.png", creature());
  write("game/manifest.json", R"({"species": [{"key": "orc", "file": "art/orc.png", "protect": ["#ac3232"],
                                  "crop": [0, 0, 1, 0.875], "variation": {"families": [120]}}]})");
  const Species orc = *Species::load(
      creature(), {.protect = {scarf}, .crop = Region{0, 0, 1, 0.875}, .variation = {.families = {120}}});
  for (const char* project : {"game", "game/manifest.json"}) {
    const Ran ran = portrait({project, "--species", "orc", "--id", "a", "--champion", "--size", "32", "-o", "out.png"});
    ASSERT_EQ(ran.status, 0) << ran.err;
    EXPECT_EQ(image_at("out.png"), orc.portrait(*orc.recipe({.id = "a", .champion = true}), 32));
  }
  expect_refused({"game", "--species", "elf", "--id", "a", "-o", "out"}, 1, "game/manifest.json: species: none has");
  expect_refused({"game", "--id", "a", "-o", "out"}, 1, "add --species");
  expect_refused({"base.png", "--species", "orc", "--id", "a", "-o", "out"}, 1, "drop --species");
}

}  // namespace
}  // namespace kiln::test
