#include <fmt/core.h>

#include "bake/entry_animations.h"
#include "core/fail.h"
#include "generate/candidate_files.h"
#include "generate/review.h"
#include "manifest/compass.h"
#include "studio/descriptions.h"
#include "studio/routes.h"

namespace kiln::studio {
namespace {

using generate::Candidate;
using generate::Verdict;

JsonText describe_view(const generate::View& view) {
  return JsonText::object({{"facing", view.facing}, {"path", view.path}});
}

JsonText describe_candidate(const Candidate& candidate) {
  const std::string pick = candidate.pick > 0 ? fmt::format(".{}", candidate.pick) : "";
  return JsonText::object(
      {{"id", candidate.id},
       {"name", fmt::format("Take {}{}", candidate.take, pick)},
       {"views", JsonText::list(candidate.views, describe_view)},
       {"verdict", generate::verdict_names[static_cast<int>(candidate.verdict)]},
       {"outdated", candidate.outdated},
       {"displaced", candidate.displaced},
       {"rank", candidate.rank},
       {"why", candidate.why},
       {"findings", JsonText::list(candidate.findings, [](const auto& each) { return describe(each); })},
       {"provider", name_of(candidate.terms.provider)},
       {"model", candidate.terms.model},
       {"prompt", candidate.terms.prompt},
       {"usd", candidate.usd},
       {"once", says_death(candidate.terms.anim)},
       {"estimated", candidate.usd_is_estimate}});
}

/// Accepting one of several settles the order, though the others stay pending.
bool awaits_verdict(std::span<const Candidate> newest_first) {
  const auto accepted = std::ranges::find_if(
      newest_first, [](const Candidate& each) { return each.verdict == Verdict::accepted || each.displaced; });
  const int settled = accepted == newest_first.end() ? 0 : accepted->take;
  return std::ranges::any_of(newest_first, [&](const Candidate& each) {
    return each.verdict == Verdict::pending && !each.displaced && each.take > settled;
  });
}

JsonText describe_order(const Atlas& game, const generate::OrderReview& order) {
  const Sprite* sprite = game.find(order.sprite);
  const bool in_game = sprite != nullptr &&
                       (order.anim.empty() || std::ranges::count(sprite->animations, order.anim, &Animation::name) > 0);
  return JsonText::object({{"key", order.key},
                           {"kind", name_of(order.candidates.front().terms.kind)},
                           {"stale", order.stale},
                           {"open", awaits_verdict(order.candidates)},
                           {"sprite", order.sprite},
                           {"anim", order.anim},
                           {"inGame", in_game},
                           {"current", JsonText::list(order.current, describe_view)},
                           {"candidates", JsonText::list(order.candidates, describe_candidate)}});
}

Result<std::vector<Image>> frames_as_they_came(const Visit& visit) {
  project::InputFiles inputs;
  return project::Folder::open(visit.live.root(), inputs)
      .and_then([&](const auto& folder) { return generate::load_view(folder, {.path = visit.request.text("path")}); })
      .map([](Artwork artwork) { return std::move(artwork.clip.frames); });
}

/// Every animation of a sprite, from the side and in the team that the request names.
JsonText describe_baked(const Visit& visit, const Atlas& atlas, const Sprite& sprite) {
  const std::optional<int> facing = compass::parse(visit.request.text("facing"));
  const int heading = facing.value_or(0) * sprite.headings / compass::points;
  const int team = team_of(visit.request, sprite.teams.size());
  return JsonText::object(
      {{"reel", describe(sprite)}, {"picture", visit.pictures.keep(frames_picture(atlas, sprite, team, heading))}});
}

Result<Reply> decide(const Visit& visit, decltype(&generate::accept) verdict) {
  return verdict(visit.live.path(), std::array{visit.request.text("id")}).map([&](const auto& ids) -> Reply {
    visit.live.catch_up();
    return JsonText(ids);
  });
}

}  // namespace

int count_open_orders(const Visit& visit) {
  if (!project::is_taken(visit.live.root() / generate::ledger_name)) return 0;
  const Result<generate::OrderBook> book = generate::OrderBook::open(visit.live.path());
  if (!book) return 0;
  return static_cast<int>(std::ranges::count_if(
      book->ledger(), [&](const auto& order) { return awaits_verdict(generate::candidates_of(*book, order.first)); }));
}

Result<Reply> list_orders(const Visit& visit) {
  return generate::list_candidates(visit.live.path()).map([&](const auto& orders) -> Reply {
    return JsonText::list(orders, [&](const auto& order) { return describe_order(visit.snapshot.atlas(), order); });
  });
}

Result<Reply> candidate_frames(const Visit& visit) {
  // These belong to no sprite, so nothing gives them a pace.
  constexpr int frame_ms = 125;
  const Request& request = visit.request;
  Result<std::vector<Image>> frames =
      request.has("id")
          ? generate::cleaned_frames(visit.live.path(), request.text("id"), request.number("view", 0, INT32_MAX))
          : frames_as_they_came(visit);
  if (!frames) return fail(frames.error());
  const std::vector<int> durations(frames->size(), frame_ms);
  const Flipbook book{std::move(*frames), durations, request.has("once") ? Play::once : Play::loop};
  const ContactSheet sheet = contact_sheet({&book, 1});
  return JsonText::object({{"reel", sheet.reels.front()}, {"picture", visit.pictures.keep(sheet.picture)}});
}

Result<Reply> baked_candidate(const Visit& visit) {
  const std::string key = visit.request.text("key");
  const auto show = [&](const Atlas& atlas) -> Result<Reply> {
    const Sprite* sprite = atlas.find(key);
    if (sprite == nullptr) return fail("the last good bake has no such sprite", "mend the project's error");
    return describe_baked(visit, atlas, *sprite);
  };
  if (!visit.request.has("id")) return show(visit.sprite_snapshot().atlas());
  return generate::bake_candidate(visit.live.path(), visit.request.text("id"), {.memory = visit.snapshot.memory()})
      .and_then(show);
}

Result<Reply> accept_candidate(const Visit& visit) { return decide(visit, generate::accept); }

Result<Reply> reject_candidate(const Visit& visit) { return decide(visit, generate::reject); }

}  // namespace kiln::studio
