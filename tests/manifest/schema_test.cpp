#include <fmt/core.h>

#include "manifest/sheet_fields.h"
#include "parsing.h"
#include "support/files.h"

namespace kiln::test {
namespace {

std::string source_text(const char* path) {
  const Bytes bytes = read_bytes(source_dir() / path);
  return {bytes.begin(), bytes.end()};
}

template <class T>
std::vector<std::string_view> names_of(std::span<const Field<T>> fields) {
  std::vector<std::string_view> names;
  for (const auto& field : fields) names.push_back(field.name);
  return names;
}

class Schema : public testing::Test {
 protected:
  void TearDown() override { EXPECT_FALSE(document_.error.has_value()); }
  Json root() { return Json(document_); }
  Json definition(std::string_view name) { return root().at("definitions").at(name); }
  static std::vector<std::string_view> properties(Json object) {
    std::vector<std::string_view> names;
    for (const Json member : object.at("properties").members()) names.push_back(member.name());
    return names;
  }

 private:
  JsonDocument document_ = parse_json(source_text("schema/manifest.schema.json"), "schema").value();
};

TEST_F(Schema, ListsExactlyTheParsersFields) {
  EXPECT_EQ(properties(root()), names_of(manifest_fields()));
  EXPECT_EQ(properties(definition("team")), names_of(team_fields()));
  EXPECT_EQ(properties(definition("sprite")), names_of(sprite_fields()));
  EXPECT_EQ(properties(definition("anim")), names_of(anim_fields()));
  EXPECT_EQ(properties(definition("adjustment")), names_of(adjustment_fields()));
  EXPECT_THAT(properties(definition("mendedFile")), testing::IsSupersetOf(sheet_hint_names()));
  EXPECT_EQ(properties(definition("species")), names_of(species_fields()));
  EXPECT_EQ(properties(definition("variation")), names_of(variation_fields()));
  EXPECT_EQ(properties(definition("voice")), names_of(voice_fields()));
  EXPECT_EQ(properties(definition("map")), names_of(map_fields()));
  EXPECT_EQ(properties(definition("order")), names_of(order_fields()));
  EXPECT_EQ(properties(definition("orderDefaults")), names_of(order_default_fields()));
  EXPECT_THAT(properties(definition("terrain")), testing::ElementsAreArray(terrain_field_names()));
  EXPECT_THAT(properties(definition("sound")), testing::IsSupersetOf(sound_field_names()));
  EXPECT_THAT(properties(definition("sound")), testing::IsSupersetOf(names_of(voice_fields())));
  EXPECT_THAT(properties(definition("defaults")), testing::ElementsAreArray(default_field_names()));
  std::vector<std::string_view> allowed;
  for (const Json name : root().at("else").at("propertyNames").at("enum").items("", 0, 99))
    allowed.push_back(name.text());
  EXPECT_EQ(allowed, names_of(manifest_fields()));
}

TEST_F(Schema, GivesTheParsersRanges) {
  int ranges = 0;
  for (const Json field : definition("sprite").at("properties").members()) {
    if (!field.find("minimum")) continue;
    ++ranges;
    const auto takes = [&](double value) {
      return parse_manifest(sprite_with(fmt::format("\"{}\": {}", field.name(), value))).has_value();
    };
    const double low = field.at("minimum").number(0, 1);
    const int high = field.at("maximum").integer(1, 65535);
    EXPECT_TRUE(takes(low) && takes(high) && !takes(low - 1) && !takes(high + 1)) << field.name();
  }
  EXPECT_GT(ranges, 10);
}

TEST(ManifestDocs, NameEveryFieldAndTheirExampleIsClean) {
  const std::string page = source_text("docs/manifest.md");
  for (const auto& field : sprite_fields())
    EXPECT_NE(page.find(fmt::format("`{}`", field.name)), page.npos) << field.name;
  const std::size_t start = page.find("{\n");
  EXPECT_THAT(accepted(page.substr(start, page.find("```", start) - start)).warnings, testing::IsEmpty());
}

}  // namespace
}  // namespace kiln::test
