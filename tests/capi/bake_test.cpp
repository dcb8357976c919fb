#include <gmock/gmock.h>

#include <array>
#include <map>

#include "capi/handles.h"
#include "project/read_project.h"
#include "spritekiln/codec.h"
#include "support/files.h"
#include "support/pictures.h"

namespace kiln::test {
namespace {

using testing::HasSubstr;

constexpr const char* block = "return { size = { 6, 4 }, draw = function(c) c:rect(1, 1, 4, 2, 'white') end }";
constexpr std::array<const char*, 2> block_file = {"programs/block.lua", nullptr};

using Files = std::map<std::string, std::string>;

const void* read_file(void* user, const char* path, std::size_t* size) {
  const Files& files = *static_cast<Files*>(user);
  const auto found = files.find(path);
  if (found == files.end()) return nullptr;
  *size = found->second.size();
  return found->second.data();
}

class CBake : public testing::Test {
 protected:
  Files files = {{block_file[0], block}};
  kiln_bake_input input{sizeof input, nullptr, nullptr, block_file.data(), read_file, nullptr, &files};
};

void expect_same(const kiln_sprite& sprite, const Sprite& expected) {
  EXPECT_EQ(sprite.key, expected.key);
  EXPECT_EQ((Size{sprite.size.w, sprite.size.h}), expected.size);
  EXPECT_EQ((Position{sprite.pivot.x, sprite.pivot.y}), expected.pivot);
  ASSERT_EQ(sprite.headings, expected.headings);
  ASSERT_EQ(sprite.mounts == nullptr, expected.mounts.empty());
  ASSERT_EQ(sprite.animation_count, expected.animations.size());
  const kiln_animation& last = *sprite.animations[sprite.animation_count - 1];
  EXPECT_EQ(std::vector(last.durations, last.durations + last.frame_count), expected.animations.back().durations);
  for (const double angle : {0.0, 100.0, -31.0}) {
    const kiln_cell cell = kiln_sprite_cell(&sprite, last.name, "green", angle, 250);
    EXPECT_EQ((Cell{cell.page, {cell.rect.x, cell.rect.y, cell.rect.w, cell.rect.h}, {cell.offset.x, cell.offset.y}}),
              expected.cell({expected.animations.back().name, "green", angle, 250}));
    if (sprite.mounts == nullptr) continue;
    const kiln_position mount = sprite.mounts[kiln_sprite_heading_at(&sprite, angle)];
    EXPECT_EQ((Position{mount.x, mount.y}), expected.mounts[expected.heading_at(angle)]);
  }
}

void expect_same(const kiln_map& map, const Map& expected) {
  EXPECT_EQ(map.key, expected.key);
  EXPECT_TRUE(copy_of(map.tileset) == expected.tileset);
  const Size size{map.size.w, map.size.h};
  EXPECT_TRUE(Grid(size, std::vector(map.tiles, map.tiles + size.area())) == expected.tiles);
  EXPECT_TRUE(Grid(size, std::vector(map.cells, map.cells + size.area())) == expected.cells);
  ASSERT_EQ(map.terrain_count, expected.terrains.size());
  EXPECT_EQ((Terrain{map.terrains[0]->name, map.terrains[0]->walkable == 1}), expected.terrains.front());
  ASSERT_EQ(map.object_count, expected.objects.size());
  const kiln_map_object& object = *map.objects[map.object_count - 1];
  EXPECT_EQ((MapObject{object.type, object.symbol, {object.cell.x, object.cell.y}}), expected.objects.back());
}

TEST_F(CBake, GivesTheExampleAsCppDoes) {
  const std::string path = source_dir() / "examples/skirmish";
  const Result<Baked> expected = project::read_baked(path, {.pack = {.padding = 0, .max_size = 512}});
  ASSERT_OK(expected);
  input = {.struct_size = sizeof input, .project = path.c_str()};
  const kiln_pack_options options{.struct_size = sizeof options, .padding = KILN_NO, .max_size = 512};
  const auto baked = call(kiln_bake, &input, &options);

  ASSERT_EQ(baked->page_count, expected->atlas.pages.size());
  for (std::size_t i = 0; i < baked->page_count; ++i)
    EXPECT_TRUE(copy_of(*baked->pages[i]) == expected->atlas.pages[i]);
  ASSERT_EQ(baked->sprite_count, expected->atlas.sprites.size());
  for (const Sprite& sprite : expected->atlas.sprites) {
    expect_same(*kiln_baked_find(baked.get(), sprite.key.c_str()), sprite);
  }
  ASSERT_EQ(baked->team_count, 4);
  EXPECT_STREQ(baked->teams[1]->name, "red");
  EXPECT_EQ(baked->teams[1]->color.r, 0xd0);
  ASSERT_EQ(baked->sound_count, expected->sounds.size());
  for (std::size_t i = 0; i < baked->sound_count; ++i) {
    const kiln_sound& sound = *baked->sounds[i];
    EXPECT_TRUE((Sound{sound.key, sound.rate, sound.loop == 1, {sound.samples, sound.samples + sound.sample_count}}) ==
                expected->sounds[i]);
  }
  ASSERT_EQ(baked->map_count, expected->maps.size());
  for (std::size_t i = 0; i < baked->map_count; ++i) expect_same(*baked->maps[i], expected->maps[i]);
}

TEST_F(CBake, FindsPointsAndHitboxes) {
  files[block_file[0]] = R"(return { size = { 6, 4 }, frames = 2, fps = 10,
    points = { tip = { frames = { [1] = { 5, 1.5 } } } }, hitboxes = { hull = "bounds" },
    draw = function(c) c:rect(1, 1, 4, 2, 'white') end })";
  const auto baked = call(kiln_bake, &input, nullptr);
  const kiln_sprite* sprite = kiln_baked_find(baked.get(), "block");
  kiln_position tip{};
  EXPECT_EQ(kiln_sprite_point(sprite, "tip", nullptr, 0, 0, &tip), 0);
  EXPECT_EQ(kiln_sprite_point(sprite, "hull", nullptr, 0, 150, &tip), 0);
  EXPECT_EQ(kiln_sprite_point(nullptr, "tip", nullptr, 0, 150, &tip), 0);
  ASSERT_EQ(kiln_sprite_point(sprite, "tip", nullptr, 0, 150, &tip), 1);
  EXPECT_EQ((Position{tip.x, tip.y}), (Position{5, 1.5}));

