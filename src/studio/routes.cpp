#include "studio/routes.h"

#include <new>

#include "core/fail.h"

namespace kiln::studio {
namespace {

using Routes = std::map<std::string_view, Route*>;

Result<Reply> pulse(const Visit& visit) {
  return JsonText::object({{"edition", visit.state.edition}, {"baking", visit.live.baking()}});
}

Result<Reply> shelved_picture(const Visit& visit) {
  const std::optional<Bytes> png = visit.pictures.png(visit.request.text("name"));
  if (!png) return fail("this picture is no longer kept", "reload the page");
  return Reply("image/png", *png);
}

Result<Reply> follow(Route& route, const Visit& visit) try { return route(visit); } catch (const std::bad_alloc&) {
  return fail("out of memory", "use fewer and smaller sheets");
}

}  // namespace

std::optional<Reply> answer(const Request& request, Desk& desk) {
  static const Routes reads = {{"/api/pulse", pulse},
                               {"/api/project", describe_project},
                               {"/api/findings", list_findings},
                               {"/api/sounds", list_sounds},
                               {"/api/sound", sound_file},
                               {"/api/maps", list_maps},
                               {"/api/map", map_picture},
                               {"/api/terrains", list_terrains},
                               {"/api/terrain", terrain_picture},
                               {"/api/sprites", list_sprites},
                               {"/api/sprite", describe_sprite},
                               {"/api/frames", sprite_frames},
                               {"/api/strip", animation_strip},
                               {"/api/stages", explain_sheets},
                               {"/api/picture", shelved_picture},
                               {"/api/species", list_species},
                               {"/api/recipe", describe_face},
                               {"/api/face", face_picture},
                               {"/api/orders", list_orders},
                               {"/api/candidate", candidate_frames},
                               {"/api/baked", baked_candidate},
                               {"/api/sheets", list_sheets},
                               {"/api/source", sheet_source},
                               {"/api/matte", sheet_matte},
                               {"/api/drawings", find_drawings},
                               {"/api/names", suggest_names}};
  static const Routes writes = {{"/api/sheet", receive_sheet},    {"/api/try", try_edit},
                                {"/api/edit", save_edit},         {"/api/undo", undo_edit},
                                {"/api/redo", redo_edit},         {"/api/accept", accept_candidate},
                                {"/api/reject", reject_candidate}};

  const Routes& routes = request.writes ? writes : reads;
  const auto route = routes.find(request.path);
  if (route == routes.end()) return std::nullopt;
  static std::mutex one_writer;
  const auto turn = request.writes ? std::unique_lock(one_writer) : std::unique_lock<std::mutex>();
  const std::shared_ptr<const State> state = desk.live.state();
  Result<Reply> reply =
      follow(*route->second, {request, *state, *state->snapshot, desk.live, desk.pictures, desk.history, desk.tray});
  // A fault in the user's art is an answer like any other, and no failure of HTTP.
  return reply ? std::move(*reply) : error_reply(desk.live.within(std::move(reply.error())));
}

bool is_a_glance(const Request& request) {
  const std::string& path = request.path;
  return !request.writes && (!path.starts_with("/api/") || path == "/api/pulse" || path == "/api/project");
}

}  // namespace kiln::studio
