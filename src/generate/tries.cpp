#include "generate/tries.h"

#include <fmt/core.h>

#include <utility>

#include "generate/candidate_files.h"
#include "generate/plan.h"
#include "generate/prompts.h"

namespace kiln::generate {
namespace {

using check::Rule;

/// Other warnings are for the user to weigh, or to mend at no cost.
bool is_worth_a_try(const check::Finding& finding, const Terms& terms) {
  const bool miscounted = finding.rule == Rule::missing_frame && is_strip(terms);
  return finding.severity == check::Severity::error || finding.rule == Rule::cut_off || miscounted;
}

/// The current take and the tries before it, newest first. None once the user has given a verdict on any of them.
std::vector<int> open_takes(const OrderBook& book, const Order& order) {
  const History& history = book.history(order.entry->key);
  std::vector<int> numbers;
  for (int number = order.waiting ? 0 : current_take(book, order).value_or(0); history.takes.contains(number);) {
    const Take& take = history.takes.at(number);
    if (!take.rejected.empty() || (history.accepted && history.accepted->take == number)) return {};
    int before = 0;
    for (const auto& [facing, part] : take.parts) {
      if (!part.carried && part.terms.redoes < number) before = std::max(before, part.terms.redoes);
    }
    numbers.push_back(std::exchange(number, before));
  }
  return numbers;
}

std::vector<Fault> faults_in(const Candidate& candidate, const Take& take) {
  std::vector<Fault> faults;
  for (const check::Finding& finding : candidate.findings) {
    if (!is_worth_a_try(finding, candidate.terms)) continue;
    const auto view = std::ranges::find(candidate.views, finding.file, &View::path);
    const auto part = view != candidate.views.end() && take.parts.contains(view->facing) ? take.parts.find(view->facing)
                                                                                         : take.parts.begin();
    if (std::ranges::count(faults, part->first, &Fault::facing) > 0) continue;
    faults.push_back({part->first, finding.rule, fmt::format("{}: {}", finding.rule_name(), finding.measured),
                      part->second.terms.attempt});
  }
  return faults;
}

}  // namespace

std::vector<Fault> faults_of(const OrderBook& book, const Order& order, Notes notes) {
  const std::vector<int> open = open_takes(book, order);
  if (open.empty()) return {};
  const Take& take = book.history(order.entry->key).takes.at(open.front());
  std::vector<Fault> faults;
  for (const std::string& facing : order.facings()) {
    const Part* part = book.part({order.entry->key, open.front(), facing});
    if (part == nullptr || (part->step != Step::delivered && part->step != Step::lost)) return {};
    if (part->step == Step::lost) faults.push_back({facing, Rule::missing_frame, part->reason, part->terms.attempt});
  }
  // One sound picture is enough of a choice.
  for (Candidate& each : candidates_of(book, order.entry->key)) {
    if (each.take != open.front()) continue;
    if (each.verdict == Verdict::accepted) return {};
    judge(book, each, notes);
    faults = faults_in(each, take);
    if (faults.empty()) break;
  }
  return faults;
}

std::string remedy_for(const Fault& fault, const OrderEntry& order) {
  switch (fault.rule) {
    case Rule::death_ends_standing:
      return "In the last frames the body is lying flat on the ground, and it never gets up again";
    case Rule::missing_frame:
    case Rule::empty_frame:
      return frame_count(order) == 1
                 ? ""
                 : fmt::format("Count them: {} in all, each one whole, and no more or fewer", frame_count(order));
    case Rule::cut_off:
      return "Draw it smaller, so that every part is inside the picture with a wide margin all round";
    case Rule::loop_seam:
      return "The last frame leads smoothly back into the first";
    case Rule::jitter:
    case Rule::size_pop:
      return "The body has the same size and the same place in every frame";
    case Rule::leftover_background:
      return "There is no panel, box or pattern behind the subject";
    default:
      return {};
  }
}

double spent_on_tries(const OrderBook& book, const Order& order) {
  double spent = 0;
  for (const int number : open_takes(book, order)) {
    for (const auto& [facing, part] : book.history(order.entry->key).takes.at(number).parts) {
      if (!part.carried) spent += part.cost.usd.value_or(is_void(part.step) ? 0 : part.terms.estimate);
    }
  }
  return spent;
}

}  // namespace kiln::generate
