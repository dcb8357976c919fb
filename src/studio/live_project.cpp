#include "studio/live_project.h"

#include <chrono>
#include <new>

#include "codec/bytes.h"
#include "core/fail.h"
#include "generate/ledger.h"
#include "studio/frame_counts.h"

namespace kiln::studio {
namespace {

void show_whole(std::shared_ptr<const Snapshot> snapshot, State& state) {
  state.baked_revision = snapshot->wording.revision;
  state.printed = snapshot->printed;
  state.snapshot = std::move(snapshot);
  state.edited.clear();
  state.fault.reset();
}

}  // namespace

LiveProject::LiveProject(Path path, Path root, ParallelFor parallel_for)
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
    diagnostic.file = Path(diagnostic.file).lexically_relative(root_);
  }
  return diagnostic;
}

Result<void> LiveProject::check_inside(const std::string& path) const {
  project::InputFiles inputs;
  return project::Folder::open(root_, inputs).and_then([&](const auto& folder) { return folder.check_inside(path); });
}

Result<project::ManifestEdit> LiveProject::open_manifest() const { return project::ManifestEdit::open(path_); }

LiveProject::Baking LiveProject::open(const Result<project::ManifestEdit>& manifest, const NewFiles* files) {
  auto snapshot = std::make_shared<Snapshot>();
  if (manifest) snapshot->wording = Wording::of(*manifest);
  std::optional<project::Draft> draft;
  if (files != nullptr) draft = {manifest->path().filename(), manifest->text(), *files};
  Result<project::Project> project =
      project::Project::open(path_, snapshot->inputs, &watched_, draft ? &*draft : nullptr);
  if (!project) return fail(project.error());
  snapshot->project = std::move(*project);
  snapshot->input = snapshot->project.input();
  return snapshot;
}

LiveProject::Baking LiveProject::open_edited(const project::ManifestEdit& manifest, const NewFiles& files) {
  return open(manifest, &files).and_then([&](const std::shared_ptr<Snapshot>& opened) {
    return check_frame_counts(opened->input, state()->snapshot->manifest(), memory_).map([&] { return opened; });
  });
}

LiveProject::Baking LiveProject::bake(std::shared_ptr<Snapshot> snapshot, bool whole) try {
  const std::vector<std::string> images = whole ? snapshot->project.images() : std::vector<std::string>();
  // An image that nothing uses is a finding, so its coming and going count too.
  for (const std::string& image : images) watched_.add((root_ / image).parent_path());
  return snapshot->bake(images, parallel_for_, memory_).map([&] { return std::move(snapshot); });
} catch (const std::bad_alloc&) {
  return fail("out of memory", "use fewer threads, or fewer and smaller sprites");
}

bool LiveProject::publish(const std::function<bool(State&)>& change) {
  const std::scoped_lock lock(mutex_);
  State next = *state_;
  if (!change(next)) return false;
  ++next.version;
  next.edition = std::to_string(std::chrono::system_clock::now().time_since_epoch().count());
  state_ = std::make_shared<const State>(std::move(next));
  return true;
}

void LiveProject::follow_saves() {
  if (watched_.poll()) catch_up();
}

void LiveProject::catch_up(std::span<const Path> written) {
  for (const Path& path : written) watched_.renew(path);
  const std::scoped_lock turn(one_catch_up_);
  baking_ = true;
  // An edit does not wait for this bake, which is then of an older project and must be made again.
  for (bool current = false; !current;) {
    const int edits = edits_;
    for (const char* name : project::manifest_names) watched_.add(path_ == root_ ? root_ / name : path_);
    watched_.add(root_ / generate::ledger_name);
    // Read before the bake reads it: a revision that is too old refuses an edit, where a newer one lets it through.
    const Result<project::ManifestEdit> manifest = open_manifest();
    // A folder with no manifest is where a project starts, so even an empty one is no fault.
    const bool starts = manifest && !manifest->on_disk() && !project::is_taken(root_ / "programs");
    const NewFiles none;
    const Baking opened = open(manifest, starts ? &none : nullptr);
    const Baking baked = opened ? bake(*opened, true) : opened;
    current = publish([&](State& state) {
      state.revision = manifest ? manifest->revision() : "";
      if (baked) {
        show_whole(*baked, state);
      } else {
        state.fault = within(baked.error());
        state.printed = opened ? (*opened)->printed : std::vector<Printed>();
      }
      return edits == edits_;
    });
  }
  baking_ = false;
}

Result<std::shared_ptr<Snapshot>> LiveProject::rehearse(const project::ManifestEdit& manifest, const NewFiles& files) {
  return open_edited(manifest, files).and_then([&](const auto& opened) { return bake(opened, true); });
}

Result<void> LiveProject::change(const project::ManifestEdit& manifest, const NewFiles& files,
                                 const std::optional<std::string>& only_key,
                                 const std::function<Result<void>(const Snapshot&)>& save) {
  const std::shared_ptr<const State> last = state();
  bool whole = true;
  const Baking baked = open_edited(manifest, files).and_then([&](const std::shared_ptr<Snapshot>& opened) {
    whole = !only_key || last->fault || !opened->narrow_to(*only_key, *last->snapshot);
    return bake(opened, whole);
  });
  if (!baked) return fail(baked.error());
  if (Result<void> saved = save(**baked); !saved) return saved;
  for (const auto& [path, bytes] : files) watched_.renew(root_ / path);
  // After a bake of one entry, the watcher sees the manifest change and bakes the rest.
  if (whole) watched_.renew(manifest.path());
  publish([&](State& state) {
    ++edits_;
    state.revision = state.baked_revision = (*baked)->wording.revision;
    if (whole) show_whole(*baked, state);
    for (const Job& job : whole ? std::span<const Job>() : (*baked)->jobs) state.edited[job.key] = *baked;
    return true;
  });
  // Someone else's save may have come before the new stamp was taken.
  const Result<Bytes> text = project::read_file(manifest.path(), project::manifest_limit);
  if (!text || codec::as_text(*text) != manifest.text()) catch_up();
  return {};
}

}  // namespace kiln::studio
