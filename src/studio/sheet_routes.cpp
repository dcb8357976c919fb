#include "bake/reels.h"
#include "bake/sheet_art.h"
#include "core/fail.h"
#include "manifest/compass.h"
#include "studio/descriptions.h"
#include "studio/routes.h"

namespace kiln::studio {
namespace {

std::string name_of_matte(const SheetUse& use) { return use.matte ? Digest{}.with(*use.matte).hex() : ""; }

Result<std::vector<SheetUse>> uses_asked_for(const Visit& visit) {
  const std::string key = visit.request.text("key");
  const std::optional<std::size_t> index = visit.sprite_snapshot().index_of(key);
  if (!index) return fail_unknown("sprite", key);
  return visit.sprite_snapshot().uses_of(key);
}

/// The file that the request names, which is one of its sprite's. An animated file's frames lie side by side.
Result<Image> source_asked_for(const Visit& visit) {
  const std::string path = visit.request.text("path");
  const Result<std::vector<SheetUse>> uses = uses_asked_for(visit);
  if (!uses) return fail(uses.error());
  const auto use = std::ranges::find(*uses, path, &SheetUse::path);
  if (use == uses->end()) return fail_unknown("sheet", path);
  return read_sheet_file(visit.sprite_snapshot().input, path).and_then(decode_artwork).and_then([&](Artwork artwork) {
    choose_poses(artwork, use->boxes.empty() ? std::nullopt : std::optional(static_cast<int>(use->boxes.size())));
    return strip_of(std::move(artwork));
  });
}

/// Words of four bytes: the width, the height, and then for each run of visible pixels its start, its length and the
/// pixels. A PNG would take a quarter of the time that a click may.
std::string visible_runs(const Image& matte) {
  std::string out;
  const auto put = [&](const void* data, std::size_t size) { out.append(static_cast<const char*>(data), size); };
  const auto put_pair = [&](std::ptrdiff_t first, std::ptrdiff_t second) {
    const std::array words{static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(second)};
    put(words.data(), sizeof words);
  };
  const auto is_visible = [](Rgba pixel) { return pixel.a > 0; };
  put_pair(matte.width(), matte.height());
  for (int y = 0; y < matte.height(); ++y) {
    const Rgba* const end = matte.row(y) + matte.width();
    for (const Rgba* start = std::find_if(matte.row(y), end, is_visible); start != end;) {
      const Rgba* stop = std::find_if_not(start, end, is_visible);
      put_pair(std::ptrdiff_t{y} * matte.width() + (start - matte.row(y)), stop - start);
      put(start, sizeof(Rgba) * (stop - start));
      start = std::find_if(stop, end, is_visible);
    }
  }
  return out;
}

}  // namespace

JsonText describe_use(const SheetUse& use) {
  return JsonText::object({{"anim", use.anim},
                           {"own", use.own_file},
                           {"facing", use.facing ? JsonText(compass::names[*use.facing]) : JsonText()},
                           {"path", use.path},
                           {"fingerprint", use.fingerprint},
                           {"size", use.size},
                           {"finished", use.finished},
                           {"boxes", use.boxes},
                           {"rows", use.rows},
                           {"drawings", use.drawings},
                           {"matte", name_of_matte(use)}});
}

Result<Reply> list_sheets(const Visit& visit) {
  return uses_asked_for(visit).map([](const auto& uses) -> Reply { return JsonText::list(uses, describe_use); });
}

Result<Reply> sheet_source(const Visit& visit) { return source_asked_for(visit).map(png_reply); }

Result<Reply> sheet_matte(const Visit& visit) {
  const Result<std::vector<SheetUse>> uses = uses_asked_for(visit);
  if (!uses) return fail(uses.error());
  const auto use = std::ranges::find(*uses, visit.request.text("name"), name_of_matte);
  if (use == uses->end() || !use->matte) return fail("this sheet has changed meanwhile", "reload the page");
  return Reply("application/octet-stream", visible_runs(*use->matte));
}

Result<Reply> find_drawings(const Visit& visit) {
  const auto number = [&](const char* name) { return visit.request.number(name, 0, limits::image_side); };
  const Result<Image> sheet = source_asked_for(visit);
  if (!sheet) return fail(sheet.error());
  const Rect region =
      intersect({number("x"), number("y"), number("w"), number("h")}, {0, 0, sheet->width(), sheet->height()});
  if (region.empty()) return fail("this box is not on the sheet", "drag round a row of drawings");
  // Read by itself, the row is not weighed against the panels and lettering of a board.
  Artwork part;
  part.clip.frames.emplace_back(sheet->view().crop(region));
  Result<cleaning::Reading> reading = read_artwork(std::move(part), {.several = true});
  if (!reading) return fail(reading.error());
  return JsonText::list(reading->report.boxes, [&](Rect box) {
    return Rect{box.x + region.x, box.y + region.y, box.w, box.h};
  });
}

Result<Reply> explain_sheets(const Visit& visit) {
  const Snapshot& snapshot = visit.sprite_snapshot();
  const std::optional<std::size_t> index = snapshot.index_of(visit.request.text("key"));
  if (!index) return fail_unknown("sprite", visit.request.text("key"));
  const Job& job = snapshot.jobs[*index];
  const std::string wanted = visit.request.text("path");
  std::vector<JsonText> stages;
  const auto keep = [&](const std::string& path, std::string_view stage, const Image& picture) {
    if (picture.empty() || path != wanted) return;
    stages.push_back(JsonText::object(
        {{"file", path}, {"name", stage}, {"picture", visit.pictures.keep(picture)}, {"size", picture.size()}}));
  };
  SheetShelf shelf(snapshot.input, {&job, 1}, keep);
  std::vector<Diagnostic> told_already;
  const Result<Art> art = make_art(snapshot.input, job, shelf, told_already);
  if (!art && stages.empty()) return fail(art.error());
  return JsonText(stages);
}

}  // namespace kiln::studio
