#include "project/output.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <tuple>

#include "codec/bytes.h"
#include "core/fail.h"
#include "os/case_fold.h"
#include "os/file.h"
#include "project/leftovers.h"

namespace kiln::project {
namespace {

/// Listing a folder for each of the thousands of files that go into it would take longer than writing them.
void remove_leftovers_once(const Path& folder) {
  static std::mutex mutex;
  static std::set<Path> cleared;
  const std::scoped_lock lock(mutex);
  if (cleared.insert(folder).second) remove_leftovers(folder);
}

/// Hidden copies of the files. Those that were not renamed are removed with this object.
class Stage {
 public:
  explicit Stage(bool in_turn = false) : in_turn_(in_turn) {}
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;
  ~Stage() {
    if (in_turn_ && renamed_ > 0) copies_.pop_back();
    for (std::size_t index = renamed_; index < copies_.size(); ++index) std::ignore = os::remove(copies_[index].hidden);
  }

  Result<void> add(const OutputFile& file) {
    const Path folder = file.path.parent_path();
    std::error_code error = folder.empty() ? std::error_code() : os::make_folders(folder);
    if (error) return fail_on_disk(folder, "create", error);

    const Path hidden = folder / new_name_in(folder.empty() ? "." : folder);
    os::Answer<os::File> copy = os::File::open(hidden, os::File::Mode::create);
    if (!copy) return fail_on_disk(file.path, "write", copy.error());
    copies_.push_back({hidden, file.path});
    error = copy->write(codec::as_text(file.bytes));
    if (!error) error = copy->close();
    if (error) return fail_on_disk(file.path, "write", error);
    return {};
  }

  Result<void> add_all(std::span<const OutputFile> files, const InputFiles& inputs) {
    for (const OutputFile& file : files) {
      if (auto staged = add(file); !staged) return staged;
      // Only once its folders exist is it certain where a path leads.
      if (auto free = check_place(file.path, inputs); !free) return free;
      if (const std::error_code held = os::await_replaceable(file.path))
        return fail_on_disk(file.path, "replace", held);
    }
    return {};
  }

  [[nodiscard]] const Path& last_copy() const { return copies_.back().hidden; }

  void put_first_last() { std::rotate(copies_.begin(), copies_.begin() + 1, copies_.end()); }

  Result<void> rename_all() {
    for (; renamed_ < copies_.size(); ++renamed_) {
      const std::error_code error = os::replace(copies_[renamed_].hidden, copies_[renamed_].place);
      if (error) return fail_on_disk(copies_[renamed_].place, "replace", error);
    }
    return {};
  }

 private:
  struct Copy {
    Path hidden;
    Path place;
  };

  std::string new_name_in(const Path& folder) {
    if (in_turn_) return new_name_in_turn();
    remove_leftovers_once(folder);
    return marks_.try_emplace(folder, folder).first->second.new_name();
  }

  bool in_turn_;
  std::map<Path, StagingMark> marks_;
  std::vector<Copy> copies_;
  std::size_t renamed_ = 0;
};

}  // namespace

std::optional<FileIdentity> identity_of(const Path& path) {
  const os::Answer<os::Status> status = os::status(path);
  return status ? std::optional(status->identity) : std::nullopt;
}

void InputFiles::add(const Path& path) {
  const auto identity = identity_of(path);
  const auto folder = is_folder(path) ? identity : identity_of(path.parent_path() / ".");
  const std::scoped_lock lock(mutex_);
  if (identity) identities_.insert(*identity);
  if (identity && folder) folders_.insert(*folder);
}

bool InputFiles::contains(const Path& path) const {
  const auto identity = identity_of(path);
  const std::scoped_lock lock(mutex_);
  return identity && identities_.contains(*identity);
}

bool InputFiles::has_one_in(const Path& folder) const {
  const auto identity = identity_of(resolved_folder(folder));
  const std::scoped_lock lock(mutex_);
  return identity && folders_.contains(*identity);
}

Result<void> NameClaims::claim(const Path& output, const Path& input, std::string mend) {
  const auto [rival, fresh] = inputs_.emplace(os::case_fold(output.string()), input);
  if (fresh) return {};
  return fail({.file = input,
               .cause = fmt::format("both this and {} would be written to {}", rival->second.string(), output.string()),
               .mend = std::move(mend)});
}

Result<void> check_place(const Path& path, const InputFiles& inputs) {
  if (inputs.contains(path)) {
    return fail({.file = path, .cause = "the output would overwrite this input", .mend = "choose another output"});
  }
  const os::Answer<os::Status> status = os::status(path);
  if (status && status->kind != os::Kind::file) {
    return fail({.file = path,
                 .cause = "something that is not a file has this name",
                 .mend = "move it away, or choose another output"});
  }
  if (!status && status.error() == std::errc::filename_too_long) return fail_on_disk(path, "write", status.error());
  return {};
}

Result<void> write_files(std::span<const OutputFile> files, const InputFiles& inputs) {
  Stage stage;
  return stage.add_all(files, inputs).and_then([&] { return stage.rename_all(); });
}

Result<void> write_files_in_turn(std::span<const OutputFile> files, const InputFiles& inputs,
                                 const std::function<void()>& when_staged) {
  if (files.empty()) return Result<void>().map(when_staged);
  Stage stage(/*in_turn=*/true);
  if (auto staged = stage.add_all(files.last(1), inputs); !staged) return staged;
  if (auto staged = stage.add_all(files.first(files.size() - 1), inputs); !staged) return staged;
  stage.put_first_last();
  when_staged();
  return stage.rename_all();
}

Result<void> write_owned_file(const OutputFile& file, const std::function<Result<void>()>& may_replace) {
  const os::Answer<Path> place = os::weakly_canonical(file.path);
  if (!place) return fail_on_disk(file.path, "write", place.error());
  Stage stage;
  if (auto staged = stage.add_all(std::vector<OutputFile>{{*place, file.bytes}}, InputFiles()); !staged) return staged;
  if (const std::error_code error = os::flush(stage.last_copy())) return fail_on_disk(file.path, "write", error);
  // Some file systems refuse to set permissions or to flush a folder, and the bytes are right without either.
  std::ignore = os::copy_permissions(*place, stage.last_copy());
  if (auto allowed = may_replace ? may_replace() : Result<void>(); !allowed) return allowed;
  return stage.rename_all().map([&] { std::ignore = os::flush(place->parent_path()); });
}

}  // namespace kiln::project
