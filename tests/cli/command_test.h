#pragma once

#include <gmock/gmock.h>
#include <sys/types.h>

#include <map>
#include <string>
#include <vector>

#include "spritekiln/atlas.h"
#include "support/files.h"
#include "support/pictures.h"

namespace kiln::test {

struct Ran {
  int status = -1;
  std::string out;
  std::string err;

  /// The JSON text of the value at `pointer` in `out`, which must be one object and nothing else.
  [[nodiscard]] std::string json(const std::string& pointer) const;
};

struct Surroundings {
  bool terminal = false;  ///< For standard error.
  std::vector<std::string> environment;
};

/// Starts the real command in `folder`, with these descriptors as its standard output and error.
pid_t spawn_command(const std::filesystem::path& folder, std::vector<std::string> arguments,
                    std::vector<std::string> environment, int out, int err);

/// Runs the real command in a folder of its own, to which every path here is relative.
class CommandTest : public testing::Test {
 protected:
  [[nodiscard]] Ran run(std::vector<std::string> arguments, const Surroundings& surroundings = {}) const;
  void expect_done(const std::vector<std::string>& arguments) const;

  void write(const std::string& path, std::string_view text) const { write_text(temp / path, text); }
  void write(const std::string& path, const Image& image) const;
  [[nodiscard]] bool has(const std::string& path) const { return std::filesystem::exists(temp / path); }
  [[nodiscard]] Image image_at(const std::string& path) const;
  /// With its pages, whose hashes are checked.
  [[nodiscard]] Atlas atlas_in(const std::string& folder) const;
  /// Every file under `folder`, hidden ones too.
  [[nodiscard]] std::map<std::string, Bytes> files_in(const std::string& folder) const;

  TempDir temp;
};

}  // namespace kiln::test
