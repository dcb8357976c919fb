#include "codec/bytes.h"
#include "sound/peaks.h"
#include "studio/descriptions.h"
#include "studio/routes.h"

namespace kiln::studio {
namespace {

/// The lines round a fault, where it is in a file of the project.
JsonText excerpt(const Visit& visit, const Diagnostic& fault) {
  constexpr int reach = 3;
  constexpr std::size_t longest_line = 400;
  std::vector<JsonText> lines;
  if (fault.line == 0) return lines;
  project::InputFiles inputs;
  const Result<Bytes> bytes = project::Folder::open(visit.live.root(), inputs).and_then([&](const auto& folder) {
    return folder.read(fault.file, project::manifest_limit);
  });
  std::string_view rest = bytes ? codec::as_text(*bytes) : "";
  for (int number = 1; !rest.empty() && number <= fault.line + reach; ++number) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(rest.size(), line.size() + 1));
    if (number < fault.line - reach) continue;
    lines.push_back(
        JsonText::object({{"number", number}, {"text", line.substr(0, std::min(longest_line, line.find('\r')))}}));
  }
  return lines;
}

}  // namespace

JsonText describe_state(const Visit& visit, const State& state) {
  const Snapshot& snapshot = *state.snapshot;
  const Baked& baked = snapshot.inspection.baked;
  const auto describe_team = [](const Team& team) {
    return JsonText::object({{"name", team.name}, {"color", to_hex(team.color)}});
  };
  const auto label = [&](Way way) {
    const std::shared_ptr<const Step> step = visit.history.next(way, state.revision);
    return step ? JsonText(step->label) : JsonText();
  };
  const std::size_t findings = snapshot.doubts.size() + snapshot.findings.size() + snapshot.warnings.size();
  return JsonText::object({{"name", visit.live.root().filename().string()},
                           {"version", state.version},
                           {"edition", state.edition},
                           {"revision", state.revision},
                           {"fault", state.fault},
                           {"excerpt", excerpt(visit, state.fault.value_or(Diagnostic{}))},
                           {"printed", state.printed},
                           {"undo", label(Way::back)},
                           {"redo", label(Way::forward)},
                           {"defaults", JsonText::raw(snapshot.wording.defaults.value_or("{}"))},
                           {"waive", JsonText::raw(snapshot.wording.waive.value_or("{}"))},
                           {"teams", JsonText::list(baked.atlas.teams, describe_team)},
                           {"counts", JsonText::object({{"sprites", snapshot.inspection.arts.size()},
                                                        {"portraits", snapshot.manifest().species.size()},
                                                        {"sounds", baked.sounds.size()},
                                                        {"maps", baked.maps.size()},
                                                        {"review", count_open_orders(visit)},
                                                        {"findings", state.fault ? 0 : findings}})}});
}

Result<Reply> describe_project(const Visit& visit) { return describe_state(visit, visit.state); }

Result<Reply> list_findings(const Visit& visit) {
  if (!visit.state.edited.empty() && !visit.state.fault) visit.live.catch_up();
  const std::shared_ptr<const Snapshot> checked = visit.live.state()->snapshot;
  const Snapshot& snapshot = *checked;
  const auto with_view = [&](const check::Finding& finding) {
    const char* view = snapshot.atlas().find(finding.key) != nullptr ? "sprites" : "";
    if (finding.rule == check::Rule::teams_alike || finding.rule == check::Rule::unused_image) view = "";
    if (finding.rule == check::Rule::low_accent) view = "portraits";
    return JsonText::object({{"finding", describe(finding)}, {"view", view}});
  };
  return JsonText::object(
      {{"doubts", JsonText::list(snapshot.doubts, [](const Doubt& doubt) { return describe(doubt); })},
       {"findings", JsonText::list(snapshot.findings, with_view)},
       {"warnings", snapshot.warnings}});
}

Result<Reply> list_sounds(const Visit& visit) {
  return JsonText::list(visit.snapshot.inspection.baked.sounds, [](const Sound& sound) {
    return JsonText::object({{"key", sound.key},
                             {"seconds", static_cast<double>(sound.samples.size()) / sound.rate},
                             {"loop", sound.loop},
                             {"peaks", peaks_of(sound, 48, 100)}});
  });
}

Result<Reply> sound_file(const Visit& visit) {
  const std::vector<Sound>& sounds = visit.snapshot.inspection.baked.sounds;
  const auto sound = std::ranges::find(sounds, visit.request.text("key"), &Sound::key);
  if (sound == sounds.end()) return fail_unknown("sound", visit.request.text("key"));
  return Reply("audio/wav", encode_wav(*sound));
}

Result<Reply> list_maps(const Visit& visit) {
  const auto describe_object = [](const MapObject& object) {
    return JsonText::object(
        {{"type", object.type}, {"symbol", object.symbol}, {"x", object.cell.x}, {"y", object.cell.y}});
  };
  return JsonText::list(visit.snapshot.inspection.baked.maps, [&](const Map& map) {
    return JsonText::object({{"key", map.key},
                             {"size", map.cells.size()},
                             {"tile", map.tile_size},
                             {"objects", JsonText::list(map.objects, describe_object)}});
  });
}

Result<Reply> map_picture(const Visit& visit) {
  const std::vector<Map>& maps = visit.snapshot.inspection.baked.maps;
  const auto map = std::ranges::find(maps, visit.request.text("key"), &Map::key);
  if (map == maps.end()) return fail_unknown("map", visit.request.text("key"));
  return png_reply(draw_map(*map));
}

}  // namespace kiln::studio
