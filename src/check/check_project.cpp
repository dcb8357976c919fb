#include <fmt/core.h>

#include <set>

#include "bake/art_limits.h"
#include "bake/entry_animations.h"
#include "check/check.h"
#include "check/rules.h"
#include "core/spelling.h"
#include "manifest/json.h"

namespace kiln::check {
namespace {

void check_animation(const Sprite& sprite, const Animation& animation, std::span<const Image> frames,
                     Findings& findings) {
  std::vector<const Image*> reel;
  reel.reserve(animation.frames.size());
  for (const int frame : animation.frames) reel.push_back(&frames[frame]);
  Findings found;
  check_frames(reel, animation.play, found);
  const Animation& rest = sprite.animations.front();
  if (says_death(animation.name)) {
    // A lone picture of a corpse has nothing to be compared with.
    if (reel.size() > 1 || &rest != &animation) check_death(frames[rest.frames.front()], reel, found);
  } else if (animation.play != Play::once && (found.empty() || found.front().rule != Rule::empty_frame)) {
    check_loop(reel, animation.play, found);
  }
  for (Finding& finding : found) {
    const auto same = [&](const Finding& other) {
      return other.rule == finding.rule && other.animation == animation.name;
    };
    if (std::ranges::any_of(findings, same)) continue;
    finding.frame = animation.frames[*finding.frame];
    finding.animation = animation.name;
    findings.push_back(std::move(finding));
  }
}

Findings check_sprite(const Atlas& atlas, const Art& art, const SpriteEntry* entry) {
  const Sprite& sprite = *atlas.find(art.key);
  const std::vector<Image> all = frame_images(art);
  Findings findings;
  const int sides = art.painted_headings ? art.headings : 1;
  for (int heading = 0; heading < sides; ++heading) {
    const auto frames = std::span(all).subspan(heading * sprite.frames, sprite.frames);
    Findings found;
    for (const Animation& animation : sprite.animations) check_animation(sprite, animation, frames, found);
    if (art.source == Source::sheet) check_residue(frames, found);
    check_edges(frames, found);
    for (Finding& finding : found) {
      const bool kept_on_purpose = finding.rule == Rule::leftover_background && entry->hints.strip_background == false;
      const auto same = [&](const Finding& other) {
        return other.rule == finding.rule && other.animation == finding.animation;
      };
      if (kept_on_purpose || std::ranges::any_of(findings, same)) continue;
      if (sides > 1) finding.heading = heading;
      findings.push_back(std::move(finding));
    }
  }
  check_pivot(all, art.pivot, findings);
  if (art.source == Source::sheet && art.team_rule != TeamRule::none) check_paint(atlas, sprite, findings);
  return findings;
}

class ProjectCheck {
 public:
  ProjectCheck(const BakeInput& input, const Inspection& inspection)
      : input_(input), manifest_(input.manifest.data()), inspection_(inspection) {
    for (const SpriteEntry& entry : manifest_.sprites) {
      for (const std::string& key : entry.keys) entries_[key] = &entry;
    }
  }

  void sprites(const ParallelFor& parallel) {
    std::set<std::string> tiles;
    for (int terrain = 0; terrain < std::ssize(manifest_.terrains.rules); ++terrain)
      tiles.insert(manifest_.terrains.sprite_of(terrain));
    const std::vector<Art>& arts = inspection_.arts;
    std::vector<Findings> found(arts.size());
    parallel(arts.size(), [&](std::size_t at) {
      // A terrain's frames are tiles, and do not play.
      if (tiles.contains(arts[at].key)) return;
      const auto entry = entries_.find(arts[at].key);
      found[at] = check_sprite(inspection_.baked.atlas, arts[at], entry == entries_.end() ? nullptr : entry->second);
    });
    for (std::size_t at = 0; at < arts.size(); ++at) add(std::move(found[at]), arts[at].key, arts[at].file);
  }

  void teams() {
    Findings found;
    check_teams(manifest_.teams, found);
    for (const Finding& finding : found) add({finding}, finding.key, manifest_.file);
  }

