// The studio's routes for the static site, where src/studio/site/worker takes the place of a server.
#include "commands/bake_project.h"
#include "core/fail.h"
#include "studio/routes.h"

// From imports.js.
extern "C" {
void kiln_site_reply(const char* type, const char* body, std::size_t size);
void kiln_site_cleaning(const char* path);
}

namespace kiln::studio {
namespace {

std::unique_ptr<Desk> site_desk;
Path atlas_folder;
Bytes next_body;

/// Does what `spritekiln bake` does, and gives its warnings.
Reply bake_atlas(const Request& request) {
  const LiveProject& live = site_desk->live;
  std::vector<Diagnostic> warnings;
  const auto baked = commands::bake_project(
      {.project = live.path(), .output = atlas_folder, .formats = request.texts("format")}, serial_for, warnings);
  if (!baked) return error_reply(live.within(baked.error()));
  return JsonText::list(warnings, [&](const Diagnostic& warning) { return live.within(warning); });
}

Reply reply_to(const Request& request) try {
  if (request.path == "/api/formats") return JsonText(export_formats());
  if (request.path == "/api/bake" && request.writes) return bake_atlas(request);
  std::optional<Reply> reply = answer(request, *site_desk);
  return reply ? std::move(*reply) : error_reply({.cause = "the studio has no such page", .mend = "reload the page"});
} catch (const std::bad_alloc&) {
  return error_reply({.cause = "out of memory", .mend = "use fewer and smaller sheets"});
}

}  // namespace

extern "C" {

/// Comes first. `project` is a folder, and `atlas` is the one that a bake is to write.
void kiln_site_open(const char* project, const char* atlas) {
  site_desk.reset(new Desk{{project, project, serial_for}});  // NOLINT(modernize-make-unique): it cannot be moved.
  site_desk->live.memory().on_cleaning = [](const std::string& path) { kiln_site_cleaning(path.c_str()); };
  atlas_folder = atlas;
}

void kiln_site_catch_up() { site_desk->live.catch_up(); }

/// An edit bakes only its own sprite. Nothing else writes to this disk, so no watcher is needed to bake the rest.
void kiln_site_finish_edits() {
  if (!site_desk->live.state()->edited.empty()) site_desk->live.catch_up();
}

/// Where to put the body of the next request. Null if there is no room.
std::uint8_t* kiln_site_body(std::size_t size) try {
  next_body.resize(size);
  return next_body.data();
} catch (const std::bad_alloc&) {
  return nullptr;
}

/// Calls `kiln_site_reply` once.
void kiln_site_answer(bool writes, const char* target) {
  const Bytes body = std::exchange(next_body, {});
  const Reply reply = reply_to(Request::parse(writes, target, body));
  kiln_site_reply(reply.type.c_str(), reply.body.data(), reply.body.size());
}
}

}  // namespace kiln::studio
