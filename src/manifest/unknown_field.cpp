#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/spelling.h"
#include "manifest/fields.h"

namespace kiln {
namespace {

/// Names that other tools use, which no spelling distance would lead to ours.
constexpr std::pair<std::string_view, std::string_view> synonyms[] = {
    {"width", "fw"},   {"w", "fw"},      {"size", "fit"},         {"h", "fh"},
    {"scale", "ss"},   {"name", "key"},  {"id", "key"},           {"image", "file"},
    {"sheet", "file"}, {"path", "file"}, {"animations", "anims"}, {"freeze", "freezeStatic"},
};

/// Empty when nothing is near enough to be what was meant.
std::string_view nearest(std::string_view name, std::span<const std::string_view> known) {
  for (const auto& [theirs, ours] : synonyms) {
    if (name == theirs && std::ranges::find(known, ours) != known.end()) return ours;
  }
  return nearest_name(name, known);
}

}  // namespace

void warn_of_unknown(Json member, std::span<const std::string_view> known) {
  if (!member.document().takes_warnings()) return;
  const std::string_view meant = nearest(member.name(), known);
  member.warn(
      fmt::format("the unknown field {} is ignored", in_quotes(member.name())),
      meant.empty() ? "remove it, or make it a // comment" : fmt::format("write \"{}\" if you meant that", meant));
}

}  // namespace kiln
