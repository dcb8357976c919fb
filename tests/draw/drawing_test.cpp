#include "draw/drawing.h"

#include <gtest/gtest.h>

#include <cmath>

#include "support/pictures.h"

namespace kiln::test {
namespace {

Program dot(Ink ink) {
  return {.size = {3, 1}, .frames = 2, .draw = [=](Canvas& canvas, int frame) { canvas.pixel(frame, 0, ink); }};
}

TEST(Render, DrawsEachFrameOnAClearCanvas) {
  const Result<Drawing> drawing = render(dot(Ink::red));
  ASSERT_OK(drawing);
  EXPECT_EQ(drawing->image(1), picture({".r."}, {{'r', rgb(0xac3232)}}));
  EXPECT_EQ(drawing->pivot, (Position{1.5, 0.5}));
  EXPECT_EQ(drawing->animations, (std::vector<Animation>{{"default", {0, 1}, {125, 125}}}));
  EXPECT_FALSE(drawing->has_team_paint());
  EXPECT_TRUE(render(dot(Ink::team_lightest))->has_team_paint());
}

TEST(Render, UsesTheProgramsOwnColors) {
  Program program = dot(own_ink(0));
  EXPECT_EQ(render(program).error().field, "palette");
  program.palette = {rgb(0x123456)};
  EXPECT_EQ(render(program)->image(0).at(0, 0), rgb(0x123456));
}

TEST(Render, RefusesABadDeclarationByItsField) {
  const std::vector<std::pair<std::string, void (*)(Program&)>> faults = {
      {"draw", [](Program& p) { p.draw = nullptr; }},
      {"size", [](Program& p) { p.size.w = 0; }},
      {"size", [](Program& p) { p.size.w = 65'536; }},
      {"size",
       [](Program& p) {
         p.size = {6000, 6000};
       }},
      {"frames", [](Program& p) { p.frames = 1025; }},
      {"headings", [](Program& p) { p.headings = 0; }},
      {"pivot",
       [](Program& p) {
         p.pivot = Position{NAN, 0};
       }},
      {"mount",
       [](Program& p) {
         p.mount = Position{0, 1e12};
       }},
      {"fps", [](Program& p) { p.fps = 0; }},
      {"palette", [](Program& p) { p.palette.resize(max_own_colors + 1); }},
      {"animations",
       [](Program& p) {
         p.animations = {{"walk", {2}}};
       }},
      {"animations",
       [](Program& p) {
         p.animations = {{"walk", {}}};
       }},
      {"animations",
       [](Program& p) {
         p.animations = {{"walk", {0, 1}, {50}}};
       }},
      {"animations", [](Program& p) {
         p.animations = {{"walk", {0}}, {"walk", {1}}};
       }}};
  for (const auto& [field, spoil] : faults) {
    Program program = dot(Ink::red);
    spoil(program);
    const Result<Drawing> drawing = render(program);
    ASSERT_FALSE(drawing) << field;
    EXPECT_EQ(drawing.error().field, field);
  }
}

}  // namespace
}  // namespace kiln::test