  /// The bake has met some faults already.
  void from_warnings(std::vector<Diagnostic>& others) {
    std::map<std::string_view, std::string> keys;
    for (const auto& [key, entry] : entries_) {
      if (!key.empty()) keys.emplace(entry->place.field, key);
    }
    for (const SpeciesEntry& entry : manifest_.species) keys.emplace(entry.place.field, entry.key);
    for (const Diagnostic& warning : inspection_.baked.warnings) {
      const auto key = keys.find(std::string_view(warning.field).substr(0, warning.field.find('.')));
      const std::optional<Rule> rule = rule_of(warning);
      if (!rule || key == keys.end()) {
        others.push_back(warning);
        continue;
      }
      const Severity severity = rule == Rule::sheet_fallback ? Severity::error : Severity::warning;
      add({{*rule, severity, {}, warning.cause, warning.mend}}, key->second, warning.file);
    }
  }

  void files(std::span<const std::string> images) {
    std::set<std::string> unused(images.begin(), images.end());
    for (const SpriteEntry& entry : manifest_.sprites) {
      unused.erase(entry.palette_file);
      for (const NamedFile& image : entry.images()) {
        if (unused.erase(image.path) > 0 || !input_.list) continue;
        const std::vector<std::string> frames =
            frame_files(input_.list(image.path).value_or(std::vector<std::string>()));
        for (const std::string& frame : frames) unused.erase(frame);
        Findings found;
        check_numbering(frames, found);
        add(std::move(found), entry.keys.front(), image.path);
      }
    }
    for (const SpeciesEntry& entry : manifest_.species) {
      unused.erase(entry.file);
      unused.erase(entry.decals_file);
    }
    unused.erase(manifest_.defaults.palette_file);
    for (const std::string& path : unused) {
      add({{.rule = Rule::unused_image,
            .measured = "nothing in the manifest uses it",
            .mend = "add it with `spritekiln import`, or remove it"}},
          path, path);
    }
  }

  void waivers(std::vector<Diagnostic>& warnings) const {
    for (const auto& [key, rules] : manifest_.waivers) {
      for (const std::string& rule : rules) {
        if (std::ranges::count(rule_names, rule) > 0) continue;
        const std::string_view nearest = nearest_name(rule, rule_names);
        warnings.push_back({manifest_.file, 0, "waive." + key, "no rule is named " + in_quotes(rule),
                            nearest.empty() ? "use the name that a finding gives" : "write " + in_quotes(nearest)});
      }
    }
  }

  Findings take() { return std::move(findings_); }

 private:
  static std::optional<Rule> rule_of(const Diagnostic& warning) {
    if (warning.cause.ends_with(stand_in_words)) return Rule::sheet_fallback;
    if (warning.cause.starts_with(unpainted_facing_words)) return Rule::missing_direction;
    if (warning.field.starts_with("species[") && warning.line == 0) return Rule::low_accent;
    return {};
  }

  void add(Findings found, const std::string& key, const std::string& file) {
    for (Finding& finding : found) {
      const auto waives = [&](const std::string& name) {
        const auto rules = manifest_.waivers.find(name);
        return rules != manifest_.waivers.end() && std::ranges::count(rules->second, finding.rule_name()) > 0;
      };
      if (waives(key) || waives("*")) continue;
      finding.key = key;
      finding.file = file;
      findings_.push_back(std::move(finding));
    }
  }

  const BakeInput& input_;
  const ManifestData& manifest_;
  const Inspection& inspection_;
  std::map<std::string, const SpriteEntry*> entries_;
  Findings findings_;
};

}  // namespace

Findings check_project(const BakeInput& input, const Inspection& inspection, std::span<const std::string> images,
                       const ParallelFor& parallel, std::vector<Diagnostic>& warnings) {
  ProjectCheck check(input, inspection);
  check.from_warnings(warnings);
  check.waivers(warnings);
  check.teams();
  check.sprites(parallel);
  check.files(images);
  return check.take();
}

}  // namespace kiln::check
