#include <filesystem>

#include "draw/letters.h"
#include "script/programs.h"
#include "support/files.h"

namespace kiln::test {
namespace {

TEST(LuaCalls, EachDrawsAsItsCppTwin) {
  const std::vector<std::pair<std::string, void (*)(Canvas&)>> twins = {
      {"c:fill('grey')", [](Canvas& c) { c.fill(Ink::gray); }},
      {"c:pixel(1.9, 0, '#AC3232'):pixel(-0.5, 0, 'red')", [](Canvas& c) { c.pixel(1, 0, Ink::red); }},
      {"c:line(0, 1, 7, 4, 'bronze', {thickness = 2})",
       [](Canvas& c) {
         c.line({0, 1}, {7, 4}, Ink::bronze, 2);
       }},
      {"c:rect(1, 2, 6, 5, 'lighter', {border = 1})",
       [](Canvas& c) {
         c.rect({1, 2, 6, 5}, Ink::lighter, 1);
       }},
      {"c:rect(0, 0, math.huge, 1e300, 'ice')", [](Canvas& c) { c.fill(Ink::ice); }},
      {"c:round_rect(0, 1, 8, 6, 2, 'sky')",
       [](Canvas& c) {
         c.round_rect({0, 1, 8, 6}, 2, Ink::sky);
       }},
      {"c:ellipse(0, 1, 8, 5, 'clear')",
       [](Canvas& c) {
         c.ellipse({0, 1, 8, 5}, Ink::clear);
       }},
      {"c:circle(4.5, 3.5, 3, 'tan', {border = 2})",
       [](Canvas& c) {
         c.circle({4.5, 3.5}, 3, Ink::tan, 2);
       }},
      {"c:polygon({{0, 0}, {7, 2}, {1, 6}}, 'moss')",
       [](Canvas& c) {
         c.polygon({{{0, 0}, {7, 2}, {1, 6}}}, Ink::moss);
       }},
      {"c:stripes(1, 0, 6, 7, {'red', 'navy'}, {width = 2, offset = 1, run = 'falling'})",
       [](Canvas& c) {
         c.stripes({1, 0, 6, 7}, {{Ink::red, Ink::navy}, 2, 1, kiln::Run::falling});
       }},
      {"c:dither(0, 1, 8, 6, 'darker', 0.25)",
       [](Canvas& c) {
         c.dither({0, 1, 8, 6}, Ink::darker, 0.25);
       }},
      {"c:rim_light()", [](Canvas& c) { c.rim_light(); }},
      {"c:rim_light{light = 'white', dark = false, from = 'right'}",
       [](Canvas& c) {
         c.rim_light({Ink::white, Ink::clear, {1, 0}});
       }},
      {"c:outline():outline('red', {corners = true})", [](Canvas& c) { c.outline().outline(Ink::red, true); }},
      {"c:shadow():shadow(-1, 2, 'plum')",
       [](Canvas& c) {
         c.shadow().shadow({-1, 2}, Ink::plum);
       }},
      {"c:mirror():mirror('top_to_bottom')", [](Canvas& c) { c.mirror().mirror(Mirror::top_to_bottom); }},
      {"c:recolor(c:get(1, 2), 'lime')", [](Canvas& c) { c.recolor(Ink::team, Ink::lime); }},
      {"c:stamp(c, 1, 2, {flip_y = true, quarters = 1})",
       [](Canvas& c) {
         c.stamp(c, {1, 2}, {false, true, 1});
       }},
      {"c:stamp(canvas(c.width, 1):fill('red'))",
       [](Canvas& c) {
         c.rect({0, 0, 8, 1}, Ink::red);
       }},
      {"c:layer(function() c:pixel(2, 2, 'red'):outline() end)",
       [](Canvas& c) { c.layer([&] { c.pixel(2, 2, Ink::red).outline(); }); }},
      {"c:inside(function(d) d:fill('red') end)", [](Canvas& c) { c.recolor(Ink::team, Ink::red); }},
      {"pcall(c.layer, c, error)", [](Canvas&) {}}};
  for (const auto& [call, twin] : twins) {
    const Result<Drawing> drawing = run(drawing_with("c:rect(1, 2, 2, 3, 'team') " + call));
    ASSERT_OK(drawing);
    Canvas expected({8, 8});
    twin(expected.rect({1, 2, 2, 3}, Ink::team));
    EXPECT_TRUE(drawing->frames[0] == expected.indices()) << call;
  }
}

TEST(LuaCalls, APictureIgnoresItsLayoutAndTheFilesLineEnds) {
  const std::string text = "local p = picture([[\n  r . #\n\n\t.1\n]], {r = 'red', ['#'] = 'team', [1] = 'night'})\n" +
                           drawing_with("c:stamp(p)", "size = {3, 2}");
  std::string windows = "\xef\xbb\xbf";
  for (const char letter : text) windows += letter == '\n' ? "\r\n" : std::string(1, letter);
  const Result<Drawing> drawing = run(text);
  ASSERT_OK(drawing);
  EXPECT_EQ(letters(drawing->frames[0]), (Rows{"r.#", ".o."}));
  EXPECT_TRUE(run(windows) == drawing);
}

TEST(LuaCalls, APaletteAddsAndRenamesColors) {
  const Result<Drawing> drawing =
      run("palette { rust = '#803010', red = '#d06030', '#00000080' }\n" +
          drawing_with("c:fill('rust'):pixel(1, 0, 'lighter'):pixel(2, 0, '#00000080') assert(c:get(1, 0) == 'red')",
                       "size = {3, 1}"));
  ASSERT_OK(drawing);
  EXPECT_EQ(drawing->image(0), picture({"abc"}, {{'a', rgb(0x803010)}, {'b', rgb(0xd06030)}, {'c', {0, 0, 0, 128}}}));
}

TEST(LuaProgram, DeclaresItself) {
  const Result<Drawing> drawing = run(drawing_with("c:pixel(frame, t * 4, 'red')", R"(
    size = {2, 3}, frames = 2, headings = 8, pivot = {1, 2.5}, mount = {0, 1}, fps = 10,
    anims = { idle = {frames = {0}}, fire = {frames = {1, 0}, fps = 20, play = "once"},
              walk = {frames = {1}, durations = {7}, play = "pingpong"} })"));
  ASSERT_OK(drawing);
  EXPECT_EQ(letters(drawing->frames[1]), (Rows{"..", "..", ".r"}));
  EXPECT_EQ(drawing->headings, 8);
  EXPECT_EQ(drawing->pivot, (Position{1, 2.5}));
  EXPECT_EQ(drawing->mount, (Position{0, 1}));
  EXPECT_EQ(drawing->animations,
            (std::vector<Animation>{
                {"idle", {0}, {100}}, {"fire", {1, 0}, {50, 50}, Play::once}, {"walk", {1}, {7}, Play::pingpong}}));
}

TEST(LuaProgram, MayKeepACanvasBetweenFrames) {
  const Result<Drawing> drawing =
      run("local last\n" + drawing_with("if last then c:stamp(last, 1, 0) end last = c:pixel(0, 0, 'red')",
                                        "size = {3, 1}, frames = 2"));
  ASSERT_OK(drawing);
  EXPECT_EQ(letters(drawing->frames[1]), Rows{"rr."});
}

TEST(LuaProgram, TheShippedOnesAllDraw) {
  for (const char* name : {"templates/init", "examples/skirmish"}) {
    const std::filesystem::path project = source_dir() / name;
    const PartLoader loader = [&](const std::string& path) { return Result<Bytes>(read_bytes(project / path)); };
    for (const auto& file : std::filesystem::directory_iterator(project / "programs")) {
      const Bytes text = read_bytes(file.path());
      const Result<Drawing> drawing = run_lua(file.path().string(), std::string(text.begin(), text.end()), loader);
      ASSERT_OK(drawing);
      // Every starter is a unit, and the example has scenery too.
      EXPECT_TRUE(project.filename() != "init" || (drawing->has_team_paint() && drawing->frames.size() > 1))
          << file.path();
      EXPECT_EQ(std::ranges::adjacent_find(drawing->frames), drawing->frames.end()) << file.path();
    }
  }
}

}  // namespace
}  // namespace kiln::test
