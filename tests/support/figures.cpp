#include "support/figures.h"

#include "support/pictures.h"

namespace kiln::test {
namespace {

constexpr Rgba skin = rgb(0xe8b088);
constexpr Rgba leather = rgb(0x84502c);

Image drawn(const std::vector<std::string_view>& rows, Rgba tunic = tunic_blue) {
  return picture(rows, {{'#', outline},
                        {'t', tunic},
                        {'s', skin},
                        {'b', leather},
                        {'y', spark_yellow},
                        {'g', rgb(0x8894a4)},
                        {'r', rgb(0xc83430)},
                        {'w', rgb(0xffffff)}});
}

}  // namespace

Image knight(Rgba tunic) {
  // clang-format off
  return drawn({".......##.......",
                ".....##rr#......",
                "....#ggrgg##....",
                "...#gggggggg#...",
                "...#ggssssgg#...",
                "...#gs#ss#sg#...",
                "...#gssssssg#...",
                "....#ssrrss#....",
                "..###########...",
                ".#ggttttttttg#..",
                "#gg#tttyytt#gg#.",
                "#gg#ttttytt#ggg#",
                "#ss#ttttttt#ss#.",
                ".###bbbybbb###..",
                "...#tttttttt#...",
                "...#tt####tt#...",
                "..#gg#....#gg#..",
                "..#gg#....#gg#..",
                "..#gg#....#gg#..",
                "..#bb#....#bb#..",
                ".#bbb#....#bbb#.",
                ".#####....#####."}, tunic);
  // clang-format on
}

Image blinking_knight() {
  Image art = knight();
  art.at(6, 5) = art.at(9, 5) = skin;
  return art;
}

Image bowlegged_knight(Rgba tunic) {
  Image art = knight(tunic);
  art.paste(Image(4, 2, outline), 6, 20);
  return art;
}

Image punching_knight(int reach) {
  Image art = boxed(knight(), {28, 22}, 0, 0);
  if (reach == 0) return art;
  for (int x = 14; x < 14 + reach; ++x) art.paste(drawn({"#", "g", "g", "#"}), x, 9);
  art.paste(drawn({"##.", "ss#", "ss#", "##."}), 14 + reach, 9);
  return art;
}

std::vector<Image> punch() { return {punching_knight(0), punching_knight(4), punching_knight(11), punching_knight(7)}; }

Image caped_knight(int hem) {
  Image art(32, 22);
  for (int y = 9; y <= hem; ++y) {
    const int left = 17 - 17 * (y - 9) / (hem - 9);
    art.paste(Image(20 - left, 1, outline), left, y);
    if (y > 9 && y < hem) art.paste(Image(18 - left, 1, spark_yellow), left + 2, y);
  }
  const Image body = knight();
  for (int y = 0; y < body.height(); ++y) {
    for (int x = 0; x < body.width(); ++x) art.at(16 + x, y) = body.at(x, y).a != 0 ? body.at(x, y) : art.at(16 + x, y);
  }
  return art;
}

Image skeleton() {
  // clang-format off
  return drawn({".....######.....",
                "....#wwwwww#....",
                "...#wwwwwwww#...",
                "...#w##ww##w#...",
                "...#w#rww#rw#...",
                "...#wwwwwwww#...",
                "....#wwggww#....",
                ".....#wwww#.....",
                "..#####ww#####..",
                ".#wwwwwwwwwwww#.",
                "#ww#gggwwggg#ww#",
                "#ww#wwwwwwww#ww#",
                "#ww#gggwwggg#ww#",
                ".###wwwwwwww###.",
                "...#ww####ww#...",
                "...#ww#..#ww#...",
                "...#wg#..#gw#...",
                "...#ww#..#ww#...",
                "..#www#..#www#..",
                "..#####..#####.."});
  // clang-format on
}

Image wheel() {
  // clang-format off
  return drawn({".....#######.....",
                "...##bbbbbbb##...",
                "..#bbb##b##bbb#..",
                ".#bb##.#b#.##bb#.",
                ".#b#...#b#...#b#.",
                "#bb#...#b#...#bb#",
                "#b#....#b#....#b#",
                "#b######y######b#",
                "#bbbbbbyyybbbbbb#",
                "#b######y######b#",
                "#b#....#b#....#b#",
                "#bb#...#b#...#bb#",
                ".#b#...#b#...#b#.",
                ".#bb##.#b#.##bb#.",
                "..#bbb##b##bbb#..",
                "...##bbbbbbb##...",
                ".....#######....."});
  // clang-format on
}

Image mushroom() {
  // clang-format off
  return drawn({"......rrrrr.......",
                "....rrrryrrrr.....",
                "...rryrrrrrrrrr...",
                "..rryyrrrrryyrrr..",
                ".rrrrrrrrrryyrrrr.",
                ".rrrrrryrrrrrrrrr.",
                "rrryrrryyrrrrryrrr",
                "rrrrrrrrrrrrrrrrrr",
                ".bbrrbbbbbbbbrrbb.",
                "...bbbssssssbbb...",
                "......ssssss......",
                "......sbssbs......",
                ".....sssssss......",
                ".....sssbbsss.....",
                "....ssssssssb.....",
                "....bsssssssbb...."});
  // clang-format on
}

Image brick_tile() {
  const Image brick = drawn({"sbbsbbb#", "bbbbbrb#", "brbbbbb#", "########"});
  Image tile(24, 24);
  for (int course = 0; course < 6; ++course) {
    for (int x = -(course % 2 * 3); x < 24; x += 8) tile.paste(brick, x, course * 4);
  }
  return tile;
}

Image scene() {
  Image art(48, 36, rgb(0x78b8e8));
  art.paste(brick_tile(), 0, 27);
  art.paste(brick_tile(), 24, 27);
  const Image hero = boxed(knight(), art.size(), 14, 5);
  for (std::size_t i = 0; i < art.pixels().size(); ++i) {
    if (hero.pixels()[i].a != 0) art.pixels()[i] = hero.pixels()[i];
  }
  return art;
}

Image boxed(const Image& art, Size box, int x, int y) {
  Image result(box);
  result.paste(art, x, y);
  return result;
}

}  // namespace kiln::test
