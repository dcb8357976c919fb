#include <fmt/core.h>

#include <thread>

#include "bake/inspection.h"
#include "bake/memory_project.h"
#include "bake/rebake.h"

namespace kiln::test {
namespace {

using testing::ElementsAre;

class Print : public testing::Test {
 protected:
  /// `at_load` is on line 1, and `in_draw` on line 3.
  void program(const std::string& key, const std::string& at_load, const std::string& in_draw = "") {
    project.write(
        "programs/" + key + ".lua",
        at_load + "\nreturn {size = {300, 300}, frames = 2, draw = function(c, frame)\n" + in_draw + "\nend}");
  }

  [[nodiscard]] BakeOptions listening(ParallelFor parallel = serial_for) {
    heard.clear();
    return {.parallel = std::move(parallel), .print = [this](const Printed& each) { heard.push_back(each); }};
  }
  Result<Baked> bake(ParallelFor parallel = serial_for) { return project.bake("", listening(std::move(parallel))); }

  std::string text_of(const std::string& values) {
    program("a", "print(" + values + ")");
    EXPECT_EQ(error_of(bake()).message(), "");
    return heard.at(0).text;
  }

  MemoryProject project;
  std::vector<Printed> heard;
};

/// The worst that threads can do to the order.
void backwards(std::size_t count, const std::function<void(std::size_t)>& task) {
  while (count > 0) std::thread(task, --count).join();
}

TEST_F(Print, TellsTheFileAndLineInProgramsAndPartsByKey) {
  project.write("parts/p.lua", "print 'loading'\nreturn function(n)\n  return print(n)\nend");
  program("b", "local show = require 'parts.p'", "show(frame)");
  program("a", "pcall(print, 1, nil, true, 2.5, {})", "print()");
  const std::vector<Printed> expected = {{"a", "programs/a.lua", 1, "1\tnil\ttrue\t2.5\ttable: 1"},
                                         {"a", "programs/a.lua", 3, ""},
                                         {"a", "programs/a.lua", 3, ""},
                                         {"b", "parts/p.lua", 1, "loading"},
                                         {"b", "parts/p.lua", 3, "0"},
                                         {"b", "parts/p.lua", 3, "1"}};
  for (const ParallelFor& parallel : {ParallelFor(serial_for), ParallelFor(backwards)}) {
    EXPECT_THAT(bake(parallel).value().warnings, testing::IsEmpty());
    EXPECT_EQ(heard, expected);
  }
  ASSERT_OK(project.bake(""));
}

TEST_F(Print, IsHeardUpToTheProgramThatFails) {
  program("a", "print 'a'");
  program("b", "", "print 'b' error 'broken'");
  program("c", "print 'c'");
  for (const ParallelFor& parallel : {ParallelFor(serial_for), ParallelFor(backwards)}) {
    EXPECT_EQ(error_of(bake(parallel)).cause, "broken");
    EXPECT_THAT(heard, ElementsAre(Printed{"a", "programs/a.lua", 1, "a"}, Printed{"b", "programs/b.lua", 3, "b"}));
  }
}

TEST_F(Print, KeepsAProgramsFirstAndLastCalls) {
  for (const int calls : {100, 101, 1234}) {
    program("a", fmt::format("for n = 1, {} do print(n) end", calls));
    ASSERT_OK(bake());
    ASSERT_EQ(heard.size(), calls > 100 ? 101 : 100);
    EXPECT_EQ(heard[50].left_out, calls - 100);
    for (int at = 0; at < 50; ++at) {
      EXPECT_EQ(heard[at].text, std::to_string(at + 1));
      EXPECT_EQ(heard[heard.size() - 1 - at].text, std::to_string(calls - at));
    }
  }
  EXPECT_EQ(heard[50].text, "(1134 prints left out here)");
}

TEST_F(Print, BoundsABakeButHearsTheProgramThatFails) {
  for (int key = 10; key < 22; ++key) program(std::to_string(key), "for n = 1, 100 do print(n) end");
  program("z", "print 'last' error 'broken'");
  EXPECT_FALSE(bake());
  ASSERT_EQ(heard.size(), 1002);
  EXPECT_EQ(heard[1000], (Printed{.text = "(200 prints of further sprites left out)", .left_out = 200}));
  EXPECT_EQ(heard[1001].text, "last");
}

TEST_F(Print, MakesTextHarmlessAndShort) {
  EXPECT_EQ(text_of(R"("戦車\t🙂\n")"), "戦車\t🙂\n");
  EXPECT_EQ(text_of(R"("\27[2J\r\0\127\u{9b}\u{202e}")"), R"(\x1b[2J\x0d\x00\x7f\xc2\x9b\xe2\x80\xae)");
  EXPECT_EQ(text_of(R"("\xff\xc0\x80\xed\xa0\x80a\xe6\x88")"), R"(\xff\xc0\x80\xed\xa0\x80a\xe6\x88)");
  EXPECT_THAT(text_of(R"(("戦"):rep(1000))"), testing::EndsWith("戦... (1002 more bytes left out)"));
}

TEST_F(Print, IsTheSameWhenTheArtIsKept) {
  std::map<Digest, Bytes> records;
  int saves = 0;
  const Store store{[&](Digest name) { return records.contains(name) ? std::optional(records[name]) : std::nullopt; },
                    [&](Digest name, BytesView record) {
                      records[name].assign(record.begin(), record.end());
                      ++saves;
                    }};
  program("a", "", "print(frame)");
  const std::vector<Printed> expected = {{"a", "programs/a.lua", 3, "0"}, {"a", "programs/a.lua", 3, "1"}};
  ASSERT_OK(inspect(project.input("{}"), {}, store));
  saves = 0;
  ASSERT_OK(inspect(project.input("{}"), listening(), store));
  EXPECT_EQ(heard, expected);
  EXPECT_EQ(saves, 0);
  ASSERT_OK(rebake(project.input("{}"), listening(), store, [](const PageNote&) { return true; }));
  EXPECT_EQ(heard, expected);

  // The frames are a record of their own, and without it the program runs twice.
  std::erase_if(records, [](const auto& record) { return record.second.size() > 100'000; });
  ASSERT_OK(inspect(project.input("{}"), listening(), store));
  EXPECT_EQ(heard, expected);
}

}  // namespace
}  // namespace kiln::test
