// The user's word on places of a sheet, and on the frames of an animation.
#include <fmt/core.h>

#include "core/size_limits.h"
#include "manifest/sheet_fields.h"

namespace kiln {
namespace {

constexpr int furthest_nudge = 4096;

int read_place(Json value) { return value.integer(0, limits::image_side); }

std::vector<Point> read_points(Json value, std::size_t fewest = 0) {
  std::vector<Point> points;
  for (const Json each :
       value.items("a list of places on the sheet, such as [[120, 44]]", fewest, limits::sheet_mends)) {
    const auto parts = each.items("[x, y] in the sheet's pixels", 2, 2);
    if (!parts.empty()) points.push_back({read_place(parts[0]), read_place(parts[1])});
  }
  return points;
}

std::vector<Rect> read_boxes(Json value) {
  const auto side = [](Json length) { return length.integer(1, limits::image_side); };
  std::vector<Rect> boxes;
  for (const Json each : value.items("a list of boxes, such as [[0, 0, 64, 96]]", 0, limits::sprite_frames)) {
    const auto parts = each.items("[x, y, width, height] in the sheet's pixels", 4, 4);
    if (!parts.empty()) boxes.push_back({read_place(parts[0]), read_place(parts[1]), side(parts[2]), side(parts[3])});
  }
  return boxes;
}

constexpr std::string_view tool_names[] = {"erase", "keep", "heal"};

constexpr Field<BrushStroke> fields_of_stroke[] = {
    {"tool", [](Json v, BrushStroke& s) { s.tool = static_cast<BrushStroke::Tool>(v.choice(tool_names)); }},
    {"width", [](Json v, BrushStroke& s) { s.width = v.integer(1, limits::brush_width); }},
    {"points", [](Json v, BrushStroke& s) { s.points = read_points(v, 1); }},
};

std::vector<BrushStroke> read_strokes(Json value) {
  constexpr auto form = R"(a list such as [{"tool": "erase", "width": 8, "points": [[120, 44], [160, 50]]}])";
  std::vector<BrushStroke> strokes;
  for (const Json each : value.items(form, 0, limits::sheet_strokes)) {
    read_fields<BrushStroke>(each, fields_of_stroke, strokes.emplace_back());
    each.require({"tool", "width", "points"});
  }
  return strokes;
}

constexpr Field<Adjustment> fields_of_adjustment[] = {
    {"frame", [](Json v, Adjustment& a) { a.frame = read_index(v); }},
    {"facing", [](Json v, Adjustment& a) { a.facing = read_facing(v); }},
    {"dx", [](Json v, Adjustment& a) { a.nudge.x = v.integer(-furthest_nudge, furthest_nudge); }},
    {"dy", [](Json v, Adjustment& a) { a.nudge.y = v.integer(-furthest_nudge, furthest_nudge); }},
    {"flip", [](Json v, Adjustment& a) { a.flip = v.boolean(); }},
    {"turn", [](Json v, Adjustment& a) { a.turn = v.number(-360, 360); }},
    {"resize", [](Json v, Adjustment& a) { a.resize = read_resize(v); }},
};

}  // namespace

void read_mends(Json object, std::span<SheetFile> files) {
  const auto* name = std::ranges::find_if(mend_names, [&](auto each) { return object.find(each).has_value(); });
  if (name == std::end(mend_names)) return;
  if (files.empty()) {
    object.at(*name).refuse("this is about one sheet, and there is none here", "move it beside that sheet's \"file\"");
  } else if (object.at("file").kind() == JsonKind::object) {
    object.at(*name).refuse("this is about one sheet, and each facing has its own",
                            fmt::format(R"(write that facing as {{"file": path, "{}": ...}})", *name));
  } else {
    Mends& mends = files.front().mends;
    if (const auto member = object.find("keep")) mends.keep = read_points(*member);
    if (const auto member = object.find("erase")) mends.erase = read_points(*member);
    if (const auto member = object.find("boxes")) mends.boxes = read_boxes(*member);
    if (const auto member = object.find("strokes")) mends.strokes = read_strokes(*member);
    if (const auto member = object.find("mendedOn")) mends.sheet = member->text();
  }
}

std::vector<int> read_sequence(Json value) {
  const auto steps = value.items("a list of frames, counted from 0, such as [0, 1, 3, 1]", 1, limits::sprite_frames);
  std::vector<int> sequence(steps.size());
  std::ranges::transform(steps, sequence.begin(), read_index);
  return sequence;
}

double read_resize(Json value) { return value.number(0.1, 10); }

std::span<const Field<Adjustment>> adjustment_fields() { return fields_of_adjustment; }

std::vector<Adjustment> read_adjustments(Json value) {
  std::vector<Adjustment> all;
  for (const Json each : value.items(R"(a list such as [{"frame": 2, "dx": -1}])", 0, limits::sheet_mends)) {
    Adjustment adjustment;
    read_fields(each, adjustment_fields(), adjustment);
    each.require({"frame"});
    const auto same = [&](const Adjustment& other) {
      return other.frame == adjustment.frame && other.facing == adjustment.facing;
    };
    if (std::ranges::any_of(all, same)) {
      each.refuse(fmt::format("frame {} is adjusted twice", adjustment.frame), "join the two into one");
    }
    all.push_back(adjustment);
  }
  return all;
}

}  // namespace kiln
