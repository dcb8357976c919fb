#pragma once

#include <map>
#include <string>

#include "commands/roster_table.h"
#include "project/output.h"

namespace kiln::commands {

/// The file that keeps each champion's accent from run to run: `{"orc": {"grom": 7}}`. A champion who has left the
/// roster keeps theirs, until their line is deleted.
class AccentBook {
 public:
  /// A file that is not there yet is empty.
  [[nodiscard]] static Result<AccentBook> open(const Path& path, project::InputFiles& inputs);

  /// Gives an accent to each of one species' champions that has none, and notes them all. Any that they have already
  /// is one of the species'.
  [[nodiscard]] Result<void> enrol(const std::string& key, const Species& species, std::span<Recruit* const> champions,
                                   std::vector<Diagnostic>& warnings);

  /// Leaves the file alone when nothing has changed.
  [[nodiscard]] Result<void> save() const;

 private:
  struct Entry {
    int accent = 0;
    int line = 0;
  };
  Path path_;
  std::map<std::string, std::map<std::string, Entry>> species_;
  bool changed_ = false;
};

}  // namespace kiln::commands
