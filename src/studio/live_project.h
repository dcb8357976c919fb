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
  std::string revision;                      ///< Of the manifest on disk, or empty when that is broken.
};

/// By their paths in the project.
using NewFiles = decltype(project::Draft::files);

/// A project that is baked again whenever one of its sources is saved. Any thread may use it.
class LiveProject {
 public:
  /// `path` is a manifest or a folder, and `root` is that folder with no link in it.
  LiveProject(project::fs::path path, project::fs::path root, ParallelFor parallel_for);

  [[nodiscard]] const project::fs::path& path() const { return path_; }
  [[nodiscard]] const project::fs::path& root() const { return root_; }
  [[nodiscard]] std::shared_ptr<const State> state() const;
  [[nodiscard]] bool baking() const { return baking_; }
  /// With its file relative to the project.
  [[nodiscard]] Diagnostic within(Diagnostic diagnostic) const;

  /// Refuses a path that a link takes out of the project.
  [[nodiscard]] Result<void> check_inside(const std::string& path) const;
  /// The manifest as it is now.
  [[nodiscard]] Result<project::ManifestEdit> open_manifest() const;

  /// Bakes, and waits for a reason to do so again.
  void bake_and_watch();
  /// Bakes the files as they are now. The watcher is spared those that the studio has just `written`.
  void catch_up(std::span<const project::fs::path> written = {});
  /// Bakes the project as it would be with these saved.
  [[nodiscard]] Result<std::shared_ptr<const Snapshot>> rehearse(const project::ManifestEdit& manifest,
                                                                 const NewFiles& files);
  /// Rehearses, and lets `save` judge the result and write it. That bake then becomes the state.
  [[nodiscard]] Result<void> change(const project::ManifestEdit& manifest, const NewFiles& files,
                                    const std::function<Result<void>(const Snapshot&)>& save);

 private:
  [[nodiscard]] Result<std::shared_ptr<const Snapshot>> bake(Wording wording, const project::Draft* draft);
  void publish(Result<std::shared_ptr<const Snapshot>> baked, std::string revision);

  project::fs::path path_;
  project::fs::path root_;
  ParallelFor parallel_for_;
  std::shared_ptr<SheetMemory> memory_ = std::make_shared<SheetMemory>();
  project::Stamps watched_;
  std::recursive_mutex one_bake_;
  std::atomic<bool> baking_ = false;
  mutable std::mutex mutex_;
  std::shared_ptr<const State> state_;
};

}  // namespace kiln::studio
