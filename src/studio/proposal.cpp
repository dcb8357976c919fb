#include "studio/proposal.h"

#include <fmt/core.h>

#include "codec/bytes.h"
#include "codec/reel.h"
#include "core/fail.h"
#include "manifest/json.h"
#include "project/videos.h"

namespace kiln::studio {
namespace {

auto fail_malformed() { return fail("this is no edit that the page would ask for", "reload the page"); }

/// Null when it has none.
WrittenJson part_of(WrittenJson& object, std::string_view name) {
  const std::optional<std::size_t> index = object.is_object() ? object.find(name) : std::nullopt;
  return index ? object.at(*index) : WrittenJson("null");
}

std::optional<std::string> unless_null(const WrittenJson& value) {
  return value.text() == "null" ? std::nullopt : std::optional(value.plain());
}

Result<void> check_revision(const Visit& visit, const project::ManifestEdit& manifest) {
  // The page's entries are the last good bake's. With no such bake there are none, and it can only add.
  const std::string& baked = visit.state.baked_revision;
  const bool is_baked = baked.empty() || baked == manifest.revision();
  if (!is_baked && visit.state.fault) return fail(*visit.state.fault);
  if (is_baked && manifest.revision() == visit.request.text("revision")) return {};
  return fail({.file = manifest.path(),
               .cause = "it was changed elsewhere meanwhile, so this edit was not saved",
               .mend = "look at the sprite as it is now, and try again"});
}

Result<void> rewrite_sprites(WrittenJson sprites, const Snapshot& snapshot, project::ManifestEdit& manifest) {
  // The last first, so that erasing one moves none of the others.
  std::map<std::size_t, std::optional<std::string>, std::greater<>> rewritten;
  for (std::size_t at = 0; at < sprites.size(); ++at) {
    const std::optional<std::string> key = part_of(sprites.at(at), "key").as_string();
    const std::optional<std::string> entry = unless_null(part_of(sprites.at(at), "entry"));
    if (!key || (entry && !entry->starts_with('{'))) return fail_malformed();
    if (const std::optional<std::size_t> index = snapshot.entry_of(*key)) {
      rewritten[*index] = entry;
    } else if (manifest.get({"sprites", *key})) {
      return fail(fmt::format("the key {} is taken", in_quotes(*key)), "choose another");
    } else if (entry) {
      manifest.add_entry("sprites", *key, *entry);
    }
  }
  for (const auto& [index, entry] : rewritten) manifest.rewrite_entry("sprites", index, entry);
  return {};
}

Result<NewFiles> files_named(WrittenJson ids, const Visit& visit) {
  NewFiles files;
  for (std::size_t at = 0; at < ids.size(); ++at) {
    const SheetTray::Sheet* sheet = visit.tray.find(ids.at(at).as_string().value_or(""));
    if (sheet == nullptr) return fail("the studio no longer holds this image", "drop it again");
    if (Result<void> inside = visit.live.check_inside(sheet->path); !inside) return fail(inside.error());
    const bool is_there = project::read_file(visit.live.root() / sheet->path, project::image_limit) == *sheet->bytes;
    if (is_there) continue;
    files.emplace(sheet->path, sheet->bytes);
    // A video's frames come and go with it.
    const std::optional<VideoName> video = video_named(sheet->path);
    if (!video || !codec::container_of(*sheet->bytes)) continue;
    Result<Bytes> reel = project::reel_of_bytes(*sheet->bytes, {});
    if (!reel) return fail_in(sheet->path, reel.error());
    if (!project::is_taken(visit.live.root() / video->frames_file()))
      files.emplace(video->frames_file(), std::make_shared<const Bytes>(std::move(*reel)));
  }
  return files;
}

}  // namespace

Result<Proposal> read_proposal(const Visit& visit) {
  const std::string_view text = codec::as_text(visit.request.body);
  const bool is_object = text.starts_with('{') && text.ends_with('}') && WrittenJson::value_length(text) == text.size();
  if (!is_object || text.size() > limits::manifest_bytes || !parse_json(text, {})) return fail_malformed();
  WrittenJson body{std::string(text)};

  Result<project::ManifestEdit> manifest = visit.live.open_manifest();
  if (!manifest) return fail(manifest.error());
  const Result<void> rewritten = check_revision(visit, *manifest).and_then([&] {
    return rewrite_sprites(part_of(body, "sprites"), visit.snapshot, *manifest);
  });
  if (!rewritten) return fail(rewritten.error());
  WrittenJson sprites = part_of(body, "sprites");
  std::optional<std::string> only_key = sprites.size() == 1 ? part_of(sprites.at(0), "key").as_string() : std::nullopt;
  for (const char* name : {"waive", "teams"}) {
    if (!body.find(name)) continue;
    manifest->rewrite_member(name, unless_null(part_of(body, name)));
    only_key.reset();
  }
  return files_named(part_of(body, "sheets"), visit).map([&](NewFiles files) {
    return Proposal{std::move(*manifest), std::move(files), only_key};
  });
}

Result<void> check_stand_ins(const Snapshot& before, const Snapshot& after) {
  const auto stands_in = [](const Snapshot& snapshot, const std::string& file) {
    return std::ranges::any_of(snapshot.inspection.baked.warnings, [&](const Diagnostic& warning) {
      return warning.file == file && warning.cause.ends_with(stand_in_words);
    });
  };
  for (Diagnostic warning : after.inspection.baked.warnings) {
    if (!warning.cause.ends_with(stand_in_words) || stands_in(before, warning.file)) continue;
    warning.cause.resize(warning.cause.size() - stand_in_words.size());
    return fail(std::move(warning));
  }
  return {};
}

}  // namespace kiln::studio
