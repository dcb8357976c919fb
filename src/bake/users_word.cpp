#include "bake/users_word.h"

#include <fmt/core.h>

#include <set>
#include <utility>

#include "bake/art_limits.h"
#include "bake/inspection.h"

namespace kiln {
namespace {

/// Times that were given for the steps of a sequence mean nothing without it.
bool forget(FrameEdits& edits, std::vector<int>& durations) {
  if (!edits.sequence.empty()) durations.clear();
  return std::exchange(edits, {}) != FrameEdits{};
}

bool is_stale(const SheetJob& work, const SheetFile& file) {
  if (file.mends.sheet.empty()) return false;
  const std::string fingerprint = work.shelf.fingerprint(file.path);
  return !fingerprint.empty() && fingerprint != file.mends.sheet;
}

/// `forget_edits` forgets those of the animations that show these files, and tells whether there were any.
void forget_mends(const SheetJob& work, std::vector<SheetFile>& files, const auto& forget_edits) {
  for (SheetFile& file : files) {
    if (!is_stale(work, file)) continue;
    const Mends none{.sheet = file.mends.sheet};
    const bool had_places = std::exchange(file.mends, none) != none;
    if (!forget_edits() && !had_places) continue;
    work.warnings.push_back(
        work.placed({.field = file.owner + "mendedOn",
                     .cause = "the sheet has changed since it was mended, so its mends were not applied",
                     .mend = fmt::format(R"(remove them, or write "mendedOn": "{}" if they still fit)",
                                         work.shelf.fingerprint(file.path)),
                     .rule = std::string(stale_mends_rule)},
                    file.path));
  }
}

bool is_accepted(const SpriteEntry& entry, const std::string& token) {
  const auto in_files = [&](const std::vector<SheetFile>& files) {
    return std::ranges::any_of(files, [&](const SheetFile& file) {
      return file.hints && std::ranges::count(file.hints->options.accept, token) > 0;
    });
  };
  return std::ranges::count(entry.hints.accept, token) > 0 || in_files(entry.files) ||
         std::ranges::any_of(entry.anims, in_files, &AnimEntry::files);
}

/// Whether it points at drawings that no animation plays, and at nothing else.
bool is_about_dropped(const Diagnostic& warning, const Art& art, const std::set<int>& played) {
  constexpr std::string_view local_rules[] = {"odd-frame", "size-pop", "leftover-background", "art-removed"};
  if (warning.boxes.empty() || std::ranges::count(local_rules, warning.rule) == 0) return false;
  for (int at = 0; at < std::ssize(art.origins); ++at) {
    const FrameOrigin& origin = art.origins[at];
    const auto meets = [&](Rect box) { return !intersect(box, origin.box).empty(); };
    if (played.contains(at % frame_count(art)) && origin.file == warning.file &&
        std::ranges::any_of(warning.boxes, meets))
      return false;
  }
  return true;
}

}  // namespace

std::optional<SpriteEntry> without_stale_mends(const SheetJob& work) {
  const auto has_stale = [&](const std::vector<SheetFile>& files) {
    return std::ranges::any_of(files, [&](const SheetFile& file) { return is_stale(work, file); });
  };
  if (!has_stale(work.entry().files) && std::ranges::none_of(work.entry().anims, has_stale, &AnimEntry::files)) {
    return std::nullopt;
  }
  SpriteEntry entry = work.entry();
  forget_mends(work, entry.files, [&] {
    bool any = forget(entry.edits, entry.durations);
    for (AnimEntry& anim : entry.anims) any = (anim.files.empty() && forget(anim.edits, anim.durations)) || any;
    return any;
  });
  for (AnimEntry& anim : entry.anims)
    forget_mends(work, anim.files, [&] { return forget(anim.edits, anim.durations); });
  return entry;
}

void drop_settled_warnings(const SheetJob& work, const Art& art) {
  const SpriteEntry& entry = work.entry();
  const auto drops = [](const FrameEdits& edits) { return !edits.sequence.empty(); };
  const bool has_sequence = drops(entry.edits) || std::ranges::any_of(entry.anims, drops, &AnimEntry::edits);
  std::set<int> played;
  for (const Animation& animation : art.animations) played.insert(animation.frames.begin(), animation.frames.end());
  std::erase_if(work.warnings, [&](const Diagnostic& warning) {
    return !warning.token.empty() &&
           (is_accepted(entry, warning.token) || (has_sequence && is_about_dropped(warning, art, played)));
  });
}

}  // namespace kiln
