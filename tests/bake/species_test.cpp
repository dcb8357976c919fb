#include "memory_project.h"

namespace kiln::test {
namespace {

using testing::HasSubstr;

constexpr Rgba fur = rgb(0xc07030);

class ManifestSpecies : public testing::Test {
 protected:
  ManifestSpecies() { project.files["fox.png"] = encode_png(finished_strip({32, 32}, 1, fur)); }
  [[nodiscard]] BakeInput with(const std::string& fields) const {
    return project.input(R"({"species": [{"key": "fox", "file": "fox.png")" + fields + "}]}");
  }
  MemoryProject project;
};

TEST_F(ManifestSpecies, LoadsWithItsSettings) {
  const Result<Species> fox =
      load_species(with(R"(, "protect": ["#c07030"], "variation": {"families": [120]})"), "fox");
  ASSERT_OK(fox);
  const Recipe recipe = fox->recipe({"rival", true}).value();
  EXPECT_EQ(recipe.hue, 120);
  EXPECT_EQ(fox->portrait(recipe).at(16, 16), fur);
  EXPECT_THAT(load_species(with(""), "wolf").error().message(), HasSubstr("wolf"));
}

TEST_F(ManifestSpecies, AFakeBackgroundIsRemoved) {
  Image sheet(48, 48, rgb(0x10d020));
  sheet.paste(Image(20, 24, fur), 14, 12);
  project.files["fox.png"] = encode_png(sheet);
  EXPECT_EQ(load_species(with(""), "fox")->portrait({}), Image(20, 24, fur));
}

TEST_F(ManifestSpecies, TheBakeNamesEachFault) {
  EXPECT_THAT(bake(with("")).value().warnings, testing::IsEmpty());
  EXPECT_THAT(bake(with(R"(, "protect": ["#c07030"])")).value().warnings.at(0).message(), HasSubstr("look alike"));
  EXPECT_EQ(error_of(bake(with(R"(, "variation": {"widestHue": 30})"))).field, "species[0].variation.families");
  EXPECT_EQ(error_of(bake(with(R"(, "decals": "scars.png")"))).file, "scars.png");
  EXPECT_EQ(parse_manifest(R"({"species": [{"key": "a", "file": "a"}, {"key": "a", "file": "b"}]})").error().field,
            "species[1].key");
}

}  // namespace
}  // namespace kiln::test
