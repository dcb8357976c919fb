#include <fmt/core.h>

#include "core/size_limits.h"
#include "manifest/project_path.h"
#include "parsing.h"
#include "spritekiln/random.h"

namespace kiln::test {
namespace {

using testing::HasSubstr;

std::string many_sprites(int count, std::string_view fields) {
  std::string text = R"({"sprites": [)";
  for (int i = 0; i < count; ++i) text += fmt::format(R"({}{{"key": "{}"{}}})", i > 0 ? "," : "", i, fields);
  return text + "]}";
}

TEST(ManifestText, ReadsAFileAsWindowsSavesIt) {
  const ManifestData plain = accepted("{\n\"sprites\": [\n{\"key\": \"é\", \"file\": \"art/野牛 1.png\"}]}");
  const ManifestData saved = accepted(
      "\xEF\xBB\xBF{ // units\r\n\"sprites\": /* all */ [\r\n{\"key\": \"\\u00e9\", "
      "\"file\": \".\\\\art\\\\野牛 1.png\"}]}\r\n\r\n// end");
  EXPECT_EQ(saved.sprites, plain.sprites);
  EXPECT_EQ(saved.sprites.at(0).files.at(0).path, "art/野牛 1.png");
}

TEST(ManifestText, ASyntaxErrorHasItsLineAndItsLikelyMend) {
  const struct {
    std::string text;
    int line;
    const char* says;
  } cases[] = {
      {"{\n\"version\": 1\n\"sprites\": []}", 3, "missing comma"},
      {"{\"sprites\": [\n{\"key\": \"a\"},\n]}", 3, "remove the comma"},
      {"{\n\"version\": 1,}", 2, "remove the comma"},
      {"{\"sprites\": [\n{\"file\": \"art\\unit.png\"}]}", 2, "backslash"},
      {"{\"sprites\": [\n{\"file\": \"art\\ship.png\"}]}", 2, "backslash"},
      {"{\"sprites\": [\n{\"key\": \"caf\xE9\"}]}", 2, "UTF-8"},
      {"{\n\"sprites\": [", 2, "ends before"},
      {"{\"version\": 1e999}", 1, "too large"},
      {"{}\n{}", 2, "not valid JSON"},
      {std::string("\xFF\xFE{\0}\0", 6), 0, "UTF-16"},
      {"```json\n{}\n```", 1, "code fence"},
      {"", 0, "empty"},
  };
  for (const auto& [text, line, says] : cases) {
    const Diagnostic error = refused(text);
    EXPECT_EQ(error.file, "manifest.json");
    EXPECT_EQ(error.line, line) << text;
    EXPECT_THAT(error.message(), HasSubstr(says));
  }
}

TEST(ManifestText, RefusesAFieldGivenTwice) {
  EXPECT_THAT(refused("{\"sprites\": [{\"key\": \"b\"}, {\"key\": \"a\", \"fw\": 1,\n\"fw\": 2}]}").message(),
              HasSubstr(":2: sprites[1].fw: this name is also on line 1"));
}

TEST(ManifestText, ControlCharactersDoNotReachAMessage) {
  const std::string message = accepted(R"({"a\u001b[2J\n": 1})").warnings.at(0).message();
  EXPECT_EQ(message.find_first_of("\x1b\n"), std::string::npos);
}

TEST(ManifestText, AnyDamageGivesAResult) {
  const std::string whole = sprite_with(R"("mount": [0.5, 1], "anims": {"a": [0, 1, 2]}, "frames": 2, "ss": 2)");
  for (std::size_t size = 0; size < whole.size(); ++size) EXPECT_NE(refused(whole.substr(0, size)).cause, "");
  Random random(1);
  for (int round = 0; round < 3000; ++round) {
    std::string text = whole;
    text[random.integer(0, static_cast<int>(text.size()) - 1)] = "[]{}\",:-09e\\ "[random.integer(0, 12)];
    const auto result = parse_manifest(text);
    EXPECT_TRUE(result || !result.error().mend.empty()) << text;
  }
}

TEST(ManifestPaths, AreTidied) {
  EXPECT_EQ(project_path("a//b/./../c.png"), "a/c.png");
  EXPECT_EQ(project_path("..a/b..png"), "..a/b..png");
}

TEST(ManifestPaths, StayInsideTheFolder) {
  for (const char* path : {"../a.png", "a/../../b.png", "..\\\\a.png", "/art/a.png", "\\\\\\\\host\\\\a.png",
                           "C:\\\\a.png", "./C:/a.png", "https://example.com/a.png"}) {
    for (const char* field : {"file", "program", "palette"}) {
      const Diagnostic error = refused(fmt::format(R"({{"sprites": [{{"key": "a", "{}": "{}"}}]}})", field, path));
      EXPECT_EQ(error.field, fmt::format("sprites[0].{}", field));
      EXPECT_THAT(error.cause, HasSubstr("leaves the project"));
    }
  }
  EXPECT_THAT(refused(sprite_with(R"("program": "programs\tank.lua")")).mend, HasSubstr("backslash"));
  EXPECT_THAT(refused(sprite_with(R"("program": "a/..")")).cause, HasSubstr("no file"));
}

TEST(ManifestLimits, BytesAndDepth) {
  EXPECT_THAT(refused("{}" + std::string(limits::manifest_bytes - 1, ' ')).cause, HasSubstr("32 MiB"));
  const auto nested = [](int depth) {
    return "{\"x\":" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "}";
  };
  EXPECT_EQ(accepted(nested(64)).warnings.size(), 1);
  EXPECT_THAT(refused(nested(65)).cause, HasSubstr("64 deep"));
}

TEST(ManifestLimits, SpritesTeamsAndCells) {
  EXPECT_EQ(accepted(many_sprites(200'000, "")).sprites.size(), 200'000);
  EXPECT_THAT(refused(many_sprites(200'001, "")).cause, HasSubstr("limit of 200000"));
  EXPECT_THAT(refused(many_sprites(6, R"(, "frames": 1000, "headings": 360)")).cause, HasSubstr("2000000 cells"));
  EXPECT_THAT(refused(many_sprites(33, R"(, "fw": 8000, "fh": 8000)")).cause, HasSubstr("2048 megapixels"));
  std::string teams;
  for (int i = 0; i < 33; ++i) teams += fmt::format(R"({}{{"name": "{}", "color": "#123"}})", i > 0 ? "," : "", i);
  EXPECT_THAT(refused("{\"teams\": [" + teams + "]}").cause, HasSubstr("limit of 32"));
}

TEST(ManifestLimits, AFloodOfWarningsIsCutShort) {
  const auto warnings = accepted(many_sprites(1000, R"(, "odd": 1)")).warnings;
  EXPECT_EQ(warnings.size(), 101);
  EXPECT_THAT(warnings.back().cause, HasSubstr("more warnings"));
}

}  // namespace
}  // namespace kiln::test
