#include "cli/command_test.h"

#include <fcntl.h>
#include <pty.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <nlohmann/json.hpp>

#include "codec/bytes.h"
#include "spritekiln/atlas_json.h"
#include "spritekiln/codec.h"

namespace kiln::test {
namespace {

std::vector<char*> c_strings(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

std::string drain(int descriptor) {
  std::string text;
  std::array<char, 4096> block{};
  for (ssize_t length = 0; (length = read(descriptor, block.data(), block.size())) > 0;) {
    text.append(block.data(), length);
  }
  close(descriptor);
  return text;
}

}  // namespace

std::string Ran::json(const std::string& pointer) const {
  const auto whole = nlohmann::json::parse(out);
  const nlohmann::json::json_pointer place(pointer);
  return whole.contains(place) ? whole.at(place).dump() : "absent";
}

pid_t spawn_command(const std::filesystem::path& folder, std::vector<std::string> arguments,
                    std::vector<std::string> environment, int out, int err) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  posix_spawn_file_actions_adddup2(&actions, out, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, err, STDERR_FILENO);
  arguments.insert(arguments.begin(), KILN_COMMAND);
  // A sanitizer's own exit status is 1, which would pass for a refusal.
  environment.insert(environment.end(), {"ASAN_OPTIONS=exitcode=99", "UBSAN_OPTIONS=exitcode=99"});
  pid_t child = 0;
  EXPECT_EQ(
      posix_spawn(&child, KILN_COMMAND, &actions, nullptr, c_strings(arguments).data(), c_strings(environment).data()),
      0);
  posix_spawn_file_actions_destroy(&actions);
  return child;
}

Ran CommandTest::run(std::vector<std::string> arguments, const Surroundings& surroundings) const {
  const TempDir captured;
  std::array<int, 2> err{};
  EXPECT_EQ(surroundings.terminal ? openpty(&err[0], &err[1], nullptr, nullptr, nullptr) : pipe(err.data()), 0);
  const int out = open((captured / "out").c_str(), O_WRONLY | O_CREAT, 0600);
  const pid_t child = spawn_command(temp.path(), std::move(arguments), surroundings.environment, out, err[1]);
  close(out);
  close(err[1]);

  Ran ran{.err = drain(err[0])};
  int status = 0;
  waitpid(child, &status, 0);
  if (WIFEXITED(status)) ran.status = WEXITSTATUS(status);
  ran.out = codec::as_text(read_bytes(captured / "out"));
  return ran;
}

void CommandTest::expect_done(const std::vector<std::string>& arguments) const {
  const Ran ran = run(arguments);
  EXPECT_EQ(ran.status, 0) << ran.err;
  EXPECT_EQ(ran.out, "");
}

void CommandTest::write(const std::string& path, const Image& image) const {
  write_bytes(temp / path, encode_png(image));
}

Image CommandTest::image_at(const std::string& path) const { return decode_image(read_bytes(temp / path)).value(); }

Atlas CommandTest::atlas_in(const std::string& folder) const {
  AtlasFile file = parse_atlas_json(codec::as_text(read_bytes(temp / folder / "atlas.json"))).value();
  for (const PageFile& page : file.pages) {
    file.atlas.pages.push_back(image_at(folder + '/' + page.image));
    EXPECT_EQ(pixel_hash(file.atlas.pages.back()), page.hash);
  }
  return file.atlas;
}

std::map<std::string, Bytes> CommandTest::files_in(const std::string& folder) const {
  std::map<std::string, Bytes> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(temp / folder)) {
    if (entry.is_regular_file()) files[entry.path().lexically_relative(temp / folder)] = read_bytes(entry.path());
  }
  return files;
}

}  // namespace kiln::test
