#include <fmt/core.h>

#include "core/ascii.h"
#include "core/fail.h"
#include "core/file_name.h"
#include "core/video_name.h"
#include "import/action_names.h"
#include "studio/descriptions.h"
#include "studio/proposal.h"
#include "studio/thumbnail.h"

namespace kiln::studio {
namespace {

Result<Reply> walk_history(const Visit& visit, Way way) {
  const std::shared_ptr<const Step> step = visit.history.next(way, visit.state.revision);
  if (!step) {
    return fail(fmt::format("there is nothing to {}", way == Way::back ? "undo" : "redo"),
                "the history holds this run's edits, as far as the last one that was made elsewhere");
  }
  if (const Result<void> taken = take_step(*step, way, visit.live); !taken) return fail(taken.error());
  visit.history.move(way);
  visit.live.catch_up({&step->manifest, 1});
  return JsonText::object({{"label", step->label},
                           {"animation", step->animation},
                           {"key", (way == Way::back ? step->before : step->after).key},
                           {"project", describe_state(visit, *visit.live.state())}});
}

/// What the page would otherwise ask for next, before it could ask for the pictures.
JsonText describe_open(const State& state, const std::string& key) {
  const Snapshot& snapshot = state.snapshot_of(key);
  const std::optional<std::size_t> index = snapshot.index_of(key);
  if (!index) return {};
  const Result<std::vector<SheetUse>> uses = snapshot.uses_of(key);
  if (!uses) return {};
  return JsonText::object({{"details", describe_details(snapshot, *index, state.baked_revision)},
                           {"uses", JsonText::list(*uses, describe_use)}});
}

/// In small letters and without spaces, which spares most names the hash that `file_name_for` would give them.
std::string plain_stem(const Path& name) {
  std::string stem = lower_case(name.stem());
  std::ranges::replace(stem, ' ', '-');
  return stem;
}

}  // namespace

Result<Reply> receive_sheet(const Visit& visit) {
  const Request& request = visit.request;
  const std::string name = request.text("name");
  const std::string extension = project::extension_of(name);
  const bool is_palette = request.has("palette");
  const bool lists_colors = is_palette && (extension == ".gpl" || extension == ".hex");
  const bool is_video = !is_palette && is_video_name(name);
  if (!lists_colors && !is_video && project::kind_of_name(name) != project::NameKind::image) {
    return fail({.file = name,
                 .cause = "this is not named as an image that Spritekiln reads",
                 .mend = "use a PNG, JPEG, WebP, GIF or Aseprite file, or an MP4, WebM or MOV video"});
  }
  const std::vector<std::string> reserved = request.texts("avoid");
  for (int copy = 1;; ++copy) {
    const std::string stem = plain_stem(name) + (copy > 1 ? fmt::format("-{}", copy) : "");
    const std::string path = (is_palette ? "palettes/" : "sheets/") + file_name_for(stem, extension);
    if (const Result<void> inside = visit.live.check_inside(path); !inside) return fail(inside.error());
    const Path place = visit.live.root() / path;
    const Result<Bytes> there = project::read_file(place, project::image_limit);
    const bool is_free = !project::is_taken(place) || (there && std::ranges::equal(*there, request.body));
    if (!is_free || std::ranges::count(reserved, path) > 0) continue;
    return JsonText::object({{"id", visit.tray.put(path, request.body).id}, {"path", path}});
  }
}

Result<Reply> suggest_names(const Visit& visit) {
  const std::vector<std::string> files = visit.request.texts("file");
  if (files.empty()) return fail("no file is named", "drop an image");
  const importer::ActionNames names = importer::action_names(files);
  return JsonText::object({{"character", names.character}, {"actions", names.actions}});
}

Result<Reply> try_edit(const Visit& visit) {
  const Result<Proposal> proposal = read_proposal(visit);
  if (!proposal) return fail(proposal.error());
  const auto baked = visit.live.rehearse(proposal->manifest, proposal->files);
  if (!baked) return fail(baked.error());
  const Snapshot& trial = **baked;
  if (const Result<void> whole = check_stand_ins(visit.snapshot, trial); !whole) return fail(whole.error());

  std::vector<JsonText> previews;
  for (const std::string& key : visit.request.texts("key")) {
    const std::optional<std::size_t> index = trial.index_of(key);
    if (!index) return fail_unknown("sprite", key);
    const Sprite& sprite = trial.sprite_at(*index);
    const Image frames = frames_picture(trial.atlas(), sprite, team_of(visit.request, sprite.teams.size()),
                                        resting_heading(trial.inspection.arts[*index]));
    previews.push_back(JsonText::object({{"details", describe_details(trial, *index, trial.wording.revision)},
                                         {"picture", visit.pictures.keep(frames)}}));
  }
  return JsonText(previews);
}

Result<Reply> save_edit(const Visit& visit) {
  const Request& request = visit.request;
  Result<Proposal> proposal = read_proposal(visit);
  if (!proposal) return fail(proposal.error());
  const project::ManifestEdit& manifest = proposal->manifest;
  Step step{.label = request.text("label"),
            .animation = request.text("animation"),
            .manifest = manifest.path(),
            .before = {manifest.on_disk(), request.text("from")},
            .after = {manifest.text(), request.text("to")},
            .files = proposal->files};
  if (step.before.text != step.after.text || !step.files.empty()) {
    const Result<void> changed =
        visit.live.change(manifest, step.files, proposal->only_key, [&](const Snapshot& trial) {
          return check_stand_ins(visit.snapshot, trial)
              .and_then([&] { return take_step(step, Way::forward, visit.live); })
              .map([&] { visit.history.add(step); });
        });
    if (!changed) return fail(changed.error());
  }
  const std::shared_ptr<const State> state = visit.live.state();
  return JsonText::object(
      {{"project", describe_state(visit, *state)}, {"open", describe_open(*state, step.after.key)}});
}

Result<Reply> undo_edit(const Visit& visit) { return walk_history(visit, Way::back); }

Result<Reply> redo_edit(const Visit& visit) { return walk_history(visit, Way::forward); }

}  // namespace kiln::studio
