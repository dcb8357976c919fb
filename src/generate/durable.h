#pragma once

#include <span>

#include "generate/ledger.h"
#include "project/folder.h"

/// Writes that are on the disk itself when they return, since money is spent on the strength of them. Paths start from
/// the project's folder, and no link takes them out of it.
namespace kiln::generate {

/// Closes a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  ~Descriptor();
  [[nodiscard]] int get() const { return number_; }

 private:
  int number_;
};

/// Any thread or process may call it.
[[nodiscard]] Result<void> append_to_ledger(const project::Folder& folder, const Record& record);

/// As `project::write_files`.
[[nodiscard]] Result<void> write_durably(const project::Folder& folder, std::vector<project::OutputFile> files);

/// The sole right to buy for the project, held until the descriptor closes or the process dies. It does not wait.
[[nodiscard]] Result<Descriptor> claim_buying(const project::Folder& folder);

[[nodiscard]] inline Bytes bytes_of(std::string_view text) { return {text.begin(), text.end()}; }

}  // namespace kiln::generate
