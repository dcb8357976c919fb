#include "studio/live_project.h"

#include <chrono>
#include <new>

#include "codec/bytes.h"
#include "core/fail.h"
#include "generate/ledger.h"

namespace kiln::studio {

LiveProject::LiveProject(project::fs::path path, project::fs::path root, ParallelFor parallel_for)
    : path_(std::move(path)),
      root_(std::move(root)),
      parallel_for_(std::move(parallel_for)),
      state_(std::make_shared<State>(State{.snapshot = std::make_shared<Snapshot>()})) {}

std::shared_ptr<const State> LiveProject::state() const {
  const std::scoped_lock lock(mutex_);
  return state_;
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

Result<std::shared_ptr<const Snapshot>> LiveProject::bake(Wording wording, const project::Draft* draft) try {
  auto snapshot = std::make_shared<Snapshot>();
  snapshot->wording = std::move(wording);
  Result<project::Project> project = project::Project::open(path_, snapshot->inputs, &watched_, draft);
  if (!project) return fail(project.error());
  snapshot->project = std::move(*project);
  const std::vector<std::string> images = snapshot->project.images();
  // An image that nothing uses is a finding, so its coming and going count too.
  for (const std::string& image : images) watched_.add((root_ / image).parent_path());
  if (const Result<void> baked = snapshot->bake(images, parallel_for_, memory_); !baked) return fail(baked.error());
  return snapshot;
} catch (const std::bad_alloc&) {
  return fail("out of memory", "use fewer threads, or fewer and smaller sprites");
}

void LiveProject::publish(Result<std::shared_ptr<const Snapshot>> baked, std::string revision) {
  const std::scoped_lock lock(mutex_);
  state_ = std::make_shared<const State>(
      State{.version = state_->version + 1,
            .edition = std::to_string(std::chrono::system_clock::now().time_since_epoch().count()),
            .snapshot = baked.value_or(state_->snapshot),
            .fault = baked ? std::nullopt : std::optional(within(baked.error())),
            .revision = std::move(revision)});
}

void LiveProject::bake_and_watch() {
  catch_up();
  watched_.await_change();
}

void LiveProject::catch_up(std::span<const project::fs::path> written) {
  for (const project::fs::path& path : written) watched_.renew(path);
  const std::scoped_lock turn(one_bake_);
  baking_ = true;
  for (const char* name : project::manifest_names) watched_.add(path_ == root_ ? root_ / name : path_);
  watched_.add(root_ / generate::ledger_name);
  // Read before the bake reads it: a revision that is too old refuses an edit, where a newer one would let it through.
  const Result<project::ManifestEdit> manifest = open_manifest();
  // A folder with no manifest is where a project starts, so even an empty one is no fault.
  const bool starts = manifest && !manifest->on_disk() && !project::is_taken(root_ / "programs");
  publish(starts ? rehearse(*manifest, {}) : bake(manifest ? Wording::of(*manifest) : Wording{}, nullptr),
          manifest ? manifest->revision() : "");
  baking_ = false;
}

Result<std::shared_ptr<const Snapshot>> LiveProject::rehearse(const project::ManifestEdit& manifest,
                                                              const NewFiles& files) {
  const std::scoped_lock turn(one_bake_);
  const project::Draft draft{manifest.path().filename(), manifest.text(), files};
  return bake(Wording::of(manifest), &draft);
}

Result<void> LiveProject::change(const project::ManifestEdit& manifest, const NewFiles& files,
                                 const std::function<Result<void>(const Snapshot&)>& save) {
  const std::scoped_lock turn(one_bake_);
  const Result<std::shared_ptr<const Snapshot>> baked = rehearse(manifest, files);
  if (!baked) return fail(baked.error());
  if (Result<void> saved = save(**baked); !saved) return saved;
  watched_.renew(manifest.path());
  for (const auto& [path, bytes] : files) watched_.renew(root_ / path);
  publish(baked, (*baked)->wording.revision);
  // Someone else's save may have come before the new stamp was taken.
  const Result<Bytes> text = project::read_file(manifest.path(), project::manifest_limit);
  if (!text || codec::as_text(*text) != manifest.text()) catch_up();
  return {};
}

}  // namespace kiln::studio
