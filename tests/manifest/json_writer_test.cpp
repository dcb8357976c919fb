#include "manifest/json_writer.h"

#include <gtest/gtest.h>

#include <limits>

namespace kiln {
namespace {

TEST(JsonText, WritesEachKindOfValue) {
  const JsonText json = JsonText::object({{"a \"b\"", "é\n\xff"},
                                          {"on", true},
                                          {"n", std::uint8_t{7}},
                                          {"none", std::optional<int>()},
                                          {"reals", std::vector{0.1, 2.0, std::numeric_limits<double>::infinity()}},
                                          {"empty", JsonText::list()}});
  EXPECT_EQ(json.text(),
            R"({"a \"b\"": "é\n�", "on": true, "n": 7, "none": null, "reals": [0.1, 2, null], "empty": []})");
}

TEST(JsonText, BreaksLinesOnlyWhereItIsTold) {
  const std::vector<std::string> names = {"a", "b"};
  JsonText json = JsonText::object().add_members_of(JsonText::object()).add_members_of(Size{1, 2});
  json.new_line("\n  ").add(
      "all", JsonText::lines("\n    ", names, [](const std::string& name) { return JsonText::Member(name, 0); }));
  EXPECT_EQ(json.add_unless_empty("note", "").new_line("\n").text(),
            "{\"w\": 1, \"h\": 2,\n  \"all\": {\n    \"a\": 0,\n    \"b\": 0\n  }\n}");
}

}  // namespace
}  // namespace kiln
