#pragma once

#include <memory>

#include "generate/ledger.h"
#include "project/open_project.h"

namespace kiln::generate {

/// An order of the manifest, set against the ledger.
struct Order {
  const OrderEntry* entry = nullptr;
  const Order* parent = nullptr;
  /// Stands for all that the user asked for, and for the parent's accepted candidate. Our own prompts and defaults are
  /// no part of it, so that a new release never makes an order look changed.
  std::string fingerprint;
  /// Its parent has nothing accepted, or is stale itself.
  bool waiting = false;
  /// What is accepted was chosen for the order as it stood before.
  bool stale = false;

  /// The names of the parts that a take needs.
  [[nodiscard]] std::vector<std::string> facings() const;
};

/// A project's orders and its ledger. The paths in errors start from the project's folder, except those of `open`.
class OrderBook {
 public:
  enum class Purpose : std::uint8_t { looking, buying };

  /// One that is for buying keeps every other from buying while it lives.
  [[nodiscard]] static Result<OrderBook> open(const Path& path, Purpose purpose = Purpose::looking);

  [[nodiscard]] const project::Project& project() const { return project_; }
  [[nodiscard]] const project::Folder& folder() const { return project_.folder(); }
  [[nodiscard]] const ManifestData& manifest() const { return project_.input().manifest.data(); }
  /// As it was when opened.
  [[nodiscard]] const Ledger& ledger() const { return ledger_; }
  [[nodiscard]] const History& history(const std::string& key) const;
  /// Null when it was never sent.
  [[nodiscard]] const Part* part(const PartId& id) const;
  /// In the manifest's order.
  [[nodiscard]] std::span<const Order> orders() const { return orders_; }
  /// Null when the manifest has no such order.
  [[nodiscard]] const Order* find(const std::string& key) const;
  /// Whether the manifest names this file of a candidate, or its fitted copy.
  [[nodiscard]] bool uses(const std::string& path) const;
  /// A message under the order's key, and at its place in the manifest if it has one.
  [[nodiscard]] Diagnostic about(const std::string& key, std::string_view cause, std::string mend) const;

 private:
  [[nodiscard]] Result<void> load(Purpose purpose);
  void note_files_in_use();

  std::unique_ptr<project::InputFiles> inputs_ = std::make_unique<project::InputFiles>();
  project::Project project_;
  std::shared_ptr<void> claim_;
  Ledger ledger_;
  std::set<std::string> in_use_;
  std::vector<Order> orders_;
  std::map<std::string, const Order*> by_key_;
};

}  // namespace kiln::generate
