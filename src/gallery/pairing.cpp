#include "gallery/pairing.h"

#include <utility>

#include "core/fail.h"
#include "manifest/json.h"
#include "project/turrets.h"

namespace kiln::gallery {
namespace {

struct Pair {
  const Sprite* hull = nullptr;
  const Sprite* turret = nullptr;
};

Result<Pair> read_choice(const Atlas& atlas, std::string_view choice) {
  const auto refuse = [](std::string cause, std::string mend) {
    return fail({.field = "--turret", .cause = std::move(cause), .mend = std::move(mend)});
  };
  std::string_view unknown = choice.substr(0, choice.find('='));
  // A key may hold the sign itself.
  for (std::size_t sign = choice.find('='); sign != std::string_view::npos; sign = choice.find('=', sign + 1)) {
    const std::string_view turret_key = choice.substr(sign + 1);
    const Pair pair{atlas.find(choice.substr(0, sign)), atlas.find(turret_key)};
    if (pair.hull == nullptr) continue;
    if (pair.turret == nullptr && !turret_key.empty()) {
      unknown = turret_key;
      continue;
    }
    if (pair.turret == nullptr || !pair.hull->mounts.empty()) return pair;
    return refuse(in_quotes(pair.hull->key) + " has no mount", "give it a `mount` in its program or its entry");
  }
  return refuse("the project has no sprite " + in_quotes(unknown),
                "write HULL=TURRET with two keys, or HULL= for none");
}

}  // namespace

Result<std::vector<const Sprite*>> pair_turrets(const Atlas& atlas, std::span<const std::string> choices) {
  const project::TurretGuesser guesser(atlas);
  std::vector<const Sprite*> turrets;
  turrets.reserve(atlas.sprites.size());
  for (const Sprite& sprite : atlas.sprites) {
    const auto guesses = guesser.guesses_for(sprite);
    turrets.push_back(!guesses.empty() && guesses.front().likely ? guesses.front().turret : nullptr);
  }
  for (const std::string& choice : choices) {
    const Result<Pair> pair = read_choice(atlas, choice);
    if (!pair) return fail(pair.error());
    turrets[pair->hull - atlas.sprites.data()] = pair->turret;
  }
  return turrets;
}

}  // namespace kiln::gallery
