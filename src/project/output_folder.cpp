#include "project/output_folder.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "core/fail.h"
#include "project/leftovers.h"

namespace kiln::project {
namespace {

enum class Standing : std::uint8_t { same, replaceable, foreign };

bool is_on_disk(const OutputFile& file) {
  return os::status(file.path).map(&os::Status::size) == file.bytes.size() &&
         read_file(file.path, image_limit) == file.bytes;
}

/// The picture that a map or a tileset of Tiled's cannot do without. Empty for any other file.
Path picture_of(Path file) {
  if (file.extension() == ".tmj") return file.replace_extension(".tiles.png");
  return file.extension() == ".tsj" ? file.replace_extension(".png") : Path();
}

os::Answer<os::FolderHold> make_and_lock(const Path& folder) {
  std::ignore = os::make_folders(folder);  // The first write says what is wrong.
  return os::FolderHold::lock(folder);
}

}  // namespace

OutputFolder::OutputFolder(const Path& folder, ListingKind kind, Writer writer, const InputFiles& inputs,
                           KnownPages known_pages)
    : lock_(make_and_lock(folder)),
      folder_(folder),
      kind_(kind),
      writer_(writer),
      inputs_(inputs),
      known_pages_(std::move(known_pages)) {
  learn_from(folder / kind.name);
  for (const Path& leftover : leftovers_of_turns(folder)) {
    if (learn_from(leftover)) staged_listings_.push_back(leftover);
  }
}

/// Says whether it lists anything.
bool OutputFolder::learn_from(const Path& listing) {
  const Result<Bytes> text = read_file(listing, image_limit);
  if (!text) return false;
  const std::vector<ListedFile> files = kind_.files_in(text_as_written(*text));
  listed_.insert(listed_.end(), files.begin(), files.end());
  return !files.empty();
}

Result<FolderChanges> OutputFolder::plan(std::vector<OutputFile> files, const ParallelFor& parallel_for) const {
  for (const OutputFile& file : files) {
    if (auto free = check_place(file.path, inputs_); !free) return fail(free.error());
  }
  Versions versions;
  for (const ListedFile& listed : listed_) {
    if (const auto identity = identity_of(folder_ / listed.name)) versions[*identity].push_back(listed);
  }
  std::vector<Standing> standings(files.size());
  parallel_for(files.size(), [&](std::size_t index) {
    const Path& path = files[index].path;
    if (is_on_disk(files[index])) return;
    const bool replaceable = writer_.force || !is_taken(path) || is_own(path, versions);
    standings[index] = replaceable ? Standing::replaceable : Standing::foreign;
  });

  FolderChanges changes;
  std::vector<Path> in_the_way;
  for (std::size_t index = 0; index < files.size(); ++index) {
    if (const auto identity = identity_of(files[index].path)) versions.erase(*identity);
    if (standings[index] == Standing::foreign) in_the_way.push_back(files[index].path);
    if (standings[index] != Standing::same) changes.files.push_back(std::move(files[index]));
  }
  // The listing is named first, as it says best whose folder this is.
  if (standings.back() == Standing::foreign) std::rotate(in_the_way.begin(), in_the_way.end() - 1, in_the_way.end());
  if (!in_the_way.empty()) return refuse_to_replace(in_the_way, writer_.command);
  changes.stale = find_stale(versions);
  return changes;
}

bool OutputFolder::is_own(const Path& path, const Versions& versions) const {
  if (path == folder_ / kind_.name) {
    const Result<Bytes> text = read_file(path, image_limit);
    return text && !is_link(path) && kind_.is_own(text_as_written(*text), writer_.command);
  }
  const auto identity = identity_of(path);
  return identity && versions.contains(*identity) && is_as_listed(path, versions.at(*identity), known_pages_);
}

/// `versions` are those of the files that this run does not write.
std::vector<Path> OutputFolder::find_stale(const Versions& versions) const {
  const Path home = resolved_folder(folder_);
  std::set<Path> stale;
  std::set<Path> still_needed;
  for (const ListedFile& listed : listed_) {
    const Path path = folder_ / listed.name;
    const auto identity = identity_of(path);
    if (!identity || !versions.contains(*identity) || inputs_.contains(path)) continue;
    const bool behind_link = os::canonical(path).value_or(Path()) != home / listed.name;
    if (!behind_link && is_own(path, versions)) {
      stale.insert(path);
    } else {
      still_needed.insert(picture_of(path));
    }
  }
  std::erase_if(stale, [&](const Path& path) { return still_needed.contains(path); });
  return {stale.begin(), stale.end()};
}

Result<void> OutputFolder::apply(const FolderChanges& changes) const {
  std::set<Path> folders = {(folder_ / kind_.name).parent_path()};
  for (const ListedFile& listed : listed_) folders.insert((folder_ / listed.name).parent_path());
  for (const OutputFile& file : changes.files) folders.insert(file.path.parent_path());
  for (const Path& folder : folders) {
    remove_leftovers(folder);
    std::vector<Path> leftovers = leftovers_of_turns(folder);
    std::erase_if(leftovers, [&](const Path& path) { return std::ranges::count(staged_listings_, path) > 0; });
    remove_with_emptied_folders(leftovers);
  }
  // Once the listing is replaced, nothing says that the stale files were ours.
  const auto remove_stale = [&] { remove_with_emptied_folders(changes.stale); };
  return write_files_in_turn(changes.files, inputs_, remove_stale).map([&] {
    remove_with_emptied_folders(staged_listings_);
  });
}

void OutputFolder::remove_with_emptied_folders(std::span<const Path> files) const {
  for (const Path& file : files) {
    Path name = file.lexically_relative(folder_);
    while (!name.empty() && !is_link(folder_ / name) && !os::remove(folder_ / name)) {
      name = name.parent_path();
    }
  }
}

}  // namespace kiln::project
