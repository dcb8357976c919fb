#include "generate/judging.h"

#include <fmt/format.h>

#include <cmath>

#include "bake/entry_animations.h"
#include "bake/sheet_parts.h"
#include "check/check.h"
#include "codec/bytes.h"
#include "generate/candidate_files.h"
#include "generate/durable.h"
#include "generate/loose.h"
#include "manifest/json_writer.h"
#include "shape/matching.h"

namespace kiln::generate {
namespace {

using check::Finding;
using check::Findings;
using check::Rule;
using check::Severity;

check::ClipKind clip_kind(const Terms& terms) {
  if (terms.kind == OrderKind::portrait) return check::ClipKind::portrait;
  if (terms.kind != OrderKind::clip && terms.kind != OrderKind::sheet) return check::ClipKind::still;
  return says_death(terms.anim) ? check::ClipKind::death : check::ClipKind::loop;
}

/// Told how many frames there are, the cleaner finds that many whatever was drawn.
void check_drawn_count(const project::Folder& folder, const Terms& terms, const View& view, Findings& findings) {
  const auto reading = load_view(folder, view).and_then([](Artwork art) { return read_artwork(std::move(art), {}); });
  const int drawn = reading ? static_cast<int>(reading->figures.size()) : terms.frames;
  if (drawn == terms.frames) return;
  findings.push_back({Rule::missing_frame,
                      drawn < terms.frames ? Severity::error : Severity::warning,
                      {},
                      fmt::format("the sheet seems to hold {} of the {} drawings asked for", drawn, terms.frames),
                      "look at it, and order it again if so"});
}

void add_doubts(std::span<const Diagnostic> warnings, Findings& findings) {
  for (const Diagnostic& each : warnings) {
    if (each.rule.empty() || std::ranges::count(findings, each.rule, &Finding::rule_name) > 0) continue;
    findings.push_back(
        {check::rule_named(each.rule), Severity::warning, {}, each.cause, "look at it, and mend it or order it again"});
  }
}

/// The share of its paint that the picture it came from has too.
std::optional<double> likeness_of(const OrderBook& book, const Candidate& candidate) {
  const Result<Image> source = source_of(book, *book.find(candidate.key)->entry);
  const Result<Image> own = front_of(book.folder(), candidate);
  if (!source || !own) return std::nullopt;
  return std::round(50 * (cleaning::paint_likeness(*source, *own) + cleaning::color_likeness(*source, *own))) / 100;
}

Findings findings_in(const project::Folder& folder, const Candidate& candidate) {
  const Terms& terms = candidate.terms;
  Findings findings;
  std::optional<std::size_t> first_count;
  for (const View& view : candidate.views) {
    Findings found;
    const Result<Cleaned> cleaned = clean_view(folder, terms, view);
    const std::vector<Image>* frames = cleaned ? &cleaned->frames : nullptr;
    if (!cleaned) {
      found.push_back({Rule::empty_frame, Severity::error, {}, cleaned.error().cause, "order it again"});
    } else if (terms.kind != OrderKind::scene && terms.kind != OrderKind::scars) {
      found = check::check_clip(*frames, clip_kind(terms));
      add_doubts(cleaned->warnings, found);
      if (frames->size() != first_count.value_or(frames->size())) {
        found.push_back({Rule::missing_frame,
                         Severity::warning,
                         {},
                         fmt::format("it has {} frames facing {}, and {} facing {}", frames->size(), view.facing,
                                     *first_count, candidate.views.front().facing),
                         "accepting it drops frames from the longer"});
      }
      if (!first_count) first_count = frames->size();
    }
    if (is_strip(terms)) check_drawn_count(folder, terms, view, found);
    for (Finding& finding : found) {
      finding.file = view.path;
      findings.push_back(std::move(finding));
    }
  }
  return findings;
}

/// The picture, or each frame of the folder.
std::vector<std::string> files_of(const project::Folder& folder, const View& view) {
  return folder.list(view.path).value_or(std::vector{view.path});
}

std::string digest_of(const project::Folder& folder, const Candidate& candidate) {
  // The number changes with the rules, so that older notes are made again.
  Digest digest = Digest{}.with(2);
  for (const View& view : candidate.views) {
    for (const std::string& file : files_of(folder, view))
      digest = digest.with(file).with(BytesView(folder.read(file, project::image_limit).value_or(Bytes())));
  }
  return digest.hex();
}

std::string note_of(const Candidate& candidate, const std::string& digest) {
  JsonText items = JsonText::list();
  for (const Finding& each : candidate.findings) {
    JsonText item = JsonText::object();
    item.add("rule", each.rule_name())
        .add("error", each.severity == Severity::error)
        .add_unless_empty("file", each.file);
    items.push(item.add_if_set("frame", each.frame)
                   .add_unless_empty("measured", each.measured)
                   .add_unless_empty("mend", each.mend));
  }
  const Terms& terms = candidate.terms;
  JsonText note = JsonText::object();
  note.add("id", candidate.id).add("provider", name_of(terms.provider)).add_unless_empty("model", terms.model);
  note.add_unless_empty("prompt", terms.prompt)
      .add_if_set(candidate.usd_is_estimate ? "estimate" : "usd", candidate.usd);
  return note.add_unless_empty("checked", digest)
             .add_if_set("likeness", candidate.likeness)
             .add("findings", items)
             .text() +
         '\n';
}

bool read_note(BytesView text, const std::string& digest, Candidate& candidate) {
  Result<JsonDocument> document = parse_json(codec::as_text(text), "");
  const Loose note = root_of(document);
  if (note["checked"].text() != digest) return false;
  Findings findings;
  for (const Loose item : note["findings"].children()) {
    const auto* rule = std::ranges::find(check::rule_names, item["rule"].text());
    if (rule == check::rule_names.end()) return false;
    findings.push_back({.rule = static_cast<Rule>(rule - check::rule_names.begin()),
                        .severity = item["error"].is_true() ? Severity::error : Severity::warning,
                        .frame = std::optional<int>(item["frame"].number()),
                        .measured = std::string(item["measured"].text()),
                        .mend = std::string(item["mend"].text()),
                        .file = std::string(item["file"].text())});
  }
  candidate.findings = std::move(findings);
  candidate.likeness = note["likeness"].number();
  return true;
}

/// The rules that it breaks so gravely, each once.
std::vector<std::string_view> rules_of(const Candidate& candidate, Severity severity) {
  std::vector<std::string_view> rules;
  for (const Finding& each : candidate.findings) {
    if (each.severity == severity && std::ranges::count(rules, each.rule_name()) == 0)
      rules.push_back(each.rule_name());
  }
  return rules;
}

std::string reason_for(const Candidate& candidate) {
  std::vector<std::string> parts;
  if (candidate.verdict == Verdict::rejected) parts.emplace_back("rejected");
  if (candidate.outdated) parts.emplace_back("made for an older order");
  for (const auto& [severity, noun] : {std::pair{Severity::error, "error"}, {Severity::warning, "warning"}}) {
    const std::vector<std::string_view> rules = rules_of(candidate, severity);
    if (!rules.empty()) parts.push_back(fmt::format("{} ({})", counted(rules.size(), noun), fmt::join(rules, ", ")));
  }
  if (candidate.findings.empty()) parts.emplace_back("no fault found");
  if (candidate.likeness)
    parts.push_back(fmt::format("{:.0f}% like the picture that it came from", 100 * *candidate.likeness));
  return fmt::to_string(fmt::join(parts, "; "));
}

}  // namespace

void judge(const OrderBook& book, Candidate& candidate, Notes notes) {
  const project::Folder& folder = book.folder();
  const std::string path = take_folder(candidate.key, candidate.take) +
                           (candidate.pick > 0 ? fmt::format("/about-{}.json", candidate.pick) : "/about.json");
  const std::string digest = digest_of(folder, candidate);
  if (!read_note(folder.read(path, project::manifest_limit).value_or(Bytes()), digest, candidate)) {
    candidate.findings = findings_in(folder, candidate);
    // An outdated one may have come from another picture than its order's now.
    const bool comparable = !candidate.outdated && candidate.terms.kind != OrderKind::scars;
    if (comparable && !book.find(candidate.key)->entry->from.empty()) candidate.likeness = likeness_of(book, candidate);
    // The ledger has all that the note has, so a project that cannot be written loses only time.
    if (notes == Notes::leave && folder.has(candidate.views.front().path) && folder.check_inside(path))
      std::ignore = project::write_file({folder.root() / path, bytes_of(note_of(candidate, digest))}, {});
  }
  for (Finding& finding : candidate.findings) {
    finding.key = candidate.id;
    finding.animation = candidate.terms.anim;
  }
}

void rank(std::span<Candidate> candidates) {
  // A warning weighs as much as this share of likeness.
  constexpr double one_warning = 0.15;
  const auto demerit = [](const Candidate* each) {
    const auto count = [&](Severity severity) {
      return std::ranges::count(each->findings, severity, &Finding::severity);
    };
    return std::tuple{
        each->verdict == Verdict::rejected, each->outdated, count(Severity::error),
        one_warning * static_cast<double>(rules_of(*each, Severity::warning).size()) - each->likeness.value_or(0)};
  };
  std::vector<Candidate*> order(candidates.size());
  std::ranges::transform(candidates, order.begin(), [](Candidate& each) { return &each; });
  std::ranges::stable_sort(order, {}, demerit);
  for (int at = 0; at < std::ssize(order); ++at) {
    order[at]->rank = at + 1;
    order[at]->why = reason_for(*order[at]);
  }
}

}  // namespace kiln::generate
