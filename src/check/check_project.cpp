#include <fmt/core.h>

#include <set>

#include "check/check.h"
#include "check/check_sprite.h"
#include "check/rules.h"
#include "core/spelling.h"
#include "manifest/json.h"

namespace kiln::check {
namespace {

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
      if (!warning.boxes.empty() && entries_.contains(key->second)) {
        add_doubt(*rule, warning, key->second);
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
  /// Finds the sprite and the frame that the audit's warning points at, among those of the entry that `key` has.
  void add_doubt(Rule rule, const Diagnostic& warning, const std::string& key) {
    Finding finding{.rule = rule,
                    .measured = warning.cause.substr(0, warning.cause.rfind(" (sprite ")),
                    .mend = fmt::format("at {}: {}", warning.field.substr(0, warning.field.rfind('.')), warning.mend),
                    .boxes = warning.boxes};
    const auto shows_it = [&](const FrameOrigin& origin) {
      return origin.file == warning.file && !warning.boxes.empty() && !intersect(origin.box, warning.boxes[0]).empty();
    };
    const std::vector<std::string>& keys = entries_.at(key)->keys;
    for (const Art& art : inspection_.arts) {
      if (std::ranges::count(keys, art.key) == 0) continue;
      const auto origin = std::ranges::find_if(art.origins, shows_it);
      if (origin == art.origins.end()) continue;
      locate(finding, *inspection_.baked.atlas.find(art.key), art, static_cast<int>(origin - art.origins.begin()));
      return add({finding}, art.key, warning.file);
    }
    add({finding}, key, warning.file);
  }

  static std::optional<Rule> rule_of(const Diagnostic& warning) {
    if (warning.field.starts_with("sprites[") && !warning.rule.empty()) return rule_named(warning.rule);
    if (warning.cause.ends_with(stand_in_words)) return Rule::sheet_fallback;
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
      if (finding.file.empty()) finding.file = file;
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
