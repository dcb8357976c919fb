#include "cli/outcome.h"

#include "manifest/json_writer.h"

namespace kiln::cli {
namespace {

JsonText describe(Rgba color) { return to_hex(color); }
JsonText describe(const Path& path) { return path.string(); }
JsonText describe(const commands::AtlasSummary::Page& page) {
  return JsonText::object(
      {{"image", page.path.string()}, {"w", page.size.w}, {"h", page.size.h}, {"bytes", page.bytes}});
}
JsonText describe(const commands::ObjectFile& object) {
  return JsonText::object({{"number", object.number},
                           {"output", object.path.string()},
                           {"width", object.size.w},
                           {"height", object.size.h},
                           {"row", object.row},
                           {"box", object.box}});
}
JsonText describe(const commands::IconSet::Icon& icon) {
  return JsonText::object({{"size", icon.size}, {"output", icon.path.string()}});
}
JsonText describe(const commands::Face& face) {
  JsonText json = JsonText::object({{"id", face.id}, {"output", face.output.string()}});
  if (face.cell) json.add("cell", *face.cell);
  json.add_unless_empty("species", face.species);
  if (face.accent > 0) json.add("accent", face.accent);
  // The recipe's own text, so that this object always reads back as one. An open object has no closing brace.
  std::string recipe = to_json(face.recipe);
  recipe.pop_back();
  json.add_members_of(JsonText::raw(std::move(recipe)));
  return json;
}
JsonText describe(const check::Finding& finding);
JsonText describe(const generate::Terms& terms) {
  return JsonText::object({{"kind", name_of(terms.kind)},
                           {"provider", name_of(terms.provider)},
                           {"model", terms.model},
                           {"prompt", terms.prompt}});
}
JsonText describe(const generate::Purchase& purchase) {
  JsonText json = JsonText::object({{"key", purchase.id.key},
                                    {"facing", purchase.id.facing},
                                    {"why", purchase.why},
                                    {"estimate", purchase.terms.estimate}});
  json.add_members_of(describe(purchase.terms));
  return json;
}
JsonText describe(const generate::OrderStatus& order) {
  return JsonText::object({{"key", order.key},
                           {"status", generate::standing_names[static_cast<int>(order.standing)]},
                           {"stale", order.stale}});
}
JsonText describe(const generate::View& view) {
  return JsonText::object({{"facing", view.facing}, {"path", view.path}});
}
JsonText describe(const generate::Candidate& candidate);
JsonText describe(const generate::OrderReview& order);
JsonText describe(const commands::IconSet& set);
JsonText describe(const commands::CleanedFile& file);

template <class T>
JsonText describe(const std::vector<T>& items) {
  return JsonText::list(items, [](const T& item) { return describe(item); });
}

JsonText describe(const check::Finding& finding) {
  return JsonText::object({{"rule", finding.rule_name()},
                           {"severity", finding.severity == check::Severity::error ? "error" : "warning"},
                           {"key", finding.key},
                           {"animation", finding.animation},
                           {"heading", finding.heading},
                           {"facing", finding.facing},
                           {"frame", finding.frame},
                           {"step", finding.step},
                           {"file", finding.file},
                           {"boxes", finding.boxes},
                           {"measured", finding.measured},
                           {"mend", finding.mend}});
}

void add_stages(JsonText& json, const CleanReport& report) {
  json.add("finished", report.finished);
  json.add("background", JsonText::object({{"kind", report.background},
                                           {"colors", describe(report.background_colors)},
                                           {"pockets", report.pockets},
                                           {"shadow", report.shadow}}));
  json.add("layout", JsonText::object({{"lines", report.lines},
                                       {"marks", report.marks},
                                       {"boxes", report.boxes},
                                       {"reading", report.reading},
                                       {"margin", report.margin}}));
  json.add("grid", JsonText::object({{"found", report.pitch > 1}, {"pitch", report.pitch}}));
  json.add("palette", JsonText::object({{"colors", report.colors}}));
  json.add(
      "registration",
      JsonText::object({{"animation", report.animation}, {"rows", report.row_kinds}, {"offsets", report.offsets}}));
  json.add("freeze", JsonText::object({{"frozen", report.frozen}, {"anim_region", report.anim_region}}));
}

void add_cleaned(JsonText& json, const commands::CleanedFile& file) {
  json.add("input", file.input.string());
  if (!file.result) return;
  json.add("output", file.output.string());
  json.add("frames", file.result->frames);
  json.add("frame_width", file.result->frame_size.w);
  json.add("frame_height", file.result->frame_size.h);
  json.add("rows", file.result->rows);
  if (!file.result->movement.empty()) json.add("movement", file.result->movement);
  if (!file.result->durations.empty()) json.add("durations", file.result->durations);
  if (!file.result->objects.empty()) json.add("objects", describe(file.result->objects));
  add_stages(json, file.result->report);
}

JsonText describe(const commands::CleanedFile& file) {
  JsonText json = JsonText::object({{"ok", file.result.has_value()}});
  add_cleaned(json, file);
  json.add("errors", file.result ? JsonText::list() : std::vector{file.result.error()});
  return json.add("warnings", file.result ? file.result->warnings : JsonText::list());
}

JsonText describe(const commands::IconSet& set) {
  JsonText json = JsonText::object({{"ok", set.written.has_value()},
                                    {"input", set.input.string()},
                                    {"icons", set.written ? describe(set.icons) : JsonText::list()},
                                    {"errors", set.written ? JsonText::list() : std::vector{set.written.error()}}});
  if (set.cleaned) json.add("cleaned", *set.cleaned);
  return json;
}

JsonText describe(const generate::Candidate& candidate) {
  JsonText json = JsonText::object({{"id", candidate.id},
                                    {"verdict", generate::verdict_names[static_cast<int>(candidate.verdict)]},
                                    {"outdated", candidate.outdated},
                                    {"usd", candidate.usd},
                                    {"estimated", candidate.usd_is_estimate},
                                    {"files", describe(candidate.views)},
                                    {"findings", describe(candidate.findings)},
                                    {"likeness", candidate.likeness},
                                    {"rank", candidate.rank},
                                    {"why", candidate.why}});
  json.add_members_of(describe(candidate.terms));
  return json;
}

JsonText describe(const generate::OrderReview& order) {
  return JsonText::object({{"key", order.key},
                           {"stale", order.stale},
                           {"current", describe(order.current)},
                           {"candidates", describe(order.candidates)}});
}

void add_details(JsonText& /*json*/, std::monostate /*nothing*/) {}

void add_details(JsonText& json, const InitDetails& details) { json.add("files", describe(details.files)); }

void add_details(JsonText& json, const StudioDetails& details) { json.add("url", details.url); }

void add_details(JsonText& json, const commands::AtlasSummary& atlas) {
  json.add("atlas", describe(atlas.json_path));
  json.add("sprites", atlas.sprites);
  json.add("cells", atlas.cells);
  json.add("sounds", atlas.sounds);
  json.add("maps", atlas.maps);
  json.add("pages", describe(atlas.pages));
  json.add("exports", describe(atlas.exports));
  json.add("written", describe(atlas.written));
  json.add("removed", describe(atlas.removed));
}

void add_details(JsonText& json, const importer::ImportSummary& imported) {
  json.add("manifest", describe(imported.manifest));
  json.add("added", imported.added);
  json.add("extended", imported.extended);
  json.add("unchanged", imported.unchanged);
  json.add("files", describe(imported.files));
}

void add_details(JsonText& json, const gallery::GallerySummary& site) {
  json.add("index", describe(site.index));
  json.add("team", site.team.empty() ? JsonText() : JsonText(site.team));
  json.add("sprites", site.sprites);
  json.add({{"species", site.species}, {"maps", site.maps}, {"sounds", site.sounds}});
  json.add("turrets",
           JsonText::list(site.turrets, [](const auto& pair) { return JsonText::Member(pair.first, pair.second); }));
  json.add("removed", describe(site.removed));
}

void add_details(JsonText& json, const CleanDetails& details) {
  if (details.files.size() == 1) add_cleaned(json, details.files.front());
  if (details.into_folder) json.add("files", describe(details.files));
}

void add_details(JsonText& json, const commands::PortraitSummary& made) {
  json.add_members_of(made.listed ? JsonText::object({{"output", made.output.string()}})
                                  : describe(made.faces.front()));
  json.add("width", made.size.w);
  json.add("height", made.size.h);
  if (made.cleaned) json.add("cleaned", *made.cleaned);
  if (made.kept_clear) json.add("keep_clear", *made.kept_clear);
  json.add_unless_empty("accents", made.accents_file.string());
  if (made.sheet) json.add({{"columns", made.sheet->columns}, {"rows", made.sheet->rows}});
  if (made.listed) json.add("individuals", describe(made.faces));
}

void add_details(JsonText& json, const std::vector<commands::IconSet>& sets) { json.add("files", describe(sets)); }

void add_details(JsonText& json, const commands::TileSummary& made) {
  json.add({{"kind", made.kind}, {"boxes", made.boxes}, {"corners", made.corners}, {"tile_size", made.tile.w}});
  json.add({{"tiles", made.tiles}, {"columns", made.columns}, {"seam", made.seam}, {"files", describe(made.files)}});
}

void add_details(JsonText& json, const generate::Report& report) {
  json.add("purchases", describe(report.bill.purchases));
  json.add("estimate", report.bill.estimate);
  json.add("budget", report.bill.budget);
  json.add("spent", report.spent);
  json.add("orders", describe(report.orders));
  json.add("candidates", report.candidates);
  json.add("findings", describe(report.findings));
}

void add_details(JsonText& json, const std::vector<generate::OrderReview>& orders) {
  json.add("orders", describe(orders));
}

void add_details(JsonText& json, const check::Findings& findings) { json.add("findings", describe(findings)); }

}  // namespace

std::string to_json(const Outcome& outcome) {
  JsonText json = JsonText::object({{"ok", outcome.errors.empty()}});
  std::visit([&](const auto& details) { add_details(json, details); }, outcome.details);
  json.add("errors", outcome.errors);
  json.add("warnings", outcome.warnings);
  if (outcome.printed) json.add("printed", *outcome.printed);
  return json.text();
}

}  // namespace kiln::cli
