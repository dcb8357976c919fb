// Each kind is drawn four times over, since a shape that is scaled down to a few pixels is only noise.
#include <array>

#include "portrait/wound_shapes.h"

namespace kiln::faces {
namespace {

// The four drawings of a kind stand side by side in these columns, each from the top row down.
constexpr std::array<int, 5> drawing_columns = {0, 4, 10, 20, 32};
// The least side that each suits.
constexpr std::array<int, 4> drawing_sides = {0, 5, 7, 10};

// clang-format off
constexpr std::array<std::string_view, 8> drawings = {
    "..# ....+ .....#+   .........#+ "
    ".#s ..##s ...##ss   .......##s. "
    "#s. .#ss. ..#ess.   .....##ess. "
    "    .#s.. .#ess..   ....#esso.. "
    "    +.... .#ss...   ...#esso... "
    "          #ss....   ..#esso.... "
    "          +......   ..#sso..... "
    "                    .#ss....... "
    "                    .#s........ "
    "                    #s......... "
    "                    +.......... ",

    "#s# .#..+ ..#...... ....+...... "
    "#s# .#s.# ..#s.#... ...#s..+... "
    "+.+ #s.#s .#s..#s.+ ...#s.#s..+ "
    "    #s.#s .#s.#s..# ..#es.#s.#s "
    "    ...+. #s..#s.#s ..#s.#es.#s "
    "          +..#s..#s .#es.#s.#es "
    "          ...+..+.. .#s.#es.#s. "
    "                    .+..#s..#s. "
    "                    ...#s..#s.. "
    "                    ...+...+... ",

    ".#. ..#.. ...#...   ....+...... "
    ".#o ..#o. ...#o..   ....#o..... "
    "#o. .##o. ..##o..   .....#o..#. "
    "    #oo#. ..###..   ....##+##o. "
    "    +..o# .#ooo##   ...###ooo.. "
    "          #oo..oo   .####o..... "
    "          +......   #ooo##..... "
    "                    ....o#o.... "
    "                    .....#o.... "
    "                    ....#o..... "
    "                    ....+...... ",

    "r.. #r... ..#,#..   ...#,,#.... "
    "r.r rr,#r #,r,r,#   .,,r,,r,,.. "
    "s.r s.,rr r.s.s.r   ##,s..s,##. "
    "    ...s. s.....s   rr......rr. "
    "          .#,.,#.   sr......rs. "
    "          .r,#,r.   .s......s.. "
    "          .s.r.s.   .#,.....#.. "
    "                    .r,#,,#,r.. "
    "                    .s,r,,r,s.. "
    "                    ...s..s.... ",

    ":cc ..:c: .:..::.   ..:...::... "
    "cee :ccc: .:c:cc:   .::c.:c::.. "
    ":e. cceec :ccrec.   ..:cc:cc:.. "
    "    :cee: :ceerc:   .::ccrec::. "
    "    .:c:. ccrecc:   :cccreerc:: "
    "          .:cc::.   .:creescccc "
    "          ..:..:.   .::ceerc::. "
    "                    :ccrercc:.. "
    "                    .:cc::cc:.. "
    "                    ..:::.::... "
    "                    ..:....:... ",

    "g#g .g#g. .gggg..   ...gggg.... "
    "aaa g#aag g###ag.   .gg####g.g. "
    ".a. aaaa. g#+aaag   g##+++aa.a. "
    "    .aa.. aaaaaa.   g#+aaaaag.. "
    "    ..a.. .aaa..g   aaaaaag#a.. "
    "          ..a...a   .aaaaaaaa.. "
    "          ..g....   ..aaaa.g... "
    "                    ...ga..a... "
    "                    ...a....... "
    "                    ...a....... "
    "                    ...g....... ",

    "..r ...#r .....#+   .........#+ "
    ".rR ..rRo ...#rro   .......#rro "
    "rR. .rRo. ..#rRo.   .....##rRo. "
    "    rRr.. .#rRRo.   ....#rrRRo. "
    "    ..r.. .rRRo..   ...#rrRRo.. "
    "          +ror...   ..#rrRRo... "
    "          ...r...   ..#rRRr.... "
    "                    .#rRoor.... "
    "                    .rro..R.... "
    "                    +o....r.... ",

    ".t. .t.t. .....t.   ........t.. "
    "RtR rtrtr ...t.tr   .....t..tre "
    ".t. stst. .t.trts   ..t..trrte. "
    "          .trtst.   ..trrtsst.. "
    "          rtst...   erteet..s.. "
    "          st.....   .st..s..... "
    "                    ..s........ ",
};
// clang-format on

/// Cuts keep their lit edge below them when they are flipped. A patch would be lit from the right.
bool can_flip(ScarKind kind) { return kind != ScarKind::burn && kind != ScarKind::acid; }

}  // namespace

WoundShape drawn_wound(ScarKind kind, int side, bool flipped) {
  const std::string_view page = drawings[static_cast<std::size_t>(kind)];
  std::size_t which = drawing_sides.size() - 1;
  while (side < drawing_sides[which]) --which;
  const int left = drawing_columns[which];
  const int width = static_cast<int>(page.find(' ', left)) - left;
  const int stride = drawing_columns.back();
  int height = 0;
  while (height * stride < std::ssize(page) && page[height * stride + left] != ' ') ++height;
  WoundShape shape(width, height, WoundInk::none);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x)
      shape.at(flipped && can_flip(kind) ? width - 1 - x : x, y) = static_cast<WoundInk>(page[y * stride + left + x]);
  }
  return shape;
}

}  // namespace kiln::faces
