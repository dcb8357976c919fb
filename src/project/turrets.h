#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "spritekiln/atlas.h"

namespace kiln::project {

/// Folded, and parted at white space and at any of `separators`.
[[nodiscard]] std::set<std::wstring> words_of(std::string text, std::string_view separators = {});

/// A manifest does not say which turret goes on which hull, so their keys must.
class TurretGuesser {
 public:
  struct Guess {
    const Sprite* turret = nullptr;
    bool likely = false;  ///< It is named as a turret, and not as another hull's.
  };

  /// `atlas` must outlive it.
  explicit TurretGuesser(const Atlas& atlas);

  /// What might sit on one of the atlas's sprites, the likeliest first. Nothing for one with no mount.
  [[nodiscard]] std::vector<Guess> guesses_for(const Sprite& hull) const;

 private:
  struct Candidate {
    const Sprite* sprite = nullptr;
    std::set<std::wstring> words;
    bool named_turret = false;
  };

  std::vector<Candidate> candidates_;
  std::set<std::wstring> hulls_words_;
};

}  // namespace kiln::project
