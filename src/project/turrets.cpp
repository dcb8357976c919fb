#include "project/turrets.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <sstream>
#include <tuple>

#include "os/case_fold.h"

namespace kiln::project {
namespace {

constexpr std::string_view key_separators = "._-/";

bool names_a_turret(const std::wstring& word) {
  return word == L"tur" || word == L"gun" || word.starts_with(L"turret");
}

}  // namespace

std::set<std::wstring> words_of(std::string text, std::string_view separators) {
  for (const char separator : separators) std::ranges::replace(text, separator, ' ');
  std::wistringstream words(os::case_fold(text));
  return {std::istream_iterator<std::wstring, wchar_t>(words), {}};
}

TurretGuesser::TurretGuesser(const Atlas& atlas) {
  for (const Sprite& sprite : atlas.sprites) {
    std::set<std::wstring> words = words_of(sprite.key, key_separators);
    const bool named_turret = std::ranges::any_of(words, names_a_turret);
    for (const std::wstring& word : words) {
      if (!sprite.mounts.empty() && !names_a_turret(word)) hulls_words_.insert(word);
    }
    if (named_turret || sprite.headings > 1) candidates_.push_back({&sprite, std::move(words), named_turret});
  }
}

std::vector<TurretGuesser::Guess> TurretGuesser::guesses_for(const Sprite& hull) const {
  if (hull.mounts.empty()) return {};
  struct Ranked {
    Guess guess;
    std::tuple<bool, bool, int, int> rank;
  };
  const std::set<std::wstring> own = words_of(hull.key, key_separators);
  std::vector<Ranked> ranked;
  for (const Candidate& candidate : candidates_) {
    if (candidate.sprite == &hull) continue;
    int shared = 0;
    bool names_another = false;
    for (const std::wstring& word : candidate.words) {
      shared += own.contains(word) ? 1 : 0;
      names_another = names_another || (!own.contains(word) && hulls_words_.contains(word));
    }
    const bool likely = candidate.named_turret && !names_another;
    const int brevity = -static_cast<int>(candidate.words.size());
    ranked.push_back({{candidate.sprite, likely}, {likely, candidate.named_turret, shared, brevity}});
  }
  std::ranges::stable_sort(ranked, std::greater{}, &Ranked::rank);
  std::vector<Guess> guesses(ranked.size());
  std::ranges::transform(ranked, guesses.begin(), &Ranked::guess);
  return guesses;
}

}  // namespace kiln::project
