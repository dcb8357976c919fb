#include "support/pictures.h"

#include "capi/handles.h"
#include "spritekiln/clean.h"
#include "spritekiln/codec.h"
#include "spritekiln/portrait.h"
#include "support/files.h"

namespace kiln::test {
namespace {

Owned<kiln_image> decode(const Bytes& file) { return call(kiln_decode_image, file.data(), file.size()); }

Image make_base() {
  Image base(32, 32);
  base.paste(Image(24, 24, db32[10]), 4, 4);
  base.paste(Image(8, 8, db32[5]), 12, 12);
  return base;
}

TEST(CClean, GivesTheFramesThatCppDoes) {
  const auto sheet = decode(read_bytes(source_dir() / "docs/images/clean-before.png"));
  const kiln_rgba ink{1, 2, 3, 255};
  const kiln_clean_options hints{
      .struct_size = sizeof hints, .width = 30, .colors = 9, .outline = &ink, .freeze = KILN_NO};
  const kiln_point spot{130, 170};
  const int half = sheet->width / 2;
  const kiln_rect boxes[] = {{half, 0, half / 2, sheet->height},
                             {0, 0, half / 2, sheet->height},
                             {half / 2, 0, half / 2, sheet->height},
                             {half * 3 / 2, 0, half / 2, sheet->height}};
  const kiln_stroke stroke{KILN_TOOL_ERASE, 40, &spot, 1};
  const kiln_clean_options mends{.struct_size = sizeof mends,
                                 .erase = &spot,
                                 .erase_count = 1,
                                 .boxes = boxes,
                                 .box_count = 4,
                                 .strokes = &stroke,
                                 .stroke_count = 1,
                                 .tighten = 2,
                                 .despill = KILN_YES};
  CleanOptions mended{.erase = {{spot.x, spot.y}},
                      .strokes = {{BrushStroke::Tool::erase, 40, {{spot.x, spot.y}}}},
                      .tighten = 2,
                      .despill = true};
  for (const kiln_rect box : boxes) mended.boxes.push_back({box.x, box.y, box.w, box.h});
  const std::vector<std::pair<const kiln_clean_options*, CleanOptions>> cases = {
      {&mends, mended},
      {nullptr, {}},
      {&hints, {.width = 30, .freeze = false, .colors = 9, .outline = Rgba{1, 2, 3, 255}}}};
  for (const auto& [given, meant] : cases) {
    const Result<Cleaned> expected = clean(copy_of(*sheet), meant);
    ASSERT_OK(expected);
    const auto cleaned = call(kiln_clean, sheet.get(), given);
    ASSERT_EQ(cleaned->frame_count, 4);
    for (std::size_t i = 0; i < 4; ++i) EXPECT_EQ(copy_of(*cleaned->frames[i]), expected->frames[i]);
    EXPECT_EQ(cleaned->warning_count, expected->warnings.size());
  }
}

TEST(CClean, AWarningHasItsBoxes) {
  const auto sheet = decode(read_bytes(source_dir() / "docs/images/clean-before.png"));
  const kiln_point open{20, 20};
  const kiln_clean_options hints{.struct_size = sizeof hints, .keep = &open, .keep_count = 1};
  const auto cleaned = call(kiln_clean, sheet.get(), &hints);
  ASSERT_EQ(cleaned->warning_count, 1);
  ASSERT_EQ(cleaned->warnings[0]->box_count, 1);
  const kiln_rect box = cleaned->warnings[0]->boxes[0];
  EXPECT_TRUE((Rect{box.x, box.y, box.w, box.h}.contains(open.x, open.y)));
  kiln_clean_options accepting = hints;
  accepting.accept = &cleaned->warnings[0]->token;
  accepting.accept_count = 1;
  EXPECT_EQ(call(kiln_clean, sheet.get(), &accepting)->warning_count, 0);
}

TEST(CClean, RefusesBadImagesAndHints) {
  EXPECT_STRNE(refusal(kiln_decode_image, "<html>", std::size_t{6})->cause, "");
  const auto sheet = decode(encode_png(make_base()));
  const kiln_image negative{-1, 4, sheet->pixels};
  EXPECT_STREQ(refusal(kiln_clean, &negative, nullptr)->field, "sheet");
  constexpr std::size_t size = sizeof(kiln_clean_options);
  const std::vector<std::pair<const char*, kiln_clean_options>> cases = {
      {"frames", {.struct_size = size, .frames = -3}},
      {"width", {.struct_size = size, .width = -3}},
      {"keep", {.struct_size = size, .keep_count = 2}},
      {"shadow", {.struct_size = size, .shadow = 9}},
      {"palette", {.struct_size = size, .palette_count = 2}}};
  for (const auto& [field, hints] : cases) EXPECT_STREQ(refusal(kiln_clean, sheet.get(), &hints)->field, field);
}

class CPortrait : public testing::Test {
 protected:
  Bytes png = encode_png(make_base());
  Owned<kiln_image> base = decode(png);
  kiln_individual grom{sizeof grom, "grom", 0.5, KILN_YES, 2};
};

TEST_F(CPortrait, GivesTheFacesThatCppDoes) {
  const kiln_rgba kept{db32[5].r, db32[5].g, db32[5].b, 255};
  const kiln_species_options options{sizeof options, &kept, 1};
  const auto species = call(kiln_species_from_image, base.get(), &options);
  const Species expected = Species::load(make_base(), {.protect = {db32[5]}}).value();
  const Recipe recipe = expected.recipe({"grom", true, 0.5, 2}).value();
  EXPECT_EQ(copy_of(*call(kiln_species_portrait, species.get(), &grom, 0)), expected.portrait(recipe));
  EXPECT_EQ(copy_of(*call(kiln_species_portrait, species.get(), &grom, 20)), expected.portrait(recipe, 20));
  EXPECT_EQ(copy_of(*call(kiln_species_recolor, species.get(), base.get(), &grom)),
            expected.recolor(make_base(), recipe));
}

TEST_F(CPortrait, GivesWoundsDyesAndARosterAsCppDoes) {
  const kiln_rgba dye{184, 64, 47, 255};
  const kiln_region top{0, 0, 1, 0.25};
  kiln_species_options options{.struct_size = sizeof options,
                               .keep_clear = &top,
                               .keep_clear_count = 1,
                               .dye = &dye,
                               .scar_set = KILN_SCARS_WOUNDS};
  const auto species = call(kiln_species_from_image, base.get(), &options);
  const Species expected = Species::load(make_base(), {.scar_set = ScarSet::wounds,
                                                       .keep_clear = std::vector<Region>{{0, 0, 1, 0.25}},
                                                       .dye = rgb(0xb8402f)})
                               .value();
  kiln_champion rivals[] = {{"grom", 0}, {"urza", 9}};
  ASSERT_EQ(kiln_species_roster(species.get(), rivals, 2, nullptr), rivals);
  EXPECT_EQ((std::vector{rivals[0].accent, rivals[1].accent}),
            expected.roster(std::vector<Champion>{{"grom"}, {"urza", 9}}).value());
  grom.accent = rivals[0].accent;
  EXPECT_EQ(copy_of(*call(kiln_species_portrait, species.get(), &grom, 0)),
            expected.portrait(expected.recipe({"grom", true, 0.5, 2, {}, grom.accent}).value()));
  rivals[1].accent = 25;
  EXPECT_EQ(kiln_species_roster(species.get(), rivals, 2, nullptr), nullptr);
  options.scar_set = 7;
  EXPECT_STREQ(refusal(kiln_species_from_image, base.get(), &options)->field, "scar_set");
}

TEST_F(CPortrait, LoadsAManifestsSpecies) {
  const TempDir folder;
  write_bytes(folder / "orc.png", png);
  write_text(folder / "manifest.json", R"({"species": [{"key": "orc", "file": "orc.png"}]})");
  const kiln_bake_input input{.struct_size = sizeof input, .project = folder.path().c_str()};
  const auto named = call(kiln_load_species, &input, "orc");
  const auto plain = call(kiln_species_from_image, base.get(), nullptr);
  EXPECT_EQ(copy_of(*call(kiln_species_portrait, named.get(), &grom, 0)),
            copy_of(*call(kiln_species_portrait, plain.get(), &grom, 0)));
  EXPECT_NE(std::string(refusal(kiln_load_species, &input, "elf")->message).find("elf"), std::string::npos);
}

TEST_F(CPortrait, RefusesWrongArguments) {
  const auto species = call(kiln_species_from_image, base.get(), nullptr);
  EXPECT_STREQ(refusal(kiln_species_portrait, species.get(), &grom, 5000)->field, "size");
  EXPECT_STREQ(refusal(kiln_species_portrait, nullptr, &grom, 0)->field, "species");
  grom.scars = 65;
  EXPECT_STREQ(refusal(kiln_species_portrait, species.get(), &grom, 0)->field, "scars");
  grom.id = nullptr;
  EXPECT_STREQ(refusal(kiln_species_portrait, species.get(), &grom, 0)->field, "id");
}

}  // namespace
}  // namespace kiln::test
