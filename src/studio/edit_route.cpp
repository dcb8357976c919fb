#include <charconv>
#include <cmath>

#include "core/fail.h"
#include "studio/routes.h"

namespace kiln::studio {
namespace {

/// Numbers with commas between them, as the JSON of one or of a list. So nothing else can reach the manifest.
Result<Json> parse_numbers(const std::string& field, std::string_view text) {
  std::vector<double> numbers;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.size(), text.find(',', start));
    const auto [stop, error] = std::from_chars(text.data() + start, text.data() + end, numbers.emplace_back());
    if (error != std::errc() || stop != text.data() + end || !std::isfinite(numbers.back())) {
      return fail({.field = field, .cause = "this is not a number", .mend = "write one"});
    }
    start = end + 1;
  }
  return numbers.size() == 1 ? Json(numbers.front()) : Json(numbers);
}

}  // namespace

Result<Reply> edit_sprite(const Visit& visit) {
  const Request& request = visit.request;
  const std::string key = request.text("key");
  if (visit.snapshot.atlas().find(key) == nullptr) return fail_unknown("sprite", key);
  Result<project::ManifestEdit> edit = visit.live.open_manifest();
  if (!edit) return fail(edit.error());
  if (edit->revision() != request.text("revision")) {
    return fail({.file = edit->path(),
                 .cause = "it was changed elsewhere meanwhile, so this edit was not saved",
                 .mend = "look at the sprite as it is now, and try again"});
  }
  for (const std::string field : {"pivotX", "pivotY", "animRegion", "frames"}) {
    if (!request.has(field)) continue;
    project::ManifestPlace place{"sprites", key, {field}};
    if (!request.text("anim").empty()) place.path = {"anims", request.text("anim"), field};
    if (request.text(field).empty()) {
      edit->erase(place);
      continue;
    }
    const Result<Json> value = parse_numbers(field, request.text(field));
    if (!value) return fail(value.error());
    edit->set(place, value->text());
  }
  if (const Result<void> saved = edit->save(); !saved) return fail(saved.error());
  visit.live.catch_up();
  return Json::object({{"revision", edit->revision()}});
}

}  // namespace kiln::studio
