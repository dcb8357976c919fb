#pragma once

#include <map>
#include <vector>

#include "export/listed_files.h"
#include "os/folder_hold.h"
#include "project/listed_on_disk.h"
#include "project/output.h"
#include "project/refusal.h"
#include "spritekiln/parallel.h"

namespace kiln::project {

/// The file that lists a command's other files with their hashes: `atlas.json` or `gallery.json`.
struct ListingKind {
  std::string_view name;
  /// Nothing for text of another kind.
  std::vector<ListedFile> (*files_in)(std::string_view text);
  /// Whether `command` wrote this text, and nobody has changed it.
  bool (*is_own)(std::string_view text, std::string_view command);
};

struct FolderChanges {
  std::vector<OutputFile> files;  ///< Those that differ from the disk's.
  std::vector<Path> stale;        ///< What only an earlier run had, and is still as it was written.
};

/// The folder of `bake`, `pack` or `gallery`, in which the command replaces and removes only its own files. It is
/// locked for as long as this lives, so that two runs at once do not leave one's pages with the other's listing.
class OutputFolder {
 public:
  OutputFolder(const Path& folder, ListingKind kind, Writer writer, const InputFiles& inputs,
               KnownPages known_pages = {});

  /// `files` lie in the folder, and the last is the listing. Refuses if any would replace a file that is not ours.
  [[nodiscard]] Result<FolderChanges> plan(std::vector<OutputFile> files, const ParallelFor& parallel_for) const;
  /// All or none, with the listing last.
  [[nodiscard]] Result<void> apply(const FolderChanges& changes) const;

 private:
  /// A file is known by identity, since where letter case does not count, an old name may be a new file's.
  using Versions = std::map<FileIdentity, std::vector<ListedFile>>;

  bool learn_from(const Path& listing);
  [[nodiscard]] bool is_own(const Path& path, const Versions& versions) const;
  [[nodiscard]] std::vector<Path> find_stale(const Versions& versions) const;
  void remove_with_emptied_folders(std::span<const Path> files) const;

  os::Answer<os::FolderHold> lock_;  // Where a folder cannot be locked, nothing is held.
  Path folder_;
  ListingKind kind_;
  Writer writer_;
  const InputFiles& inputs_;
  KnownPages known_pages_;
  std::vector<ListedFile> listed_;
  /// Those that killed runs had staged. Some of the files that they list may have been put in place.
  std::vector<Path> staged_listings_;
};

}  // namespace kiln::project
