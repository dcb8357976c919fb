#include <map>

#include "bake/art_record.h"
#include "bake/inspection.h"
#include "bake/memory_project.h"

namespace kiln::test {
namespace {

constexpr std::string_view box_program = R"(local size = require("parts.size")
return {size = {size, size}, draw = function(c) c:rect(0, 0, size, size, "team") end})";

/// Two programs, of which `a` has a part, and two sheets.
class Rebake : public testing::Test {
 protected:
  Rebake() {
    project.write("parts/size.lua", "return 4");
    project.write("programs/a.lua", box_program);
    project.write("programs/b.lua", R"(return {size = {3, 3}, draw = function(c) c:pixel(1, 1, "white") end})");
    project.files["one.png"] = encode_png(finished_strip({12, 12}, 2));
    project.files["two.png"] = encode_png(finished_strip({10, 14}, 3));
    EXPECT_EQ(remade(), 4);
  }

  /// Bakes with the store, checks the result against a bake without it, and counts the sprites that were saved.
  int remade() {
    saves_ = 0;
    const BakeInput input = this->input();
    const Result<Baked> warm = inspect(input, {}, store).map([](Inspection all) { return std::move(all.baked); });
    const Result<Baked> cold = bake(input);
    EXPECT_EQ(error_of(warm).message(), "");
    EXPECT_TRUE(warm && cold && warm->atlas == cold->atlas);
    EXPECT_EQ(warm.value().warnings, cold.value().warnings);
    return saves_;
  }

  [[nodiscard]] BakeInput input() const {
    BakeInput input = project.input("{" + head + "\"sprites\": [\n" + entries + "]}");
    input.list = [this](const std::string& folder) {
      std::vector<std::string> paths;
      for (const auto& [path, bytes] : project.files) {
        if (path.starts_with(folder + '/')) paths.push_back(path);
      }
      return paths.empty() ? Result<std::vector<std::string>>(fail("no folder", "add it")) : paths;
    };
    return input;
  }

  MemoryProject project;
  std::string head;
  std::string entries = R"({"key": "one", "file": "one.png", "frames": 2}, {"key": "two", "file": "two.png"})";
  std::map<Digest, Bytes> records;
  Store store{[this](Digest name) { return records.contains(name) ? std::optional(records[name]) : std::nullopt; },
              [this](Digest name, BytesView record) {
                records[name].assign(record.begin(), record.end());
                ++saves_;
              }};

 private:
  int saves_ = 0;
};

TEST_F(Rebake, RemakesOnlyWhatAnEditBearsOn) {
  EXPECT_EQ(remade(), 0);
  project.files["two.png"] = encode_png(finished_strip({10, 16}, 3));
  EXPECT_EQ(remade(), 1);
  project.write("parts/size.lua", "return 6");
  EXPECT_EQ(remade(), 1);
  entries = R"({"key":"two","file":"two.png"},   {"key": "one", "file": "one.png", "frames": 2, "fps": 3})";
  EXPECT_EQ(remade(), 1);
  head = R"("defaults": {"fps": 20},)";
  EXPECT_EQ(remade(), 2);
}

TEST_F(Rebake, KeepsTheArtWhenATeamsColourChanges) {
  head = R"("teams": [{"name": "red", "color": "#d03b3b"}],)";
  remade();
  head = R"("teams": [{"name": "red", "color": "#a01010"}, {"name": "blue", "color": "#3f6fe0"}],)";
  EXPECT_EQ(remade(), 0);
}

TEST_F(Rebake, NoticesASheetThatWasMissing) {
  entries += R"(, {"key": "a", "file": "a.png"})";
  EXPECT_EQ(remade(), 1);
  EXPECT_EQ(remade(), 0);
  project.files["a.png"] = encode_png(finished_strip({8, 8}));
  EXPECT_EQ(remade(), 1);
}

TEST_F(Rebake, NoticesAPaletteAndASharedSheet) {
  project.write("colors.hex", "000000\nffffff\n");
  entries += R"(, {"key": "three", "file": "two.png", "palette": "colors.hex"})";
  EXPECT_EQ(remade(), 1);
  project.write("colors.hex", "000000\nff0000\n");
  EXPECT_EQ(remade(), 1);
  project.files["two.png"] = encode_png(finished_strip({10, 16}, 3));
  EXPECT_EQ(remade(), 2);
}

TEST_F(Rebake, NoticesAFrameThatIsAddedToAFolderOrEdited) {
  entries += R"(, {"key": "walk", "file": "walk"})";
  project.files["walk/1.png"] = encode_png(finished_strip({8, 8}));
  EXPECT_EQ(remade(), 1);
  EXPECT_EQ(remade(), 0);
  project.files["walk/2.png"] = encode_png(finished_strip({8, 8}, 1, db32[5]));
  EXPECT_EQ(remade(), 1);
  project.files["walk/1.png"] = encode_png(finished_strip({8, 8}, 1, db32[9]));
  EXPECT_EQ(remade(), 1);
}

TEST_F(Rebake, MovesAWarningWithItsEntry) {
  const std::string warned = R"({"key": "a", "file": "absent.png"}, {"key": "b", "fw": 9})";
  const std::string others = entries;
  entries = warned + ",\n" + others;
  EXPECT_EQ(remade(), 2);
  entries = others + ",\n\n" + warned;
  EXPECT_EQ(remade(), 0);
  EXPECT_EQ(inspect(input(), {}, store).value().baked.warnings.size(), 2);
}

TEST_F(Rebake, KeepsNothingOfASheetThatChangedWhileItBaked) {
  const Bytes original = project.files["two.png"];
  const Bytes edited = project.files["two.png"] = encode_png(finished_strip({10, 16}, 3));
  BakeInput racing = input();
  racing.read = [&, read = racing.read](const std::string& path) {
    Result<Bytes> bytes = read(path);
    if (path == "two.png") project.files[path] = original;
    return bytes;
  };
  ASSERT_TRUE(inspect(racing, {}, store));
  project.files["two.png"] = edited;
  EXPECT_EQ(remade(), 1);
}

TEST_F(Rebake, NeverKeepsAProgramInCpp) {
  project.programs["hull"] = hull_program();
  EXPECT_EQ(remade(), 0);
  project.programs["hull"].size.w = 14;
  EXPECT_EQ(remade(), 0);
}

TEST_F(Rebake, RefusesARecordOfTheWrongLength) {
  for (auto [name, record] : records) {
    EXPECT_TRUE(parse_record<ArtRecord>(record));
    for (std::size_t size = 0; size < record.size(); ++size) {
      EXPECT_FALSE(parse_record<ArtRecord>(BytesView(record).first(size)));
    }
    record.push_back(0);
    EXPECT_FALSE(parse_record<ArtRecord>(record));
  }
}

}  // namespace
}  // namespace kiln::test
