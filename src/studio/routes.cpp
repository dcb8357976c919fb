#include "studio/routes.h"

#include "core/embedded.h"
#include "core/fail.h"

namespace kiln {
std::span<const EmbeddedFile> studio_page();
}

namespace kiln::studio {
namespace {

using Routes = std::map<std::string_view, Route*>;

Result<Reply> pulse(const Visit& visit) {
  return Json::object({{"edition", visit.state.edition}, {"baking", visit.live.baking()}});
}

Result<Reply> shelved_picture(const Visit& visit) {
  const std::optional<Bytes> png = visit.pictures.png(visit.request.text("name"));
  if (!png) return fail("this picture is no longer kept", "reload the page");
  return Reply("image/png", *png);
}

std::optional<Reply> page_file(std::string_view path) {
  static const std::map<std::string, std::string_view> types = {{".css", "text/css"},
                                                                {".html", "text/html; charset=utf-8"},
                                                                {".js", "text/javascript"},
                                                                {".svg", "image/svg+xml"}};
  if (path == "/") path = "/index.html";
  for (const EmbeddedFile& file : studio_page()) {
    if (path == '/' + std::string(file.path)) return Reply(types.at(project::extension_of(file.path)), file.content);
  }
  return {};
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
                               {"/api/sprites", list_sprites},
                               {"/api/sprite", describe_sprite},
                               {"/api/frames", sprite_frames},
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
  if (route == routes.end()) return request.writes ? std::nullopt : page_file(request.path);
  static std::mutex one_writer;
  const auto turn = request.writes ? std::unique_lock(one_writer) : std::unique_lock<std::mutex>();
  const std::shared_ptr<const State> state = desk.live.state();
  Result<Reply> reply =
      route->second({request, *state, *state->snapshot, desk.live, desk.pictures, desk.history, desk.tray});
  // A fault in the user's art is an answer like any other, and no failure of HTTP.
  return reply ? std::move(*reply) : Json::object({{"error", desk.live.within(std::move(reply.error()))}});
}

}  // namespace kiln::studio
