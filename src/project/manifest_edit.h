#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "manifest/written_json.h"
#include "project/files.h"

namespace kiln::project {

/// A value in a manifest: the entry with `key` in a top-level `list`, such as `sprites`, then the members that `path`
/// names, such as `anims`, `walk`, `file`. With no `path` it is the whole entry.
struct ManifestPlace {
  std::string list;
  std::string key;
  std::vector<std::string> path;
};

/// A manifest's bytes, or nothing where there is no such file.
using ManifestText = std::optional<std::string>;

/// Stands for the text, or where there is none, for the one that an edit would start from.
[[nodiscard]] std::string revision_of(const ManifestText& text);

/// Writes or removes the manifest at `path`. Refuses if it is no longer as `expected`.
[[nodiscard]] Result<void> replace_manifest(const Path& path, const ManifestText& expected, const ManifestText& wanted);

/// Changes a few values of a manifest, and leaves every other byte as its author wrote it: comments, order, spacing,
/// line ends and byte-order mark. Only one thread may use it at a time, even to look.
class ManifestEdit {
 public:
  /// `path` is a manifest or a project's folder. A folder that has no manifest gets one from `save`.
  [[nodiscard]] static Result<ManifestEdit> open(const Path& path);

  [[nodiscard]] const Path& path() const { return path_; }
  /// With the changes so far.
  [[nodiscard]] std::string text() const { return before_ + root_.text() + after_; }
  /// As it was when it was opened or last saved.
  [[nodiscard]] const ManifestText& on_disk() const { return on_disk_; }
  [[nodiscard]] std::string revision() const { return revision_of(on_disk_); }
  /// The value's JSON text as written, so perhaps with comments.
  [[nodiscard]] std::optional<std::string> get(const ManifestPlace& place) const;
  /// `json` is one value, written as given. Makes the list, the entry and the objects on the way as needed. A whole
  /// entry's `json` includes its key.
  void set(const ManifestPlace& place, std::string_view json);
  /// Does nothing if there is no such value.
  void erase(const ManifestPlace& place);

  /// The text of each entry of a top-level list, as written.
  [[nodiscard]] std::vector<std::string> entries(const std::string& list) const;
  /// Gives one of those the value `json`, and changes only what differs. With no `json` it is erased.
  void rewrite_entry(const std::string& list, std::size_t index, const std::optional<std::string>& json);
  /// `json` is an object that has this `key`.
  void add_entry(const std::string& list, const std::string& key, std::string json);
  /// A top-level value as JSON with no comments.
  [[nodiscard]] std::optional<std::string> member(std::string_view name) const;
  /// As `rewrite_entry`, for a top-level value that need not be there yet.
  void rewrite_member(std::string_view name, const std::optional<std::string>& json);

  /// Refuses, and writes nothing, if the result is not a valid manifest or the file has changed since it was opened.
  [[nodiscard]] Result<void> save();

 private:
  /// Null when there is none.
  [[nodiscard]] WrittenJson* find(const ManifestPlace& place, std::size_t depth) const;
  [[nodiscard]] WrittenJson& entry(const ManifestPlace& place);
  [[nodiscard]] std::map<std::string, std::size_t>& positions(const std::string& list) const;

  Path path_;
  ManifestText on_disk_;
  std::string before_;
  std::string after_;
  // Looking takes the text apart and notes where each list's keys are, so that many edits take linear time.
  mutable WrittenJson root_{"{}"};
  mutable std::map<std::string, std::map<std::string, std::size_t>> positions_;
};

}  // namespace kiln::project
