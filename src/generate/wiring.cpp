#include "generate/wiring.h"

#include <fmt/core.h>

#include "core/fail.h"
#include "generate/candidate_files.h"
#include "generate/json_values.h"
#include "manifest/compass.h"
#include "manifest/description.h"

namespace kiln::generate {
namespace {

std::vector<std::string> with(std::vector<std::string> path, const char* name) {
  path.emplace_back(name);
  return path;
}

/// One entry of one of the manifest's lists.
class Entry {
 public:
  Entry(project::ManifestEdit& edit, std::string list, std::string key)
      : edit_(edit), list_(std::move(list)), key_(std::move(key)) {}

  using Members = std::vector<std::string>;
  [[nodiscard]] bool has(Members path) const { return edit_.get({list_, key_, std::move(path)}).has_value(); }
  void set(Members path, std::string_view json) { edit_.set({list_, key_, std::move(path)}, json); }
  void erase(Members path) { edit_.erase({list_, key_, std::move(path)}); }

 private:
  project::ManifestEdit& edit_;
  std::string list_;
  std::string key_;
};

std::string file_json(std::span<const View> views) {
  if (views.front().facing.empty()) return json_string(views.front().path);
  JsonObject files;
  for (const View& view : views) files.text(view.facing, view.path);
  return files.str();
}

/// A species takes its scars as a row of squares.
Result<project::OutputFile> fit_decals(const project::Folder& folder, const Candidate& candidate) {
  const Result<std::vector<Image>> scars =
      clean_view(folder, candidate.terms, candidate.views.front()).map(&Cleaned::frames);
  if (!scars) return fail(scars.error());
  std::vector<Rect> boxes;
  int side = 1;
  for (const Image& scar : *scars) {
    const Rect box = boxes.emplace_back(content_bounds(scar));
    side = std::max({side, box.w, box.h});
  }
  Image row(side * static_cast<int>(boxes.size()), side);
  for (int at = 0; at < std::ssize(boxes); ++at)
    row.paste((*scars)[at].crop(boxes[at]), at * side + (side - boxes[at].w) / 2, (side - boxes[at].h) / 2);
  return project::OutputFile{Path(candidate.views.front().path).replace_extension("fitted.png"), encode_png(row)};
}

/// Every facing of an animation needs as many frames, so a longer one loses some between its first and last.
Result<std::vector<View>> even_out(const project::Folder& folder, std::vector<View> views, FittedFiles& files) {
  if (views.size() == 1) return views;
  std::vector<std::vector<Image>> reels;
  for (const View& view : views) {
    Result<Artwork> artwork = load_view(folder, view);
    if (!artwork) return fail(artwork.error());
    reels.push_back(std::move(artwork->clip.frames));
  }
  const std::size_t count = std::ranges::min_element(reels, {}, &std::vector<Image>::size)->size();
  for (std::size_t at = 0; at < views.size(); ++at) {
    if (reels[at].size() == count) continue;
    views[at].path += fmt::format(".fitted-{}", count);
    for (std::size_t frame = 0; frame < count; ++frame) {
      const std::size_t kept = count == 1 ? 0 : (frame * (reels[at].size() - 1) + (count - 1) / 2) / (count - 1);
      files.push_back({fmt::format("{}/{:02}.png", views[at].path, frame), encode_png(reels[at][kept])});
    }
  }
  return views;
}

/// What was said of the art that a candidate replaces.
void forget_mends(Entry& sprite, const Entry::Members& owner) {
  for (const char* name : {"keep", "erase", "boxes", "strokes", "mendedOn", "faces"}) sprite.erase(with(owner, name));
  if (sprite.has(with(owner, "sequence"))) sprite.erase(with(owner, "durations"));
  for (const char* name : {"sequence", "adjust", "resize"}) sprite.erase(with(owner, name));
}

Result<FittedFiles> wire_clip(const OrderBook& book, const Order& order, const Candidate& candidate, Entry& sprite) {
  const std::string& anim = order.entry->anim;
  FittedFiles files;
  const Result<std::vector<View>> views = even_out(book.folder(), candidate.views, files);
  if (!views) return fail(views.error());
  // Once a sprite names its animations, its own picture plays only if it has a name too.
  if (sprite.has({"file"}) && !sprite.has({"anims"})) sprite.set({"anims", "idle"}, "{}");
  if (!sprite.has({"anims", anim, "fps"}) && !sprite.has({"anims", anim, "play"})) sprite.set({"anims", anim}, "{}");
  for (const char* old : {"row", "range", "tag", "frames", "durations", "directions"})
    sprite.erase({"anims", anim, old});
  forget_mends(sprite, {"anims", anim});
  sprite.set({"anims", anim, "file"}, file_json(*views));
  if (is_strip(candidate.terms)) sprite.set({"anims", anim, "frames"}, std::to_string(candidate.terms.frames));
  if (views->size() < order.parent->entry->directions.size() && !sprite.has({"mirror"})) sprite.set({"mirror"}, "true");
  return files;
}

/// A size that the user gave, by the entry, the defaults or a program, stands.
bool has_size(const OrderBook& book, const OrderEntry& order, const Entry& sprite) {
  const auto has = [&](const char* name) { return sprite.has({name}); };
  return std::ranges::any_of(std::array{"fw", "fh", "height", "fit", "program"}, has) ||
         book.manifest().defaults.size != SpriteSize{} ||
         std::ranges::count(book.project().input().program_files, "programs/" + order.sprite + ".lua") > 0;
}

void wire_picture(const OrderBook& book, const OrderEntry& order, const Candidate& candidate, Size drawn,
                  Entry& sprite) {
  const int frames = is_strip(candidate.terms) ? candidate.terms.frames : 1;
  sprite.set({"file"}, file_json(candidate.views));
  // These described the sheet that was there.
  for (const char* old : {"row", "object", "directions"}) sprite.erase({old});
  forget_mends(sprite, {});
  sprite.set({"frames"}, std::to_string(frames));
  if (order.kind == OrderKind::scene) sprite.set({"stripBg"}, "false");
  if ((order.kind == OrderKind::hull || order.kind == OrderKind::turret) && !sprite.has({"rotated"}))
    sprite.set({"rotated"}, "true");

  const bool is_right_size = order.kind == OrderKind::character || drawn == Size{order.size.w * frames, order.size.h};
  if (is_right_size || has_size(book, order, sprite)) return;
  if (order.kind == OrderKind::sprite) return sprite.set({"fit"}, fmt::format("[{}, {}]", order.size.w, order.size.h));
  sprite.set({"fw"}, std::to_string(order.size.w));
  sprite.set({"fh"}, std::to_string(order.size.h));
  if (order.kind != OrderKind::scene) sprite.set({"fitFootprint"}, "true");
}

}  // namespace

std::vector<View> wired_views(const ManifestData& manifest, const OrderEntry& order) {
  std::vector<View> views;
  if (order.kind == OrderKind::scars) {
    const auto species = std::ranges::find(manifest.species, order.species, &SpeciesEntry::key);
    if (species != manifest.species.end() && !species->decals_file.empty()) views.push_back({"", species->decals_file});
    return views;
  }
  const auto sprite = std::ranges::find_if(manifest.sprites,
                                           [&](const SpriteEntry& each) { return each.keys.front() == order.sprite; });
  if (sprite == manifest.sprites.end()) return views;
  const auto anim = std::ranges::find(sprite->anims, order.anim, &AnimEntry::name);
  if (order.kind == OrderKind::clip && anim == sprite->anims.end()) return views;
  for (const SheetFile& file : order.kind == OrderKind::clip ? anim->files : sprite->files)
    views.push_back({std::string(file.facing ? compass::names[*file.facing] : ""), file.path});
  return views;
}

Result<FittedFiles> wire(const OrderBook& book, const Order& order, const Candidate& candidate,
                         project::ManifestEdit& edit) {
  const OrderEntry& entry = *order.entry;
  if (candidate.terms.kind != entry.kind) {
    return fail(fmt::format("{} was bought as the kind \"{}\", which its order no longer is", in_quotes(candidate.id),
                            name_of(candidate.terms.kind)),
                "accept a newer one, or name its file in the manifest yourself");
  }
  const Result<Artwork> artwork = load_view(book.folder(), candidate.views.front());
  if (!artwork) return fail(artwork.error());
  Entry sprite(edit, "sprites", entry.sprite);
  Entry species(edit, "species", entry.species);
  if (entry.kind == OrderKind::clip) return wire_clip(book, order, candidate, sprite);
  if (entry.kind == OrderKind::scars) {
    if (!species.has({"file"})) {
      return fail(fmt::format("{} is for the species {}, which the manifest lacks", in_quotes(candidate.id),
                              in_quotes(entry.species)),
                  "accept its portrait first");
    }
    return fit_decals(book.folder(), candidate).map([&](project::OutputFile file) {
      species.set({"decals"}, json_string(file.path.string()));
      return FittedFiles{std::move(file)};
    });
  }
  if (entry.kind == OrderKind::portrait) species.set({"file"}, file_json(candidate.views));
  wire_picture(book, entry, candidate, artwork->clip.frames.front().size(), sprite);
  return {};
}

}  // namespace kiln::generate
