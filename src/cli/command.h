#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "cli/outcome.h"
#include "spritekiln/parallel.h"
#include "spritekiln/result.h"

namespace kiln::cli {

/// Takes an argument's text, which is empty for a switch.
using Setter = std::function<Result<void>(const std::string& text)>;

enum class Times : std::uint8_t { at_most_once, once, at_least_once, any_number };

/// Describes an argument without CLI11, whose header is slow to compile.
struct Option {
  std::string names;  ///< `-o,--output`, or a word in capitals for an argument that goes by position.
  std::string value;  ///< What the help calls its value. Empty for a switch, and for an argument by position.
  std::string help;
  Setter set;
  Times times = Times::at_most_once;
};

class Command {
 public:
  virtual ~Command() = default;
  [[nodiscard]] virtual std::string name() const = 0;
  [[nodiscard]] virtual std::string summary() const = 0;
  /// Their setters write into this object.
  [[nodiscard]] virtual std::vector<Option> options() = 0;
  /// Refuses options that do not go together.
  [[nodiscard]] virtual Result<void> check() const { return {}; }
  [[nodiscard]] virtual Outcome run(const ParallelFor& parallel_for) const = 0;
  /// Waits until there is reason to run again, or says at once that there never will be.
  [[nodiscard]] virtual bool await_rerun() const { return false; }
};

/// All of them, in the order of the help. The manual page and the completions are made from these too.
[[nodiscard]] std::vector<std::unique_ptr<Command>> make_commands();

std::unique_ptr<Command> make_init_command();
std::unique_ptr<Command> make_bake_command();
std::unique_ptr<Command> make_clean_command();
std::unique_ptr<Command> make_pack_command();
std::unique_ptr<Command> make_portrait_command();
std::unique_ptr<Command> make_icons_command();
std::unique_ptr<Command> make_tile_command();
std::unique_ptr<Command> make_check_command();
std::unique_ptr<Command> make_generate_command();
std::unique_ptr<Command> make_review_command();
std::unique_ptr<Command> make_import_command();
std::unique_ptr<Command> make_gallery_command();
std::unique_ptr<Command> make_studio_command();

}  // namespace kiln::cli
