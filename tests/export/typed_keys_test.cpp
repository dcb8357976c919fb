// The text of the `ts` and `cpp` exports. tests/engines compiles them.
#include "export/sample_atlas.h"

namespace kiln::test {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::HasSubstr;

std::string header_of(const std::vector<std::string>& keys) {
  std::vector<Sprite> sprites(keys.size());
  std::ranges::transform(keys, sprites.begin(), [](const std::string& key) { return sprite_on(key); });
  return exported(atlas_of(sprites), "cpp", "atlas.hpp");
}

TEST(CppHeader, MakesAReadableIdentifierWhereItCan) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"u.tank", "kUTank"}, {"units/big_Gun", "kUnitsBigGun"}, {"2d", "k2d"},     {"tile 1 2", "kTile1_2"},
      {"class", "kClass"},  {"__proto__", "kProto"},           {"é", "k_xC3xA9"}, {"+", "k_x2B"},
      {"x\ny", "k_x78x0Ay"}};
  for (const auto& [key, identifier] : cases)
    EXPECT_THAT(header_of({key}), HasSubstr("\n  " + identifier + ",")) << key;
}

TEST(CppHeader, GivesASharedIdentifierToNeitherName) {
  EXPECT_THAT(header_of({"a-b", "a_b", "aB", "c"}),
              HasSubstr("{\n  k_ax2Db,  // \"a-b\"\n  k_aB,  // \"aB\"\n  k_ax5Fb,  // \"a_b\"\n  kC,  // \"c\"\n}"));
}

TEST(CppHeader, EscapesWhatCouldEndALiteralOrALine) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {R"(a"b\)", R"({"a\"b\\", 4})"}, {"a\n1", R"({"a\0121", 3})"}, {"a?\?/", R"({"a\?\?/", 4})"},
      {"*/: {}", R"({"*/: {}", 6})"},  {"é", R"({"\303\251", 2})"},  {"a\0b"s, R"({"a\000b", 3})"}};
  for (const auto& [key, entry] : cases) EXPECT_THAT(header_of({key}), HasSubstr(entry));
}

TEST(TypeScript, EscapesWhatCouldEndALiteral) {
  EXPECT_THAT(exported(atlas_of({sprite_on("a\"b\\\n*/: ${戦}")}), "ts", "atlas.ts"),
              HasSubstr(R"(  "a\"b\\\n*/: ${戦}": {)"));
}

TEST(TypeScript, MakesProtoAMemberAndNotThePrototype) {
  Sprite sprite = sprite_on("__proto__");
  sprite.animations[0].name = "__proto__";
  EXPECT_THAT(exported(atlas_of({sprite}), "ts", "atlas.ts"),
              AllOf(HasSubstr("[\"__proto__\"]: {\n"), HasSubstr("[\"__proto__\"]: {frames")));
}

}  // namespace
}  // namespace kiln::test
