#include "manifest/sheet_fields.h"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>

#include "core/ascii.h"
#include "core/size_limits.h"
#include "core/spelling.h"
#include "manifest/compass.h"
#include "manifest/fields.h"

namespace kiln {
namespace {

constexpr double fastest_fps = 1000;  // durations are whole milliseconds

using Facings = std::bitset<compass::points>;

int read_facing(Json place, std::string_view name, Facings& seen) {
  const std::optional<int> facing = compass::parse(name);
  if (!facing) {
    const std::string_view meant = nearest_name(name, compass::names);
    place.refuse(fmt::format("{} is not a facing", in_quotes(name)),
                 meant.empty() ? fmt::format("write one of {}", fmt::join(compass::names, ", "))
                               : fmt::format("write \"{}\" if you meant that", meant));
    return 0;
  }
  if (seen[*facing]) place.refuse(fmt::format("{} is named twice", compass::names[*facing]), "name each facing once");
  seen.set(*facing);
  return *facing;
}

SheetFile read_facing_file(Json value) {
  const std::optional<Json> file = value.kind() == JsonKind::object ? value.find("file") : value;
  if (!file) value.refuse("no file is named", "add \"file\"");
  return {file ? file->file_path() : ""};
}

}  // namespace

int read_facing(Json value) {
  Facings seen;
  return read_facing(value, value.text(), seen);
}

bool is_off(Json value) { return value.kind() == JsonKind::boolean && !value.boolean(); }

int read_frame_count(Json value) { return value.integer(1, limits::sprite_frames); }

int read_index(Json value) { return value.integer(0, limits::sprite_frames - 1); }

double read_frame_rate(Json value) { return value.number(0, fastest_fps); }

std::vector<int> read_durations(Json value) {
  std::vector<int> durations;
  for (const Json each : value.items("a list of milliseconds, one for each frame", 1, limits::sprite_frames)) {
    durations.push_back(each.integer(1, longest_duration_ms));
  }
  return durations;
}

Play read_play(Json value) {
  constexpr Play plays[] = {Play::loop, Play::once, Play::pingpong};
  constexpr std::string_view names[] = {"loop", "once", "pingpong"};
  return plays[value.choice(names)];
}

std::vector<SheetFile> read_files(Json value) {
  if (value.kind() != JsonKind::object) return {{value.file_path()}};
  std::vector<SheetFile> files;
  Facings seen;
  for (const Json member : value.members()) {
    files.push_back(read_facing_file(member));
    files.back().facing = read_facing(member, member.name(), seen);
  }
  if (files.empty()) value.refuse("no file is named", "write a path, or {\"south\": path, ...}");
  return files;
}

Directions read_directions(Json value) {
  if (is_off(value)) return {};
  const std::optional<Json> columns = value.find("columns");
  if (columns && value.members().size() > 1) value.refuse("only \"columns\" belongs here", "remove the others");
  Directions directions{.columns = columns.has_value()};
  Facings seen;
  const auto form = columns ? "the facing of each column, such as [\"south\", \"east\"]"
                            : "the facing of each row, such as [\"south\", \"east\"], or {\"columns\": [...]}";
  for (const Json name : columns.value_or(value).items(form, 1, limits::sprite_frames)) {
    directions.facings.emplace_back();
    if (name.kind() != JsonKind::null) directions.facings.back() = read_facing(name, name.text(), seen);
  }
  if (seen.none()) value.refuse("no facing is named", "name at least one, such as \"south\"");
  return directions;
}

PaintEntry read_team_paint(Json value) {
  if (is_off(value)) return {};
  const std::string name = lower_case(std::string(value.is_text() ? value.text() : ""));
  if (std::ranges::find(paint_families, name) != paint_families.end()) return {.family = name};
  if (name.find('.') != name.npos) return {.mask = value.file_path()};
  if (parse_color(name)) return {.color = value.color()};
  value.refuse_as_not(fmt::format("a colour such as \"#c03030\", the path of a mask image, or one of {}",
                                  fmt::join(paint_families, ", ")));
  return {};
}

void allow_one_of(Json object, std::initializer_list<std::string_view> names) {
  std::string_view first;
  for (const std::string_view name : names) {
    const std::optional<Json> member = object.find(name);
    if (!member) continue;
    if (!first.empty()) return member->refuse(fmt::format("this does not go with \"{}\"", first), "keep one of them");
    first = name;
  }
}

void check_facing_files(Json object, const std::vector<SheetFile>& files) {
  if (!files.empty() && object.at("file").kind() == JsonKind::object) allow_one_of(object, {"file", "directions"});
}

}  // namespace kiln
