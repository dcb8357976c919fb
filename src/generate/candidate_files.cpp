#include "generate/candidate_files.h"

#include <fmt/core.h>

#include "core/fail.h"
#include "core/file_name.h"

namespace kiln::generate {
namespace {

/// Most keys have dots, which `file_name_for` would trade for a hash.
std::string folder_name(const std::string& key) {
  constexpr std::size_t longest = 100;
  bool plain = key.size() <= longest;
  for (std::size_t start = 0; plain && start <= key.size();) {
    const std::string word = key.substr(start, key.find('.', start) - start);
    plain = !word.empty() && file_name_for(word, "") == word;
    start += word.size() + 1;
  }
  return plain ? key : file_name_for(key, "");
}

/// All the take's files in one candidate. It has no views if a part is missing.
Candidate gather(const Take& take, std::span<const std::string> facings) {
  Candidate whole{.terms = take.terms()};
  for (const std::string& facing : facings) {
    const auto found = take.parts.find(facing);
    if (found == take.parts.end() || found->second.step != Step::delivered) return {};
    const Part& part = found->second;
    whole.usd += part.cost.usd.value_or(part.terms.estimate);
    whole.usd_is_estimate = whole.usd_is_estimate || !part.cost.usd;
    for (const std::string& file : part.files) {
      const bool is_rotation = whole.terms.kind == OrderKind::character;
      whole.views.push_back({is_rotation ? Path(file).stem().string() : facing, file});
    }
  }
  return whole;
}

}  // namespace

std::string take_folder(const std::string& key, int take) {
  return fmt::format("{}/{}/{}", candidates_folder, folder_name(key), take);
}

std::vector<Candidate> candidates_of(const OrderBook& book, const std::string& key) {
  const History& history = book.history(key);
  const Order* order = book.find(key);
  std::vector<Candidate> candidates;
  for (auto each = history.takes.rbegin(); each != history.takes.rend(); ++each) {
    const auto& [number, take] = *each;
    const bool is_chosen = history.accepted && history.accepted->take == number;
    const bool fits =
        order != nullptr && (take.terms().fingerprint == order->fingerprint || (is_chosen && !order->stale));
    std::vector<std::string> facings;
    facings.reserve(take.parts.size());
    for (const auto& [facing, part] : take.parts) facings.push_back(facing);
    const bool by_facing = !facings.front().empty() && fits && !order->facings().front().empty();
    const Candidate whole = gather(take, by_facing ? order->facings() : facings);
    const bool is_choice = whole.views.size() > 1 && whole.views.front().facing.empty();
    for (std::size_t at = 0; at < (is_choice ? whole.views.size() : !whole.views.empty()); ++at) {
      Candidate& one = candidates.emplace_back(whole);
      one.key = key;
      one.take = number;
      one.id = fmt::format("{}@{}", key, number);
      one.outdated = !fits || order->waiting;
      if (is_choice) {
        one.pick = static_cast<int>(at) + 1;
        one.id += fmt::format(".{}", one.pick);
        one.views = {whole.views[at]};
      }
      if (take.rejected.contains(one.pick)) one.verdict = Verdict::rejected;
      if (std::ranges::all_of(one.views, [&](const View& view) { return book.uses(view.path); })) {
        one.verdict = Verdict::accepted;
      } else {
        one.displaced = is_chosen && history.accepted->pick == one.pick && !history.accepted->outgrown;
      }
    }
  }
  return candidates;
}

Result<Artwork> load_view(const project::Folder& folder, const View& view) {
  const auto read = [&](const std::string& file) { return folder.read(file, project::image_limit); };
  const Result<std::vector<std::string>> files = folder.list(view.path);
  Result<Artwork> artwork = files ? folder_artwork(*files, read) : read(view.path).and_then(decode_artwork);
  if (!artwork) return fail_in(view.path, artwork.error());
  return artwork;
}

bool is_strip(const Terms& terms) {
  return terms.kind == OrderKind::sheet || terms.kind == OrderKind::scars ||
         (terms.kind == OrderKind::clip && terms.provider != Service::pixellab);
}

Result<Cleaned> clean_view(const project::Folder& folder, const Terms& terms, const View& view) {
  Result<Artwork> artwork = load_view(folder, view);
  if (!artwork) return fail(artwork.error());
  CleanOptions options;
  if (artwork->clip.frames.size() == 1) options.frames = is_strip(terms) ? std::max(1, terms.frames) : 1;
  if (terms.kind == OrderKind::scene) options.strip_background = false;
  if (terms.kind == OrderKind::scars) options.stabilize = options.freeze = false;
  Result<Cleaned> cleaned = clean_artwork(std::move(*artwork), options);
  if (!cleaned) return fail_in(view.path, cleaned.error());
  return cleaned;
}

Result<Image> front_of(const project::Folder& folder, const Candidate& candidate) {
  const auto front = std::ranges::find(candidate.views, "south", &View::facing);
  return clean_view(folder, candidate.terms, front == candidate.views.end() ? candidate.views.front() : *front)
      .map([](Cleaned cleaned) { return std::move(cleaned.frames.front()); });
}

Result<Image> source_of(const OrderBook& book, const OrderEntry& order) {
  const std::optional<Acceptance>& chosen = book.history(order.from).accepted;
  for (const Candidate& parent : candidates_of(book, order.from)) {
    if (chosen && parent.take == chosen->take && parent.pick == chosen->pick) return front_of(book.folder(), parent);
  }
  return fail("the accepted candidate of its \"from\" lacks a direction", "finish that order first");
}

}  // namespace kiln::generate
