#include "generate/review.h"

#include <fmt/core.h>

#include "core/fail.h"
#include "generate/candidate_files.h"
#include "generate/draft.h"
#include "generate/durable.h"
#include "generate/judging.h"
#include "generate/wiring.h"
#include "manifest/json.h"

namespace kiln::generate {
namespace {

constexpr const char* see_the_list = "`spritekiln review` lists the candidates";

Result<Candidate> find_candidate(const OrderBook& book, const std::string& id) {
  for (Candidate& each : candidates_of(book, id.substr(0, id.rfind('@')))) {
    if (each.id == id) return std::move(each);
  }
  std::vector<Candidate> all = candidates_of(book, id);
  if (all.empty()) return fail(fmt::format("no candidate is named {}", in_quotes(id)), see_the_list);
  if (all.size() == 1) return all.front();
  const std::string newest = all.front().id;
  std::erase_if(all, [](const Candidate& each) { return each.verdict != Verdict::pending; });
  if (all.size() == 1) return all.front();
  return fail(fmt::format("{} has {} pending candidates", in_quotes(id), all.size()),
              fmt::format("name one, such as {}", in_quotes(newest)));
}

auto fail_as_gone(const std::string& key) {
  return fail(fmt::format("the manifest no longer has the order {}", in_quotes(key)),
              "put it back, or name the file in the manifest yourself");
}

Result<project::ManifestEdit> edit_of(const OrderBook& book) {
  return project::ManifestEdit::open(book.folder().root() / book.project().manifest_name());
}

Result<void> wire_all(const OrderBook& book, std::vector<Candidate>& candidates, std::vector<Record>& records) {
  for (const Candidate& each : candidates) {
    if (book.find(each.key) == nullptr) return fail_as_gone(each.key);
  }
  // A parent goes in before its clips and scars.
  std::ranges::stable_sort(candidates, {}, [&](const Candidate& each) { return book.find(each.key); });
  const auto twin = std::ranges::adjacent_find(candidates, {}, &Candidate::key);
  if (twin != candidates.end())
    return fail(fmt::format("{} is named twice", in_quotes(twin->key)), "accept one of them");
  Result<project::ManifestEdit> edit = edit_of(book);
  if (!edit) return fail(edit.error());
  for (const Candidate& each : candidates) {
    const Order& order = *book.find(each.key);
    const std::optional<Acceptance>& last = book.history(each.key).accepted;
    const bool is_last = last && last->take == each.take && last->pick == each.pick && !last->outgrown;
    if (each.verdict == Verdict::accepted && is_last && !order.stale) continue;
    // One that is in use already keeps what the user has said of it since.
    if (each.verdict != Verdict::accepted) {
      Result<FittedFiles> fitted = wire(book, order, each, *edit);
      Result<void> written =
          fitted.and_then([&](FittedFiles& files) { return write_durably(book.folder(), std::move(files)); });
      if (!written) return written;
    }
    records.push_back({.step = Step::accepted,
                       .id = {each.key, each.take},
                       .terms = {.fingerprint = order.fingerprint},
                       .pick = each.pick});
  }
  return edit->save();
}

Result<void> mark_rejected(const OrderBook& /*book*/, std::vector<Candidate>& candidates,
                           std::vector<Record>& records) {
  for (const Candidate& each : candidates) {
    if (each.verdict == Verdict::accepted)
      return fail(fmt::format("the manifest uses {}", in_quotes(each.id)), "accept another in its place first");
    if (each.verdict == Verdict::rejected) continue;
    records.push_back({.step = Step::rejected, .id = {each.key, each.take}, .pick = each.pick});
  }
  return {};
}

/// `act` does the deed and says what to record of it.
Result<std::vector<std::string>> decide(const Path& project, std::span<const std::string> ids,
                                        decltype(&wire_all) act) {
  const Result<OrderBook> book = OrderBook::open(project);
  if (!book) return fail(book.error());
  std::vector<Candidate> candidates;
  std::vector<std::string> whole_ids;
  for (const std::string& id : ids) {
    Result<Candidate> candidate = find_candidate(*book, id);
    if (!candidate) return fail(candidate.error());
    whole_ids.push_back(candidate->id);
    candidates.push_back(std::move(*candidate));
  }
  std::vector<Record> records;
  Result<void> done = ids.empty() ? Result<void>() : act(*book, candidates, records);
  for (const Record& record : records) done = done.and_then([&] { return append_to_ledger(book->folder(), record); });
  if (!done) return fail(book->folder().locate(done.error()));
  return whole_ids;
}

}  // namespace

Result<std::vector<OrderReview>> list_candidates(const Path& project, const ParallelFor& parallel_for) {
  const Result<OrderBook> book = OrderBook::open(project);
  if (!book) return fail(book.error());
  std::vector<OrderReview> orders;
  for (const Order& order : book->orders()) {
    std::vector<Candidate> candidates = candidates_of(*book, order.entry->key);
    if (candidates.empty()) continue;
    const OrderEntry& entry = *order.entry;
    orders.push_back({entry.key, order.stale, wired_views(book->manifest(), entry),
                      entry.kind == OrderKind::scars ? "" : entry.sprite, entry.anim, std::move(candidates)});
  }
  for (const auto& [key, history] : book->ledger()) {
    if (book->find(key) == nullptr) orders.push_back({.key = key, .candidates = candidates_of(*book, key)});
  }
  parallel_for(orders.size(), [&](std::size_t at) {
    std::vector<Candidate>& candidates = orders[at].candidates;
    // Rejected files are the user's to delete.
    std::erase_if(candidates, [&](const Candidate& each) {
      return each.verdict == Verdict::rejected && !book->folder().has(each.views.front().path);
    });
    for (Candidate& each : candidates) judge(*book, each);
    rank(candidates);
  });
  std::erase_if(orders, [](const OrderReview& order) { return order.candidates.empty(); });
  return orders;
}

Result<std::vector<Image>> cleaned_frames(const Path& project, const std::string& id, std::size_t view) {
  const Result<OrderBook> book = OrderBook::open(project);
  if (!book) return fail(book.error());
  const Result<Candidate> candidate = find_candidate(*book, id);
  if (!candidate) return fail(candidate.error());
  if (view >= candidate->views.size()) return fail(fmt::format("{} has no view {}", in_quotes(id), view), see_the_list);
  return clean_view(book->folder(), candidate->terms, candidate->views[view]).map([](Cleaned cleaned) {
    return std::move(cleaned.frames);
  });
}

Result<Atlas> bake_candidate(const Path& project, const std::string& id, const Store& store) {
  const Result<OrderBook> book = OrderBook::open(project);
  const Result<Candidate> candidate =
      book.and_then([&](const OrderBook& opened) { return find_candidate(opened, id); });
  if (!candidate) return fail(candidate.error());
  const Order* order = book->find(candidate->key);
  if (order == nullptr) return fail_as_gone(candidate->key);
  Result<project::ManifestEdit> edit = edit_of(*book);
  const Result<FittedFiles> fitted = edit.and_then([&](project::ManifestEdit& manifest) {
    return candidate->verdict == Verdict::accepted ? FittedFiles() : wire(*book, *order, *candidate, manifest);
  });
  if (!fitted) return fail(fitted.error());
  return bake_draft(*book, edit->text(), *fitted, order->entry->sprite, store);
}

Result<std::vector<std::string>> accept(const Path& project, std::span<const std::string> ids) {
  return decide(project, ids, wire_all);
}

Result<std::vector<std::string>> reject(const Path& project, std::span<const std::string> ids) {
  return decide(project, ids, mark_rejected);
}

std::vector<std::string> clear_choices(std::span<const OrderReview> orders) {
  std::vector<std::string> ids;
  for (const OrderReview& order : orders) {
    const Candidate& newest = order.candidates.front();
    const bool faulty = std::ranges::count(newest.findings, check::Severity::error, &check::Finding::severity) > 0;
    if (newest.displaced && !order.current.empty()) continue;
    if (newest.verdict == Verdict::pending && newest.pick == 0 && !newest.outdated && !faulty) ids.push_back(newest.id);
  }
  return ids;
}

}  // namespace kiln::generate
