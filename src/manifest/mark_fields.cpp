#include <fmt/core.h>

#include <algorithm>

#include "core/size_limits.h"
#include "manifest/compass.h"
#include "manifest/fields.h"
#include "manifest/sheet_fields.h"

namespace kiln {
namespace {

double place_in(Json value) { return value.number(-limits::image_side, limits::image_side); }

Position read_position(Json value) {
  const auto parts = value.items("[x, y], in pixels from the top left of the frame's box", 2, 2);
  return parts.empty() ? Position{} : Position{place_in(parts[0]), place_in(parts[1])};
}

void read_hitbox(Json value, Mark& mark) {
  if (value.kind() == JsonKind::text) {
    constexpr std::string_view names[] = {"body", "bounds", "polygon"};
    mark.fit = static_cast<Mark::Fit>(1 + value.choice(names));
    return;
  }
  const auto parts = value.items(R"([x, y, w, h], 3 to 32 corners [[x, y], ...], "body", "bounds" or "polygon")", 3,
                                 limits::hitbox_corners);
  if (parts.size() == 4 && parts[0].kind() == JsonKind::number) {
    const auto side = [](Json length) { return length.number(0.01, limits::image_side); };
    mark.corners = Bounds{place_in(parts[0]), place_in(parts[1]), side(parts[2]), side(parts[3])}.corners();
    return;
  }
  for (const Json corner : parts) mark.corners.push_back(read_position(corner));
}

class MarkReader {
 public:
  explicit MarkReader(std::vector<MarkEntry>& marks) : marks_(marks) {}

  /// A place, or an object of places for all frames, for some, and for facings.
  void read(Json value, const MarkEntry& scope) {
    if (value.kind() != JsonKind::object) return add(value, scope);
    // The narrower word comes later, and so counts for more.
    if (const auto all = value.find("all")) add(*all, scope);
    if (const auto frames = value.find("frames")) read_frames(*frames, scope);
    for (const Json member : value.members()) {
      if (member.name() == "all" || member.name() == "frames") continue;
      MarkEntry facing = scope;
      facing.facing = scope.facing ? std::nullopt : compass::parse(member.name());
      facing.field += fmt::format(".{}", member.name());
      if (!facing.facing) {
        return member.refuse("this says nothing of which frames it is for",
                             R"(write "all", "frames": {"2": ...}, or a facing such as "east")");
      }
      read(member, facing);
    }
  }

 private:
  void read_frames(Json frames, const MarkEntry& scope) {
    for (const Json member : frames.members()) {
      const std::string name(member.name());
      if (name.empty() || name.size() > 4 || name.find_first_not_of("0123456789") != std::string::npos) {
        return member.refuse("this is not the number of a frame", "count frames from 0");
      }
      MarkEntry one = scope;
      one.mark.frame = std::stoi(name);
      one.field += ".frames." + name;
      add(member, std::move(one));
    }
  }

  void add(Json value, MarkEntry entry) {
    if (value.kind() != JsonKind::null && !is_off(value)) {
      if (entry.mark.kind == MarkKind::point) {
        entry.mark.corners = {read_position(value)};
      } else {
        read_hitbox(value, entry.mark);
      }
    }
    marks_.push_back(std::move(entry));
  }

  std::vector<MarkEntry>& marks_;
};

}  // namespace

void read_marks(Json value, MarkKind kind, const std::string& owner, std::vector<MarkEntry>& marks) {
  const std::vector<Json> members = value.members();
  if (members.size() > limits::sprite_markers) {
    return value.refuse(fmt::format("{} names are past the limit of {}", members.size(), limits::sprite_markers),
                        "use fewer");
  }
  for (const Json member : members) {
    if (member.name().empty()) member.refuse("this has no name", "name it");
    MarkReader(marks).read(member, {.mark = {kind, std::string(member.name())},
                                    .field = fmt::format("{}{}.{}", owner, value.name(), member.name())});
  }
}

}  // namespace kiln
