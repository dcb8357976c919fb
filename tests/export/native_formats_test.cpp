// What tests/engines cannot see by drawing: refusals, file names, and the corners of each format.
#include <gmock/gmock.h>

#include "export/sample_atlas.h"
#include "export/tiled_tileset.h"
#include "spritekiln/codec.h"
#include "support/pictures.h"

namespace kiln::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::MatchesRegex;
using testing::Not;

std::vector<std::string> file_names(const Atlas& atlas, std::string_view format) {
  const Export made = export_atlas(atlas, format).value();
  std::vector<std::string> names(made.files.size());
  std::ranges::transform(made.files, names.begin(), &ExportFile::name);
  return names;
}

std::string godot_file(const std::string& key) { return file_names(atlas_of({sprite_on(key)}), "godot").front(); }

TEST(Libgdx, RefusesNamesThatItsLinesCannotHold) {
  const auto refusal_of = [](const std::string& key) { return refusal(atlas_of({sprite_on(key)}), "libgdx"); };
  EXPECT_THAT(refusal_of("a:b"), HasSubstr("\"a:b\" has a colon"));
  EXPECT_THAT(refusal_of("a\nb"), HasSubstr("line break"));
  EXPECT_THAT(refusal_of("a\rb"), HasSubstr("line break"));
  EXPECT_THAT(refusal_of(" a"), HasSubstr("blank"));
  EXPECT_THAT(refusal_of("a\t"), HasSubstr("blank"));
  EXPECT_EQ(refusal_of("a \"b\", 戦車"), "");
}

TEST(Libgdx, RefusesAnAnimationThatItWouldMisread) {
  Atlas atlas = atlas_of({sprite_on("cat", {0, 0})});
  atlas.sprites[0].animations[0].name = "idle: sad";
  EXPECT_THAT(refusal(atlas, "libgdx"), HasSubstr("colon"));
  atlas.sprites[0].animations[0].name = "1";
  EXPECT_THAT(refusal(atlas, "libgdx"), HasSubstr("share the name \"cat/1\""));
}

TEST(Libgdx, FitsAMarkersNameToItsLinesAndKeepsThoseThatFit) {
  Atlas atlas = atlas_of({sprite_on("cat")});
  Sprite& cat = atlas.sprites[0];
  cat.markers.push_back({MarkKind::point, "hit:head", {{{1, 1}}}});
  cat.markers.push_back({MarkKind::point, "a\nb ", {{{2, 1}}}});
  cat.markers.push_back({MarkKind::hitbox, "hit:head", {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}});
  cat.markers.push_back({MarkKind::hitbox, "hit_head", {{{0, 0}, {2, 0}, {2, 2}, {0, 2}}}});
  EXPECT_THAT(exported(atlas, "libgdx", "atlas.atlas"),
              HasSubstr("  point.hit_head: 1000, 3000\n  point.a_b_: 2000, 3000\n"
                        "  hitbox.hit_head-2: 0, 3000, 1000, 1000\n  hitbox.hit_head: 0, 2000, 2000, 2000\n"));
  EXPECT_THAT(export_atlas(atlas, "libgdx").value().warnings, testing::IsEmpty());
}

TEST(Libgdx, MeasuresFromTheBottomAndLetsAnAnimationCrossPages) {
  EXPECT_THAT(exported(atlas_of({sprite_on("cat", {0, 1})}), "libgdx", "atlas.atlas"),
              testing::ContainsRegex("\n\natlas-1.png\n.*\ncat\n  bounds: 3, 0, 2, 3\n  offsets: 1, 1, 4, 4\n"
                                     "  pivot: 1000, 1000\n  index: 1\n  duration: 20\n  loop: 1\n$"));
}

TEST(Godot, RefusesNamesThatItsStringsWouldChange) {
  EXPECT_THAT(refusal(atlas_of({sprite_on(std::string("a\0b", 3))}), "godot"), HasSubstr("NUL"));
  EXPECT_THAT(refusal(atlas_of({sprite_on("\uFEFFa")}), "godot"), HasSubstr("byte-order mark"));
}

