#include "bake/sprite_art.h"
#include "core/fail.h"
#include "core/file_name.h"
#include "manifest/json.h"
#include "studio/descriptions.h"
#include "studio/routes.h"

namespace kiln::studio {
namespace {

/// One sprite, made afresh just as a bake makes it, with a picture of each stage.
struct Trial {
  Result<Art> art;
  std::vector<Diagnostic> warnings;
  std::vector<Json> stages;
};

Trial run_trial(const BakeInput& input, const Job& job, PictureShelf& pictures) {
  Trial trial;
  SheetShelf shelf(input, {&job, 1}, [&](const std::string& path, std::string_view stage, const Image& picture) {
    if (picture.empty()) return;
    trial.stages.push_back(
        Json::object({{"file", path}, {"name", stage}, {"picture", pictures.keep(picture)}, {"size", picture.size()}}));
  });
  trial.art = make_art(input, job, shelf, trial.warnings);
  return trial;
}

/// An image that was dropped on the page, and the manifest that it would be part of.
struct Offer {
  std::string key;
  std::string file;
  project::ManifestEdit manifest;
};

Result<Offer> offer_of(const Visit& visit) {
  const Request& request = visit.request;
  const std::string key = request.text("key");
  const std::string name = request.text("name");
  if (project::kind_of_name(name) != project::NameKind::image) {
    return fail({.file = name,
                 .cause = "this is not named as an image that Spritekiln reads",
                 .mend = "use a PNG, JPEG, WebP, GIF or Aseprite file"});
  }
  if (key.empty()) return fail("the sprite has no key", "type the name that the game will ask for");
  const auto job = std::ranges::find(visit.snapshot.jobs, key, &Job::key);
  Result<project::ManifestEdit> manifest = visit.live.open_manifest();
  if (!manifest) return fail(manifest.error());
  if ((job != visit.snapshot.jobs.end() && job->has_sheet()) || manifest->get({"sprites", key, {"file"}})) {
    return fail(fmt::format("the sprite {} has a sheet already", in_quotes(key)), "choose another key");
  }
  const std::string file = "sheets/" + file_name_for(key, project::extension_of(name));
  manifest->set({"sprites", key, {"file"}}, json_string(file));
  for (const char* field : {"frames", "fh"}) {
    if (request.has(field)) manifest->set({"sprites", key, {field}}, Json(request.number(field, 0, INT32_MAX)).text());
  }
  if (request.has("rotated")) manifest->set({"sprites", key, {"rotated"}}, "true");
  return Offer{key, file, std::move(*manifest)};
}

/// Bakes the offer's sprite alone, from memory.
Result<Reply> preview(const Visit& visit, const Offer& offer) {
  Result<Manifest> manifest = parse_manifest(offer.manifest.text(), offer.manifest.path().filename());
  if (!manifest) return fail(manifest.error());
  const BakeInput& project = visit.snapshot.project.input();
  const auto read = [&](const std::string& path) -> Result<Bytes> {
    if (path == offer.file) return Bytes(visit.request.body.begin(), visit.request.body.end());
    return read_file(project, path);
  };
  const BakeInput input{.manifest = *manifest, .read = read, .program_files = project.program_files};
  const Result<std::vector<Job>> jobs = plan_jobs(input);
  if (!jobs) return fail(jobs.error());
  const auto job = std::ranges::find(*jobs, offer.key, &Job::key);
  if (job == jobs->end()) return fail("the key is not UTF-8", "type another");

  Trial trial = run_trial(input, *job, visit.pictures);
  if (trial.art && trial.art->source == Source::program) trial.art = fail(trial.warnings.back());
  const Result<Atlas> atlas = trial.art.and_then([&](const Art& art) {
    return assemble({&art, 1}, manifest->data().teams, {}, serial_for);
  });
  if (!atlas)
    return fail({.file = visit.request.text("name"), .cause = atlas.error().cause, .mend = atlas.error().mend});
  const Sprite& sprite = atlas->sprites.front();
  const int team = team_of(visit.request, sprite.teams.size());
  return Json::object({{"sprite", describe(sprite)},
                       {"picture", visit.pictures.keep(frames_picture(*atlas, sprite, team, 0))},
                       {"file", offer.file},
                       {"program", job->lua_file},
                       {"stages", trial.stages},
                       {"warnings", trial.warnings}});
}

}  // namespace

Result<Reply> explain_sheets(const Visit& visit) {
  const Snapshot& snapshot = visit.snapshot;
  const auto job = std::ranges::find(snapshot.jobs, visit.request.text("key"), &Job::key);
  if (job == snapshot.jobs.end()) return fail_unknown("sprite", visit.request.text("key"));
  Trial trial = run_trial(snapshot.project.input(), *job, visit.pictures);
  if (!trial.art) trial.warnings.push_back(trial.art.error());
  return Json::object({{"stages", trial.stages}, {"warnings", trial.warnings}});
}

Result<Reply> try_sheet(const Visit& visit) {
  return offer_of(visit).and_then([&](const Offer& offer) { return preview(visit, offer); });
}

Result<Reply> add_sheet(const Visit& visit) {
  Result<Offer> offer = offer_of(visit);
  if (!offer) return fail(offer.error());
  if (Result<Reply> baked = preview(visit, *offer); !baked) return baked;

  if (const Result<void> inside = visit.live.check_inside(offer->file); !inside) return fail(inside.error());
  const project::fs::path path = visit.live.root() / offer->file;
  if (project::is_taken(path)) {
    return fail({.file = path, .cause = "a file has this name already", .mend = "choose another key"});
  }
  const BytesView image = visit.request.body;
  if (const auto written = project::write_file({path, {image.begin(), image.end()}}, visit.snapshot.inputs); !written) {
    return fail(written.error());
  }
  if (const Result<void> saved = offer->manifest.save(); !saved) {
    std::error_code ignored;
    project::fs::remove(path, ignored);
    return fail(saved.error());
  }
  visit.live.catch_up();
  return Json::object({{"file", offer->file}});
}

}  // namespace kiln::studio
