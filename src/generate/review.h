#pragma once

#include <span>

#include "bake/store.h"
#include "check/finding.h"
#include "generate/ledger.h"
#include "os/path.h"
#include "spritekiln/image.h"
#include "spritekiln/parallel.h"

/// Choosing among what was bought. `project` is a manifest or its folder, and other paths start from that folder.
namespace kiln::generate {

/// One is accepted for as long as the manifest uses it.
enum class Verdict : std::uint8_t { pending, accepted, rejected };
inline constexpr std::array<std::string_view, 3> verdict_names = {"pending", "accepted", "rejected"};

/// A candidate from one side.
struct View {
  std::string facing;  ///< Such as `south`, or empty.
  std::string path;    ///< As it came: a picture, a sheet or a folder of frames.
};

struct Candidate {
  std::string id;  ///< `KEY@TAKE`, or `KEY@TAKE.PICK` where one request gave a choice.
  std::string key;
  int take = 1;
  int pick = 0;
  Terms terms;     ///< With its kind, provider, model and prompt.
  double usd = 0;  ///< For the whole take.
  bool usd_is_estimate = false;
  std::vector<View> views;  ///< At least one.
  Verdict verdict = Verdict::pending;
  bool outdated = false;   ///< The order has changed or gone since it was bought.
  bool displaced = false;  ///< It was the last to be accepted, and the manifest no longer uses it.
  check::Findings findings;
  std::optional<double> likeness;  ///< To the picture that its order is `from`, from 0 to 1.
  int rank = 0;                    ///< Among its order's, from 1 for the best.
  std::string why;                 ///< What the rank rests on.
};

struct OrderReview {
  std::string key;
  bool stale = false;  ///< The accepted candidate was chosen before the order, or its parent, changed.
  /// What the manifest has now in the place that a candidate would take, whoever made it. May be empty.
  std::vector<View> current;
  std::string sprite;  ///< The key of the one that it goes into. Empty for scars, and for an order that has gone.
  std::string anim;    ///< Which of that sprite's animations a clip is.
  std::vector<Candidate> candidates;  ///< At least one, the newest take first.
};

/// The orders that have candidates, in the manifest's order and then those that it no longer has.
[[nodiscard]] Result<std::vector<OrderReview>> list_candidates(const Path& project,
                                                               const ParallelFor& parallel_for = serial_for);

/// One of a candidate's `views`, cleaned by itself: at least one frame, all of one size.
[[nodiscard]] Result<std::vector<Image>> cleaned_frames(const Path& project, const std::string& id,
                                                        std::size_t view = 0);

/// The sprite that a candidate goes into, alone in an atlas, as the bake will make it once that is accepted. Nothing is
/// written.
[[nodiscard]] Result<Atlas> bake_candidate(const Path& project, const std::string& id, const Store& store = {});

/// Points the manifest at each candidate, or at none if one cannot be. An id may be a bare key, for the order's only
/// pending candidate. Gives the whole ids.
[[nodiscard]] Result<std::vector<std::string>> accept(const Path& project, std::span<const std::string> ids);

/// Marks each candidate, and keeps its files. Refuses one that is accepted. Ids are as for `accept`.
[[nodiscard]] Result<std::vector<std::string>> reject(const Path& project, std::span<const std::string> ids);

/// What can be accepted unseen: the id of each order's newest take, where that is one pending candidate that is up to
/// date, has no error, and would not undo the user's choice of other art.
[[nodiscard]] std::vector<std::string> clear_choices(std::span<const OrderReview> orders);

}  // namespace kiln::generate
