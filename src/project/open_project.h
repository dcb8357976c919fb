#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>

#include "bake/inspection.h"
#include "project/folder.h"

namespace kiln::project {

/// What a project's manifest is called, the usual name first.
inline constexpr std::array manifest_names{"manifest.json", "mod.json"};

/// A change that is not on disk yet.
struct Draft {
  std::string manifest_name;
  std::string manifest;
  std::map<std::string, std::shared_ptr<const Bytes>> files;  ///< By their paths in the project.
};

/// A project on disk, with its manifest read. The paths in its errors are relative to where the user is.
class Project {
 public:
  /// `path` is a manifest, or a folder with a `manifest.json`, a `mod.json` or only `programs`. Adds each file that is
  /// read to `inputs`, and each path that is looked at to `watched`. Both must outlive it. With a `draft`, it is
  /// the project as it would be with that saved.
  [[nodiscard]] static Result<Project> open(const Path& path, InputFiles& inputs, Stamps* watched = nullptr,
                                            const Draft* draft = nullptr);

  [[nodiscard]] const Folder& folder() const { return *folder_; }
  /// Empty when it has none.
  [[nodiscard]] const std::string& manifest_name() const { return manifest_name_; }
  [[nodiscard]] const BakeInput& input() const { return input_; }
  /// The same, but it takes a video's frames file as it finds it. A game must neither run ffmpeg nor write.
  [[nodiscard]] BakeInput input_as_stored() const;

  /// Bakes it in memory, with the help of its cache.
  [[nodiscard]] Result<Inspection> inspect(const ParallelFor& parallel_for, const PrintListener& print = {}) const;
  /// `print`, for a bake of `input`: it hears of each file relative to where the user is.
  [[nodiscard]] PrintListener locating(const PrintListener& print) const;
  /// Every image in it, apart from what Spritekiln or a package manager put there.
  [[nodiscard]] std::vector<std::string> images() const;

 private:
  std::shared_ptr<const Folder> folder_;  // `input_` points at it
  std::string manifest_name_;
  BakeInput input_;
};

/// `Project::images`, for a folder that need not have a manifest yet.
[[nodiscard]] std::vector<std::string> images_of_project(const Path& root);

}  // namespace kiln::project
