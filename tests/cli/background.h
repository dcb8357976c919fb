#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <vector>

#include "cli/command_test.h"

namespace kiln::test {

/// The command, running in `folder` until this object goes. Its standard error is dropped.
class Background {
 public:
  Background(const std::filesystem::path& folder, std::vector<std::string> arguments);
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;
  ~Background();

  /// Waits for the next line of standard output. Its `out` is empty if none comes within a minute.
  [[nodiscard]] Ran next_line() const;

 private:
  pid_t child_ = 0;
  int out_ = -1;
};

}  // namespace kiln::test