  const kiln_position* corners = nullptr;
  EXPECT_EQ(kiln_sprite_hitbox(sprite, "tip", nullptr, 0, 150, &corners), 0);
  ASSERT_EQ(kiln_sprite_hitbox(sprite, "hull", nullptr, 0, 0, &corners), 4);
  EXPECT_EQ((Position{corners[0].x, corners[0].y}), (Position{1, 1}));
  EXPECT_EQ((Position{corners[2].x, corners[2].y}), (Position{5, 3}));
}

TEST_F(CBake, WritesNothingInAProjectAndNamesItsFilesFromOutside) {
  const TempDir folder;
  write_text(folder / block_file[0], block);
  write_text(folder / "manifest.json", R"({"taems": []})");
  input = {.struct_size = sizeof input, .project = folder.path().c_str()};
  const auto baked = call(kiln_bake, &input, nullptr);
  ASSERT_EQ(baked->warning_count, 1);
  EXPECT_EQ(baked->warnings[0]->file, folder / "manifest.json");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 2);
}

TEST_F(CBake, KeepsTheProgramWhenItsSheetIsMissing) {
  input.manifest = R"({"sprites": [{"key": "block", "file": "block.png"}]})";
  const auto baked = call(kiln_bake, &input, nullptr);
  ASSERT_EQ(baked->warning_count, 1);
  EXPECT_THAT(baked->warnings[0]->message, HasSubstr("block.png"));
  EXPECT_EQ(kiln_sprite_cell(kiln_baked_find(baked.get(), "block"), nullptr, nullptr, 0, 0).rect.w, 4);
  EXPECT_EQ(kiln_sprite_cell(kiln_baked_find(baked.get(), "nothing"), nullptr, nullptr, 0, 0).rect.w, 0);
}

TEST_F(CBake, ListsAFolderOfFrames) {
  static constexpr std::array<const char*, 3> frames = {"walk/1.png", "walk/2.png", nullptr};
  for (const int frame : {0, 1}) {
    Image image(8, 8);
    image.paste(Image(4, 4, db32[5 + frame]), 2, 2);
    const Bytes png = encode_png(image);
    files[frames[frame]].assign(png.begin(), png.end());
  }
  input.manifest = R"({"sprites": [{"key": "walk", "file": "walk"}]})";
  input.list = [](void*, const char* path) { return std::string_view(path) == "walk" ? frames.data() : nullptr; };
  EXPECT_EQ(kiln_baked_find(call(kiln_bake, &input, nullptr).get(), "walk")->animations[0]->frame_count, 2);
}

TEST_F(CBake, ReportsALuaErrorWithItsPlace) {
  files[block_file[0]] = "\nerror('no paint')";
  const auto error = refusal(kiln_bake, &input, nullptr);
  EXPECT_STREQ(error->file, block_file[0]);
  EXPECT_EQ(error->line, 2);
  EXPECT_THAT(error->cause, HasSubstr("no paint"));
  EXPECT_EQ(kiln_bake(&input, nullptr, nullptr), nullptr);
}

TEST_F(CBake, StopsExceptionsAtTheBoundary) {
  input.read = [](void*, const char*, std::size_t*) -> const void* { throw 7; };
  EXPECT_THAT(refusal(kiln_bake, &input, nullptr)->message, HasSubstr("callback"));
  input.read = [](void*, const char*, std::size_t*) -> const void* { throw std::bad_alloc(); };
  EXPECT_THAT(refusal(kiln_bake, &input, nullptr)->message, HasSubstr("memory"));
}

TEST_F(CBake, RefusesWrongArguments) {
  EXPECT_STREQ(refusal(kiln_bake, nullptr, nullptr)->field, "input");
  kiln_pack_options options{};
  EXPECT_THAT(refusal(kiln_bake, &input, &options)->cause, HasSubstr("struct_size"));
  options = {.struct_size = sizeof options, .upscale = -2};
  EXPECT_STREQ(refusal(kiln_bake, &input, &options)->field, "upscale");
  input.project = ".";
  EXPECT_STREQ(refusal(kiln_bake, &input, nullptr)->field, "project");
}

TEST_F(CBake, TakesStructsOfOlderAndNewerHeaders) {
  const kiln_pack_options older{.struct_size = offsetof(kiln_pack_options, upscale), .upscale = 3};
  EXPECT_EQ(call(kiln_bake, &input, &older)->sprites[0]->scale, 1);

  struct {
    kiln_pack_options known;
    std::int64_t added;
  } newer{{.struct_size = sizeof newer, .upscale = 3}, 0};
  EXPECT_EQ(call(kiln_bake, &input, &newer.known)->sprites[0]->scale, 3);
  newer.added = 1;
  EXPECT_THAT(refusal(kiln_bake, &input, &newer.known)->cause, HasSubstr("newer"));
}

}  // namespace
}  // namespace kiln::test
