#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <optional>

#include "bake/jobs.h"
#include "check/finding.h"
#include "project/manifest_edit.h"
#include "project/open_project.h"

namespace kiln::studio {

/// One good bake of a project, which never changes. Its paths are relative to the project.
struct Snapshot {
  project::InputFiles inputs;
  project::Project project;
  Inspection inspection;
  std::vector<Job> jobs;  ///< Like the arts, one for each of the atlas's sprites.
  check::Findings findings;
  std::vector<Diagnostic> warnings;

  /// A sprite as a person looks for it.
  struct Listing {
    std::size_t sprite = 0;
    std::string words;                     ///< Its key and file, in lower case.
    std::optional<check::Severity> worst;  ///< Of its findings.
  };
  std::vector<Listing> listings;  ///< In natural order.

  [[nodiscard]] const Atlas& atlas() const { return inspection.baked.atlas; }
  [[nodiscard]] const ManifestData& manifest() const { return project.input().manifest.data(); }
};

/// How a project stood after a bake.
struct State {
  int version = 0;                             ///< Counts the bakes.
  std::string edition;                         ///< Differs for every bake, even of another run.
  std::shared_ptr<const Snapshot> snapshot;    ///< The last good one, which is empty before there is any.
  std::optional<Diagnostic> fault;             ///< Why that is not of the files as they are.
  std::string revision;                        ///< Of the manifest, or empty when that is broken.
  std::map<std::string, std::string> entries;  ///< Each sprite's, as written.
};

/// A project that is baked again whenever one of its sources is saved. Any thread may ask about it.
class LiveProject {
 public:
  /// `path` is a manifest or a folder, and `root` is that folder with no link in it.
  LiveProject(project::fs::path path, project::fs::path root);

  [[nodiscard]] const project::fs::path& path() const { return path_; }
  [[nodiscard]] const project::fs::path& root() const { return root_; }
  [[nodiscard]] std::shared_ptr<const State> state() const;
  [[nodiscard]] bool baking() const;
  /// With its file relative to the project.
  [[nodiscard]] Diagnostic within(Diagnostic diagnostic) const;

  /// Refuses a path that a link takes out of the project.
  [[nodiscard]] Result<void> check_inside(const std::string& path) const;
  /// The manifest as it is now.
  [[nodiscard]] Result<project::ManifestEdit> open_manifest() const;

  /// Bakes, and waits for a reason to do so again.
  void bake_and_watch(const ParallelFor& parallel_for);
  /// Returns when `state` shows all that was written before this call.
  void catch_up();

 private:
  [[nodiscard]] Result<std::shared_ptr<const Snapshot>> bake(const ParallelFor& parallel_for);

  project::fs::path path_;
  project::fs::path root_;
  project::Stamps watched_;
  mutable std::mutex mutex_;
  std::condition_variable baked_;
  std::shared_ptr<const State> state_;
  int started_ = 0;  ///< The version of the last bake to start,
  int wanted_ = 0;   ///< and that of the last that someone waits for.
};

}  // namespace kiln::studio
