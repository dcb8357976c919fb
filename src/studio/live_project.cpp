#include "studio/live_project.h"

#include <algorithm>
#include <chrono>
#include <new>

#include "check/check.h"
#include "core/ascii.h"
#include "core/fail.h"
#include "generate/ledger.h"

namespace kiln::studio {
namespace {

void add_listings(Snapshot& snapshot) {
  const Atlas& atlas = snapshot.atlas();
  std::vector<Snapshot::Listing>& listings = snapshot.listings;
  for (const Art& art : snapshot.inspection.arts) {
    listings.push_back({listings.size(), lower_case(art.key + '\n' + art.file)});
  }
  for (const check::Finding& finding : snapshot.findings) {
    const Sprite* sprite = atlas.find(finding.key);
    if (sprite == nullptr) continue;
    std::optional<check::Severity>& worst = listings[sprite - atlas.sprites.data()].worst;
    worst = std::max(worst, std::optional(finding.severity));
  }
  std::ranges::sort(listings, codec::naturally_before, [&](const Snapshot::Listing& each) -> const std::string& {
    return atlas.sprites[each.sprite].key;
  });
}

}  // namespace

LiveProject::LiveProject(project::fs::path path, project::fs::path root)
    : path_(std::move(path)),
      root_(std::move(root)),
      state_(std::make_shared<State>(State{.snapshot = std::make_shared<Snapshot>()})) {}

std::shared_ptr<const State> LiveProject::state() const {
  const std::scoped_lock lock(mutex_);
  return state_;
}

bool LiveProject::baking() const {
  const std::scoped_lock lock(mutex_);
  return started_ > state_->version;
}

Diagnostic LiveProject::within(Diagnostic diagnostic) const {
  if (diagnostic.file == root_) diagnostic.file.clear();
  if (project::is_within(diagnostic.file, root_)) {
    diagnostic.file = project::fs::path(diagnostic.file).lexically_relative(root_);
  }
  return diagnostic;
}

Result<void> LiveProject::check_inside(const std::string& path) const {
  project::InputFiles inputs;
  return project::Folder::open(root_, inputs).and_then([&](const auto& folder) { return folder.check_inside(path); });
}

Result<project::ManifestEdit> LiveProject::open_manifest() const { return project::ManifestEdit::open(path_); }

Result<std::shared_ptr<const Snapshot>> LiveProject::bake(const ParallelFor& parallel_for) try {
  auto snapshot = std::make_shared<Snapshot>();
  Result<project::Project> project = project::Project::open(path_, snapshot->inputs, &watched_);
  if (!project) return fail(project.error());
  snapshot->project = std::move(*project);
  const BakeInput& input = snapshot->project.input();
  Result<Inspection> inspection = snapshot->project.inspect(parallel_for);
  if (!inspection) return fail(inspection.error());
  snapshot->inspection = std::move(*inspection);
  snapshot->jobs = *plan_jobs(input);

  const std::vector<std::string> images = snapshot->project.images();
  // An image that nothing uses is a finding, so its coming and going count too.
  for (const std::string& image : images) watched_.add((root_ / image).parent_path());
  snapshot->findings = check::check_project(input, snapshot->inspection, images, parallel_for, snapshot->warnings);
  add_listings(*snapshot);
  return snapshot;
} catch (const std::bad_alloc&) {
  return fail("out of memory", "use fewer threads, or fewer and smaller sprites");
}

void LiveProject::bake_and_watch(const ParallelFor& parallel_for) {
  std::unique_lock lock(mutex_);
  State next{.version = ++started_,
             .edition = std::to_string(std::chrono::system_clock::now().time_since_epoch().count()),
             .snapshot = state_->snapshot};
  lock.unlock();
  for (const char* name : project::manifest_names) watched_.add(path_ == root_ ? root_ / name : path_);
  watched_.add(root_ / generate::ledger_name);
  // Read before the bake reads it: a revision that is too old refuses an edit, where a newer one would let it through.
  const Result<project::ManifestEdit> manifest = open_manifest();
  if (auto snapshot = bake(parallel_for)) {
    next.snapshot = std::move(*snapshot);
  } else {
    next.fault = within(std::move(snapshot.error()));
  }
  if (manifest) {
    next.revision = manifest->revision();
    for (const Job& job : next.snapshot->jobs) {
      if (auto entry = manifest->get({"sprites", job.key})) next.entries.emplace(job.key, std::move(*entry));
    }
  }
  lock.lock();
  state_ = std::make_shared<const State>(std::move(next));
  lock.unlock();
  baked_.notify_all();
  watched_.await_change([&] {
    const std::scoped_lock asking(mutex_);
    return wanted_ > started_;
  });
}

void LiveProject::catch_up() {
  std::unique_lock lock(mutex_);
  const int version = wanted_ = started_ + 1;
  baked_.wait(lock, [&] { return state_->version >= version; });
}

}  // namespace kiln::studio
