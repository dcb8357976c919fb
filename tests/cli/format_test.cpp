#include "cli/command_test.h"
#include "spritekiln/export.h"
#include "support/noise.h"

namespace kiln::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Runs the command that is its parameter, on a folder that suits it.
class Format : public CommandTest, public testing::WithParamInterface<std::string> {
 protected:
  Format() {
    if (GetParam() == "bake") expect_done({"init", "art"});
    add_sprite("crate");
  }

  void add_sprite(const std::string& key) const {
    if (GetParam() == "pack") return write("art/" + key + ".png", noise(6, 5));
    write("art/programs/" + key + ".lua", "return {size = {6, 5}, draw = function(c) c:rect(0, 0, 6, 5, 'tan') end}");
  }

  [[nodiscard]] Ran run_with(std::vector<std::string> flags) const {
    flags.insert(flags.begin(), {GetParam(), "art", "-o", "out"});
    return run(flags);
  }
};

TEST_P(Format, WritesEachFormatOnceHoweverItIsNamed) {
  const Ran ran = run_with({"--format", "ts", "--format", "phaser,ts", "--format=phaser", "--json"});
  ASSERT_EQ(ran.status, 0) << ran.err;
  EXPECT_EQ(ran.json("/exports"), R"(["out/atlas.phaser.json","out/atlas.phaser-anims.json","out/atlas.ts"])");
  const auto written = files_in("out");
  for (const char* format : {"phaser", "ts"}) {
    const auto made = export_atlas(atlas_in("out"), format);
    ASSERT_OK(made);
    for (const ExportFile& file : made->files) EXPECT_EQ(written.at(file.name), file.bytes) << file.name;
  }
}

TEST_P(Format, AnswersAnUnknownNameWithTheKnownOnes) {
  for (const char* names : {"unity", "ts,unity"}) {
    const Ran ran = run_with({"--format", names});
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, AllOf(HasSubstr("--format"), HasSubstr("unity"), HasSubstr("phaser, pixi")));
  }
  EXPECT_FALSE(has("out"));
}

TEST_P(Format, KeepsTheLastOutputWhenOneFormatRefuses) {
  ASSERT_EQ(run_with({"--format", "cpp,pixi"}).status, 0);
  const auto before = files_in("out");
  add_sprite("__proto__");
  const Ran ran = run_with({"--format", "cpp,pixi"});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, AllOf(HasSubstr("--format pixi"), HasSubstr("\"__proto__\"")));
  EXPECT_EQ(files_in("out"), before);
}

INSTANTIATE_TEST_SUITE_P(Commands, Format, testing::Values("bake", "pack"),
                         [](const auto& instance) { return instance.param; });

}  // namespace
}  // namespace kiln::test
