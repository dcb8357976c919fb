#include <fmt/core.h>

#include <array>

#include "core/fail.h"
#include "spritekiln/portrait.h"

namespace kiln {
namespace {

constexpr std::array<std::string_view, 8> kind_names = {"slash", "claw", "crack", "bite",
                                                        "burn",  "acid", "gash",  "stitch"};

}  // namespace

std::string_view to_string(ScarKind kind) { return kind_names[static_cast<std::size_t>(kind)]; }

Result<ScarKind> parse_scar_kind(std::string_view name) {
  const auto* found = std::ranges::find(kind_names, name);
  if (found != kind_names.end()) return static_cast<ScarKind>(found - kind_names.begin());
  std::string kinds;
  for (const std::string_view kind : kind_names) kinds.append(kinds.empty() ? "" : ", ").append(kind);
  return fail(fmt::format("there is no kind of scar named \"{}\"", name), "use one of " + kinds);
}

std::string_view to_string(ScarSet set) { return set == ScarSet::wounds ? "wounds" : "strokes"; }

Result<ScarSet> parse_scar_set(std::string_view name) {
  for (const ScarSet set : {ScarSet::strokes, ScarSet::wounds}) {
    if (name == to_string(set)) return set;
  }
  return fail(fmt::format("there is no set of scars named \"{}\"", name), "use wounds or strokes");
}

}  // namespace kiln
