#include "cli/outcome.h"

#include <nlohmann/json.hpp>

namespace kiln::cli {
namespace {

using Json = nlohmann::ordered_json;

Json describe(Rgba color) { return to_hex(color); }
Json describe(Point point) { return {{"x", point.x}, {"y", point.y}}; }
Json describe(Rect rect) { return {{"x", rect.x}, {"y", rect.y}, {"w", rect.w}, {"h", rect.h}}; }
Json describe(const Path& path) { return path.string(); }
Json describe(const commands::AtlasSummary::Page& page) {
  return {{"image", page.path.string()}, {"w", page.size.w}, {"h", page.size.h}, {"bytes", page.bytes}};
}
Json describe(const commands::ObjectFile& object) {
  return {{"number", object.number}, {"output", object.path.string()},
          {"width", object.size.w},  {"height", object.size.h},
          {"row", object.row},       {"box", describe(object.box)}};
}
Json describe(const commands::IconSet::Icon& icon) { return {{"size", icon.size}, {"output", icon.path.string()}}; }
Json describe(const commands::Face& face) {
  Json json = {{"id", face.id}, {"output", face.output.string()}};
  if (face.cell) json["cell"] = describe(*face.cell);
  json.update(Json::parse(kiln::to_json(face.recipe)));
  return json;
}
Json describe(const check::Finding& finding);
Json describe(const generate::Terms& terms) {
  return {{"kind", name_of(terms.kind)},
          {"provider", name_of(terms.provider)},
          {"model", terms.model},
          {"prompt", terms.prompt}};
}
Json describe(const generate::Purchase& purchase) {
  Json json = {{"key", purchase.id.key},
               {"facing", purchase.id.facing},
               {"why", purchase.why},
               {"estimate", purchase.terms.estimate}};
  json.update(describe(purchase.terms));
  return json;
}
Json describe(const generate::OrderStatus& order) {
  return {{"key", order.key},
          {"status", generate::standing_names[static_cast<int>(order.standing)]},
          {"stale", order.stale}};
}
Json describe(const generate::View& view) { return {{"facing", view.facing}, {"path", view.path}}; }
Json describe(const std::string& text) { return text; }
Json describe(const Diagnostic& diagnostic);
Json describe(const generate::Candidate& candidate);
Json describe(const generate::OrderReview& order);
Json describe(const commands::IconSet& set);
Json describe(const commands::CleanedFile& file);

template <class T>
Json describe(const std::vector<T>& items) {
  Json list = Json::array();
  for (const T& item : items) list.push_back(describe(item));
  return list;
}

Json describe(const Diagnostic& diagnostic) {
  return {{"message", diagnostic.message()},     {"file", diagnostic.file},   {"line", diagnostic.line},
          {"field", diagnostic.field},           {"cause", diagnostic.cause}, {"mend", diagnostic.mend},
          {"boxes", describe(diagnostic.boxes)}, {"token", diagnostic.token}};
}

Json describe(const check::Finding& finding) {
  const auto maybe = [](std::optional<int> number) { return number ? Json(*number) : Json(); };
  return {{"rule", finding.rule_name()},
          {"severity", finding.severity == check::Severity::error ? "error" : "warning"},
          {"key", finding.key},
          {"animation", finding.animation},
          {"heading", maybe(finding.heading)},
          {"facing", finding.facing},
          {"frame", maybe(finding.frame)},
          {"step", maybe(finding.step)},
          {"file", finding.file},
          {"boxes", describe(finding.boxes)},
          {"measured", finding.measured},
          {"mend", finding.mend}};
}

void add_stages(Json& json, const CleanReport& report) {
  const Region& moving = report.anim_region;
  json["finished"] = report.finished;
  json["background"] = {{"kind", report.background},
                        {"colors", describe(report.background_colors)},
                        {"pockets", report.pockets},
                        {"shadow", report.shadow}};
  json["layout"] = {{"lines", report.lines},
                    {"marks", report.marks},
                    {"boxes", describe(report.boxes)},
                    {"reading", report.reading},
                    {"margin", report.margin}};
  json["grid"] = {{"found", report.pitch > 1}, {"pitch", report.pitch}};
  json["palette"] = {{"colors", report.colors}};
  json["registration"] = {
      {"animation", report.animation}, {"rows", describe(report.row_kinds)}, {"offsets", describe(report.offsets)}};
  json["freeze"] = {{"frozen", report.frozen}, {"anim_region", {moving.x0, moving.y0, moving.x1, moving.y1}}};
}

Json describe(const commands::CleanedFile& file) {
  Json json = {{"ok", file.result.has_value()}, {"input", file.input.string()}};
  if (!file.result) {
    json["errors"] = describe(std::vector{file.result.error()});
    json["warnings"] = Json::array();
    return json;
  }
  json["output"] = file.output.string();
  json["frames"] = file.result->frames;
  json["frame_width"] = file.result->frame_size.w;
  json["frame_height"] = file.result->frame_size.h;
  json["rows"] = file.result->rows;
  if (!file.result->objects.empty()) json["objects"] = describe(file.result->objects);
  add_stages(json, file.result->report);
  json["errors"] = Json::array();
  json["warnings"] = describe(file.result->warnings);
  return json;
}

Json describe(const commands::IconSet& set) {
  Json json = {{"ok", set.written.has_value()},
               {"input", set.input.string()},
               {"icons", set.written ? describe(set.icons) : Json::array()},
               {"errors", set.written ? Json::array() : describe(std::vector{set.written.error()})}};
  if (set.cleaned) json["cleaned"] = *set.cleaned;
  return json;
}

Json describe(const generate::Candidate& candidate) {
  Json json = {{"id", candidate.id},
               {"verdict", generate::verdict_names[static_cast<int>(candidate.verdict)]},
               {"outdated", candidate.outdated},
               {"usd", candidate.usd},
               {"estimated", candidate.usd_is_estimate},
               {"files", describe(candidate.views)},
               {"findings", describe(candidate.findings)},
               {"likeness", candidate.likeness ? Json(*candidate.likeness) : Json()},
               {"rank", candidate.rank},
               {"why", candidate.why}};
  json.update(describe(candidate.terms));
  return json;
}

Json describe(const generate::OrderReview& order) {
  return {{"key", order.key},
          {"stale", order.stale},
          {"current", describe(order.current)},
          {"candidates", describe(order.candidates)}};
}

void add_details(Json& /*json*/, std::monostate /*nothing*/) {}

void add_details(Json& json, const InitDetails& details) { json["files"] = describe(details.files); }

void add_details(Json& json, const StudioDetails& details) { json["url"] = details.url; }

void add_details(Json& json, const commands::AtlasSummary& atlas) {
  json["atlas"] = describe(atlas.json_path);
  json["sprites"] = atlas.sprites;
  json["cells"] = atlas.cells;
  json["sounds"] = atlas.sounds;
  json["maps"] = atlas.maps;
  json["pages"] = describe(atlas.pages);
  json["exports"] = describe(atlas.exports);
  json["written"] = describe(atlas.written);
  json["removed"] = describe(atlas.removed);
}

void add_details(Json& json, const importer::ImportSummary& imported) {
  json["manifest"] = describe(imported.manifest);
  json["added"] = imported.added;
  json["extended"] = imported.extended;
  json["unchanged"] = imported.unchanged;
  json["files"] = describe(imported.files);
}

void add_details(Json& json, const gallery::GallerySummary& site) {
  json["index"] = describe(site.index);
  json["team"] = site.team.empty() ? Json() : Json(site.team);
  json["sprites"] = site.sprites;
  json["removed"] = describe(site.removed);
}

void add_details(Json& json, const CleanDetails& details) {
  if (details.files.size() == 1) json.update(describe(details.files.front()));
  if (details.into_folder) json["files"] = describe(details.files);
}

void add_details(Json& json, const commands::PortraitSummary& made) {
  json["output"] = made.output.string();
  if (!made.listed) json.update(describe(made.faces.front()));
  json["width"] = made.size.w;
  json["height"] = made.size.h;
  if (made.cleaned) json["cleaned"] = *made.cleaned;
  if (made.sheet) json.update({{"columns", made.sheet->columns}, {"rows", made.sheet->rows}});
  if (made.listed) json["individuals"] = describe(made.faces);
}

void add_details(Json& json, const std::vector<commands::IconSet>& sets) { json["files"] = describe(sets); }

void add_details(Json& json, const generate::Report& report) {
  json["purchases"] = describe(report.bill.purchases);
  json["estimate"] = report.bill.estimate;
  json["budget"] = report.bill.budget;
  json["spent"] = report.spent;
  json["orders"] = describe(report.orders);
  json["candidates"] = report.candidates;
  json["findings"] = describe(report.findings);
}

void add_details(Json& json, const std::vector<generate::OrderReview>& orders) { json["orders"] = describe(orders); }

void add_details(Json& json, const check::Findings& findings) { json["findings"] = describe(findings); }

}  // namespace

std::string to_json(const Outcome& outcome) {
  Json json = {{"ok", outcome.errors.empty()}};
  std::visit([&](const auto& details) { add_details(json, details); }, outcome.details);
  json["errors"] = describe(outcome.errors);
  json["warnings"] = describe(outcome.warnings);
  // A file's name need not be UTF-8.
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace kiln::cli
