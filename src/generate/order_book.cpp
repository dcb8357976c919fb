#include "generate/order_book.h"

#include <fmt/core.h>

#include "codec/bytes.h"
#include "core/fail.h"
#include "generate/durable.h"
#include "manifest/compass.h"
#include "manifest/description.h"
#include "manifest/json.h"
#include "spritekiln/codec.h"

namespace kiln::generate {
namespace {

constexpr project::FileLimit ledger_limit{1'024 * limits::mebibyte, "a ledger"};

/// Ledgers hold this for ever, so it never changes. A new field counts only when it is set.
std::string fingerprint_of(const OrderEntry& order, std::string_view reference, std::string_view source) {
  Digest digest;
  const auto add = [&](std::string_view name, std::string_view value) {
    if (!value.empty()) digest = digest.with(name).with(value);
  };
  add("kind", name_of(order.kind));
  add("provider", name_of(order.provider));
  add("model", order.model);
  add("quality", order.quality);
  add("prompt", order.prompt);
  add("style", order.style);
  add("reference", reference);
  add("size", fmt::format("{}x{}", order.size.w, order.size.h));
  add("view", order.view);
  add("teams", order.teams ? "true" : "");
  add("seed", order.seed ? std::to_string(*order.seed) : "");
  add("from", source);
  add("frames", order.frames ? std::to_string(*order.frames) : "");
  // A clip's directions are bought one by one, so one more leaves the others good.
  add("directions", order.kind == OrderKind::character ? std::to_string(order.directions.size()) : "");
  add("skeleton", order.skeleton);
  add("template", order.motion == "" ? "false" : order.motion.value_or(""));
  add("anim", order.anim);
  return fmt::format("{:016x}", digest.low);
}

/// What a candidate's path has in common with that of a copy that was fitted to the manifest.
std::string without_fitting(const std::string& path) { return path.substr(0, path.find('.', path.rfind('/') + 1)); }

}  // namespace

std::vector<std::string> Order::facings() const {
  if (entry->kind != OrderKind::clip || entry->directions.empty()) return {""};
  std::vector<std::string> names;
  names.reserve(entry->directions.size());
  for (const int facing : entry->directions) names.emplace_back(compass::names[facing]);
  return names;
}

Result<OrderBook> OrderBook::open(const Path& path, Purpose purpose) {
  OrderBook book;
  Result<project::Project> project = project::Project::open(path, *book.inputs_);
  if (!project) return fail(project.error());
  book.project_ = std::move(*project);
  if (const Result<void> loaded = book.load(purpose); !loaded) return fail(book.folder().locate(loaded.error()));
  return book;
}

Result<void> OrderBook::load(Purpose purpose) {
  const std::string name(ledger_name);
  if (purpose == Purpose::buying && (!manifest().orders.empty() || folder().has(name))) {
    Result<os::FolderHold> claim = claim_buying(folder());
    if (!claim) return fail(claim.error());
    claim_ = std::make_shared<os::FolderHold>(std::move(*claim));
  }
  if (folder().has(name)) {
    Result<Ledger> ledger = folder().read(name, ledger_limit).and_then([](const Bytes& text) {
      return parse_ledger(codec::as_text(text));
    });
    if (!ledger) return fail(ledger.error());
    ledger_ = std::move(*ledger);
  }

  note_files_in_use();

  // A reference counts by its pixels, so that compressing the file again buys nothing.
  std::map<std::string, std::string> references = {{"", ""}};
  orders_.reserve(manifest().orders.size());
  for (const OrderEntry& entry : manifest().orders) {
    if (!references.contains(entry.reference)) {
      const Result<Image> picture = folder().read(entry.reference, project::image_limit).and_then(decode_image);
      if (!picture) return fail_in(entry.reference, picture.error());
      references[entry.reference] = std::to_string(pixel_hash(*picture));
    }
    Order& order = orders_.emplace_back(Order{&entry, find(entry.from)});
    std::string source;
    if (order.parent != nullptr) {
      const std::optional<Acceptance>& chosen = history(entry.from).accepted;
      order.waiting = !chosen || order.parent->stale;
      source = chosen ? fmt::format("{}@{}.{}", entry.from, chosen->take, chosen->pick) : entry.from;
    }
    order.fingerprint = fingerprint_of(entry, references[entry.reference], source);
    const std::optional<Acceptance>& accepted = history(entry.key).accepted;
    order.stale = accepted && (order.waiting || accepted->fingerprint != order.fingerprint);
    by_key_[entry.key] = &order;
  }
  return {};
}

void OrderBook::note_files_in_use() {
  const auto note = [&](const std::string& path) { in_use_.insert(without_fitting(path)); };
  for (const SpriteEntry& sprite : manifest().sprites) {
    for (const NamedFile& image : sprite.images()) note(image.path);
  }
  for (const SpeciesEntry& species : manifest().species) {
    note(species.file);
    note(species.decals_file);
  }
}

bool OrderBook::uses(const std::string& path) const { return in_use_.contains(without_fitting(path)); }

const History& OrderBook::history(const std::string& key) const {
  static const History none;
  const auto found = ledger_.find(key);
  return found == ledger_.end() ? none : found->second;
}

const Part* OrderBook::part(const PartId& id) const {
  const auto& takes = history(id.key).takes;
  const auto take = takes.find(id.take);
  return take != takes.end() && take->second.parts.contains(id.facing) ? &take->second.parts.at(id.facing) : nullptr;
}

const Order* OrderBook::find(const std::string& key) const {
  const auto found = by_key_.find(key);
  return found == by_key_.end() ? nullptr : found->second;
}

Diagnostic OrderBook::about(const std::string& key, std::string_view cause, std::string mend) const {
  Diagnostic message{.file = std::string(ledger_name),
                     .cause = fmt::format("order {}: {}", in_quotes(key), cause),
                     .mend = std::move(mend)};
  if (const Order* order = find(key)) {
    message.file = manifest().file;
    message.line = order->entry->place.line;
    message.field = order->entry->place.field;
  }
  return folder().locate(std::move(message));
}

}  // namespace kiln::generate
