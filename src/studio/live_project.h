#pragma once

#include <atomic>
#include <functional>

#include "studio/snapshot.h"

namespace kiln::studio {

/// How a project stood after a bake.
struct State {
  int version = 0;                           ///< Counts the bakes.
  std::string edition;                       ///< Differs for every bake, even of another run.
  std::shared_ptr<const Snapshot> snapshot;  ///< The last good one, which is empty before there is any.
  std::optional<Diagnostic> fault;           ///< Why that is not of the files as they are.
  std::vector<Printed> printed;              ///< By the last bake of the whole project, good or not.
  std::string revision;                      ///< Of the manifest on disk, or empty when that is broken.
  std::string baked_revision;                ///< Of the manifest that the sprites show, or empty before any bake.
  /// The sprites that were edited since `snapshot`, each baked by itself. So a click need not wait for the project.
  std::map<std::string, std::shared_ptr<const Snapshot>> edited;

  /// The newest bake of this sprite.
  [[nodiscard]] const Snapshot& snapshot_of(const std::string& key) const {
    return edited.contains(key) ? *edited.at(key) : *snapshot;
  }
};

/// By their paths in the project.
using NewFiles = decltype(project::Draft::files);

/// A project that is baked again whenever one of its sources is saved. Any thread may use it.
class LiveProject {
 public:
  /// `path` is a manifest or a folder, and `root` is that folder with no link in it.
  LiveProject(Path path, Path root, ParallelFor parallel_for);

  [[nodiscard]] const Path& path() const { return path_; }
  [[nodiscard]] const Path& root() const { return root_; }
  [[nodiscard]] std::shared_ptr<const State> state() const;
  [[nodiscard]] bool baking() const { return baking_; }
  [[nodiscard]] SheetMemory& memory() { return *memory_; }
  /// With its file relative to the project.
  [[nodiscard]] Diagnostic within(Diagnostic diagnostic) const;

  /// Refuses a path that a link takes out of the project.
  [[nodiscard]] Result<void> check_inside(const std::string& path) const;
  /// The manifest as it is now.
  [[nodiscard]] Result<project::ManifestEdit> open_manifest() const;

  /// Bakes if a source has been saved. One thread calls it, with a `pause` between the calls.
  void follow_saves();
  [[nodiscard]] std::chrono::microseconds pause() const { return watched_.pause(); }
  /// Bakes the files as they are now. The watcher is spared those that the studio has just `written`.
  void catch_up(std::span<const Path> written = {});
  /// Bakes the project as it would be with these saved.
  [[nodiscard]] Result<std::shared_ptr<Snapshot>> rehearse(const project::ManifestEdit& manifest,
                                                           const NewFiles& files);
  /// Bakes the project with these, and lets `save` judge the result and write it. That bake then becomes the state.
  /// If nothing but the entry of `only_key` differs, the rest of the project may follow later.
  [[nodiscard]] Result<void> change(const project::ManifestEdit& manifest, const NewFiles& files,
                                    const std::optional<std::string>& only_key,
                                    const std::function<Result<void>(const Snapshot&)>& save);

 private:
  using Baking = Result<std::shared_ptr<Snapshot>>;

  /// With no `files` it is the project on disk, whatever `manifest` says.
  [[nodiscard]] Baking open(const Result<project::ManifestEdit>& manifest, const NewFiles* files);
  /// Refuses an edit that is not worth baking.
  [[nodiscard]] Baking open_edited(const project::ManifestEdit& manifest, const NewFiles& files);
  [[nodiscard]] Baking bake(std::shared_ptr<Snapshot> snapshot, bool whole);
  /// Gives false if `change` declines to make the next state out of a copy of this one.
  bool publish(const std::function<bool(State&)>& change);

  Path path_;
  Path root_;
  ParallelFor parallel_for_;
  std::shared_ptr<SheetMemory> memory_ = std::make_shared<SheetMemory>();
  project::Stamps watched_;
  std::mutex one_catch_up_;
  std::atomic<int> edits_ = 0;  ///< Counts those that were published.
  std::atomic<bool> baking_ = false;
  mutable std::mutex mutex_;
  std::shared_ptr<const State> state_;
};

}  // namespace kiln::studio
