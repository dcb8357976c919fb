#include <fmt/core.h>

#include "parsing.h"

namespace kiln::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string orders(std::string_view items) {
  return fmt::format(R"({{"orders": [{}], "lists": {{"beasts": ["imp", {{"name": "orc", "size": "big"}}]}},
                        "orderDefaults": {{"provider": "pixellab", "model": "pro", "style": "woodcut"}}}})",
                     items);
}

TEST(Orders, AListSpellsOutOneForEachItem) {
  const ManifestData data = accepted(orders(R"(
      {"each": "beasts", "key": "{name}", "kind": "character", "prompt": "a {name} { {not a word}"},
      {"each": "beasts", "key": "u.{name}.walk", "kind": "clip", "from": "{name}"})"));
  ASSERT_EQ(data.orders.size(), 4);
  EXPECT_EQ(data.orders[0].prompt, "a imp { {not a word}");
  const OrderEntry& walk = data.orders[3];
  EXPECT_THAT((std::array{walk.key, walk.from, walk.sprite, walk.anim, walk.style}),
              ElementsAre("u.orc.walk", "orc", "orc", "walk", "woodcut"));
  EXPECT_THAT(walk.directions, ElementsAre(4, 6, 0, 2));
  EXPECT_THAT(data.warnings, testing::IsEmpty());
}

TEST(Orders, AnItemsOwnBracesAreText) {
  EXPECT_EQ(accepted(orders(R"({"each": ["{name}"], "key": "a", "prompt": "{name}{name}"})")).orders.at(0).prompt,
            "{name}{name}");
}

TEST(Orders, AnotherProviderDoesNotInheritTheModel) {
  const ManifestData data = accepted(orders(R"({"key": "a", "prompt": "a", "provider": "gemini", "style": false})"));
  EXPECT_EQ(data.orders.at(0).model + data.orders.at(0).style, "");
}

TEST(Orders, SlipsAreRefusedWithTheirCause) {
  for (
      const auto& [items, words] : std::initializer_list<std::pair<const char*, const char*>>{
          {R"({"key": "a"})", "\"prompt\" is missing"},
          {R"({"key": "a", "kind": "clip"})", "\"from\" is missing"},
          {R"({"key": "a", "kind": "scars"})", "\"species\" is missing"},
          {R"({"key": "a", "prompt": "a", "from": "a"})", "no order above this one"},
          {R"({"key": "a", "prompt": "a", "each": "beasts"})", "put {name} in the key"},
          {R"({"key": "a", "prompt": "a", "each": "birds"})", "no list is named"},
          {R"({"key": "{name}", "prompt": "{size}", "each": "beasts"})", "lists.beasts[0]: an order asks this item"},
          {R"({"key": "a", "prompt": "a", "reference": "{name}", "each": ["../a.png"]})", "orders[0].reference"},
          {R"({"key": "a", "prompt": "a", "frames": 4})", "only for a sheet or a clip"},
          {R"({"key": "a", "prompt": "a", "kind": "character", "directions": 6})", "4 or 8"},
          {R"({"key": "a", "prompt": "a", "kind": "character", "provider": "openai"})", "only PixelLab"},
          {R"({"key": "a", "prompt": "a", "kind": "character"}, {"key": "b", "kind": "clip", "from": "a", "directions": 8})",
           "does not face south-west"}}) {
    EXPECT_THAT(refused(orders(items)).message(), HasSubstr(words));
  }
  EXPECT_THAT(refused(R"({"orders": [{"key": "a", "prompt": "a"}]})").cause, HasSubstr("\"provider\" is missing"));
}

TEST(Orders, AListCannotSwellPastTheLimits) {
  std::string prompt;
  for (int count = 0; count < 1000; ++count) prompt += "{name}";
  const std::string order = fmt::format(R"({{"key": "a", "prompt": "{}", "each": ["{:x<1000}"]}})", prompt, "");
  EXPECT_THAT(refused(orders(order)).cause, HasSubstr("past the limit of 32000 bytes"));
}

}  // namespace
}  // namespace kiln::test
