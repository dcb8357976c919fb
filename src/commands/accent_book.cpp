#include "commands/accent_book.h"

#include <fmt/core.h>

#include <climits>
#include <utility>

#include "core/fail.h"
#include "manifest/json.h"
#include "manifest/json_writer.h"

namespace kiln::commands {

Result<AccentBook> AccentBook::open(const Path& path, project::InputFiles& inputs) {
  AccentBook book;
  book.path_ = path;
  if (!project::is_taken(path)) return book;
  inputs.add(path);
  Result<JsonDocument> document =
      project::read_file(path, {16 * limits::mebibyte, "a file of accents"}).and_then([&](const Bytes& bytes) {
        return parse_json({reinterpret_cast<const char*>(bytes.data()), bytes.size()}, path.string());
      });
  if (!document) return fail(document.error());
  for (const Json species : Json(*document).members()) {
    auto& entries = book.species_[std::string(species.name())];
    for (const Json entry : species.members())
      entries[std::string(entry.name())] = {entry.integer(1, INT_MAX), entry.line()};
  }
  if (document->error) return fail(*document->error);
  return book;
}

Result<void> AccentBook::enrol(const std::string& key, const Species& species, std::span<Recruit* const> champions,
                               std::vector<Diagnostic>& warnings) {
  if (champions.empty()) return {};
  std::map<std::string, Entry>& entries = species_[key];
  std::vector<Champion> roster;
  for (const Recruit* champion : champions) {
    const int chosen = champion->traits.accent;
    if (chosen == 0 && !entries.contains(champion->id)) roster.push_back({champion->id});
    if (chosen > 0 && std::exchange(entries[champion->id].accent, chosen) != chosen) changed_ = true;
  }
  const std::size_t newcomers = roster.size();
  for (const auto& [id, entry] : entries) {
    roster.push_back({id, entry.accent});
    if (entry.accent <= species.accent_count()) continue;
    return fail({.file = path_,
                 .line = entry.line,
                 .cause = fmt::format("{} has accent {}, and its species has only {}", in_quotes(id), entry.accent,
                                      species.accent_count()),
                 .mend = "delete the line to give it a new one"});
  }
  const Result<std::vector<int>> accents = species.roster(roster);
  if (!accents) return fail(accents.error());
  for (std::size_t at = 0; at < newcomers; ++at) entries[std::string(roster[at].id)] = {(*accents)[at]};
  for (Recruit* champion : champions) champion->traits.accent = entries[champion->id].accent;
  changed_ = changed_ || newcomers > 0;
  if (newcomers > 0 && std::ranges::count(*accents, (*accents)[newcomers - 1]) > 1) {
    warnings.push_back({.file = path_,
                        .cause = fmt::format("{} has {} champions and {} accents, so some share one", in_quotes(key),
                                             roster.size(), species.accent_count()),
                        .mend = "delete those who have left, or give the species more families or ramps"});
  }
  return {};
}

Result<void> AccentBook::save() const {
  if (!changed_) return {};
  const auto champion = [](const auto& entry) { return JsonText::Member(entry.first, entry.second.accent); };
  const auto species = [&](const auto& each) {
    return JsonText::Member(each.first, JsonText::lines("\n    ", each.second, champion));
  };
  const std::string text = JsonText::lines("\n  ", species_, species).text() + '\n';
  const project::OutputFile file{path_, {text.begin(), text.end()}};
  return project::is_taken(path_) ? project::write_owned_file(file) : project::write_file(file, {});
}

}  // namespace kiln::commands