TEST(Godot, LoadsOnlyThePagesThatASpriteShows) {
  const std::string text = exported(atlas_of({sprite_on("a/b", {1, -1})}), "godot", "godot/a/b.tres");
  EXPECT_THAT(text, HasSubstr("path=\"../../atlas-1.png\""));
  EXPECT_THAT(text, Not(HasSubstr("atlas-0.png")));
  EXPECT_THAT(text, HasSubstr(R"({"duration": 2, "texture": null})"));
}

TEST(SpriteFiles, KeepASafeKey) {
  EXPECT_EQ(godot_file("u.tank"), "godot/u.tank.tres");
  EXPECT_EQ(godot_file("Units/big-tank_2"), "godot/Units/big-tank_2.tres");
}

TEST(SpriteFiles, HashAnyOtherKey) {
  for (const char* key : {"../up", "/root", "a//b", "a/", ".hidden", "a.", "a.tres/b", "a\\b", "c:d", "NUL.x", "a/con",
                          "stills@4x4", "a b"}) {
    EXPECT_THAT(godot_file(key), MatchesRegex("godot/[A-Za-z0-9_]+~[0-9a-f]{16}\\.tres")) << key;
  }
  EXPECT_LT(godot_file(std::string(300, 'a')).size(), 100U);
}

TEST(SpriteFiles, DifferInMoreThanCase) {
  EXPECT_THAT(file_names(atlas_of({sprite_on("Cat"), sprite_on("cat")}), "godot"),
              ElementsAre(HasSubstr("Cat~"), HasSubstr("Cat~"), "godot/cat.tres", "godot/cat.tscn"));
}

TEST(Love, EscapesANameAsLua51Does) {
  EXPECT_THAT(exported(atlas_of({sprite_on("\"\\\n1é")}), "love", "atlas.lua"), HasSubstr(R"(["\"\\\0101é"] = {)"));
}

TEST(Tiled, GathersOnlyCentredStills) {
  Atlas atlas = atlas_of({sprite_on("dirt"), sprite_on("grass"), sprite_on("tree"), sprite_on("water", {0, 1})});
  for (const int centred : {0, 1, 3}) atlas.sprites[centred].pivot = {2, 2};
  EXPECT_THAT(file_names(atlas, "tiled"),
              ElementsAre("tiled/tree.png", "tiled/tree.tsj", "tiled/water.png", "tiled/water.tsj",
                          "tiled/stills@4x4.png", "tiled/stills@4x4.tsj"));
}

TEST(Tiled, UntrimsATileAndRepeatsItsEdge) {
  const std::map<char, Rgba> colors = {{'r', {255, 0, 0, 255}}, {'g', {0, 255, 0, 255}}};
  Atlas atlas = atlas_of({sprite_on("tree")});
  atlas.pages[0] = picture({"rg", "gg", "rr"}, colors);
  const Bytes wanted = encode_png(picture({"..rg..", "..rg..", "..gg..", "..rr..", "......", "......"}, colors));
  EXPECT_EQ(exported(atlas, "tiled", "tiled/tree.png"), std::string(wanted.begin(), wanted.end()));
}

TEST(Tiled, RefusesAGridPastTheImageLimit) {
  Atlas atlas = atlas_of({sprite_on("sky", std::vector<int>(200, -1))});
  atlas.sprites[0].size = {1000, 1000};
  EXPECT_THAT(refusal(atlas, "tiled"), testing::AllOf(HasSubstr("\"sky\""), HasSubstr("100 megapixels")));
}

TEST(Tiled, MembersCanBeEmbeddedInAMap) {
  const tiled::Tileset tileset{.name = "a \"b\"", .image = "a.png", .grid = {{8, 4}, 5, 2, 1}};
  EXPECT_THAT(tiled::tileset_members(tileset).text(),
              testing::StartsWith(R"({"name": "a \"b\"", "image": "a.png", "imagewidth": 20, "imageheight": 18,)"));
}

}  // namespace
}  // namespace kiln::test
