#include "generate/candidate_files.h"

#include <fmt/core.h>

#include "bake/entry_animations.h"
#include "check/check.h"
#include "clean/clean.h"
#include "codec/bytes.h"
#include "core/fail.h"
#include "core/file_name.h"
#include "generate/durable.h"
#include "generate/json_values.h"

namespace kiln::generate {
namespace {

using check::Finding;
using check::Findings;
using check::Rule;
using check::Severity;

/// Most keys have dots, which `file_name_for` would trade for a hash.
std::string folder_name(const std::string& key) {
  constexpr std::size_t longest = 100;
  bool plain = key.size() <= longest;
  for (std::size_t start = 0; plain && start <= key.size();) {
    const std::string word = key.substr(start, key.find('.', start) - start);
    plain = !word.empty() && file_name_for(word, "") == word;
    start += word.size() + 1;
  }
  return plain ? key : file_name_for(key, "");
}

/// All the take's files in one candidate. It has no views if a part is missing.
Candidate gather(const Take& take, std::span<const std::string> facings) {
  Candidate whole{.terms = take.terms()};
  for (const std::string& facing : facings) {
    const auto found = take.parts.find(facing);
    if (found == take.parts.end() || found->second.step != Step::delivered) return {};
    const Part& part = found->second;
    whole.usd += part.cost.usd.value_or(part.terms.estimate);
    whole.usd_is_estimate = whole.usd_is_estimate || !part.cost.usd;
    for (const std::string& file : part.files) {
      const bool is_rotation = whole.terms.kind == OrderKind::character;
      whole.views.push_back({is_rotation ? std::filesystem::path(file).stem().string() : facing, file});
    }
  }
  return whole;
}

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

Findings judge(const project::Folder& folder, const Candidate& candidate) {
  const Terms& terms = candidate.terms;
  Findings findings;
  std::optional<std::size_t> first_count;
  for (const View& view : candidate.views) {
    Findings found;
    const Result<std::vector<Image>> frames = clean_view(folder, terms, view);
    if (!frames) {
      found.push_back({Rule::empty_frame, Severity::error, {}, frames.error().cause, "order it again"});
    } else if (terms.kind != OrderKind::scene && terms.kind != OrderKind::scars) {
      found = check::check_clip(*frames, clip_kind(terms));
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
  Digest digest;
  for (const View& view : candidate.views) {
    for (const std::string& file : files_of(folder, view))
      digest = digest.with(file).with(BytesView(folder.read(file, project::image_limit).value_or(Bytes())));
  }
  return digest.hex();
}

std::string note_of(const Candidate& candidate, const Findings& findings, const std::string& digest) {
  std::vector<std::string> items;
  for (const Finding& each : findings) {
    JsonObject item;
    item.text("rule", each.rule_name()).flag("error", each.severity == Severity::error).text("file", each.file);
    items.push_back(item.number("frame", each.frame).text("measured", each.measured).text("mend", each.mend).str());
  }
  const Terms& terms = candidate.terms;
  JsonObject note;
  note.text("id", candidate.id).text("provider", name_of(terms.provider)).text("model", terms.model);
  note.text("prompt", terms.prompt).number(candidate.usd_is_estimate ? "estimate" : "usd", candidate.usd);
  return note.text("checked", digest).list("findings", items).str() + '\n';
}

std::optional<Findings> read_note(BytesView text, const std::string& digest) {
  Result<JsonDocument> document = parse_json(codec::as_text(text), "");
  const Loose note = root_of(document);
  if (note["checked"].text() != digest) return std::nullopt;
  Findings findings;
  for (const Loose item : note["findings"].children()) {
    const auto* rule = std::ranges::find(check::rule_names, item["rule"].text());
    if (rule == check::rule_names.end()) return std::nullopt;
    findings.push_back({.rule = static_cast<Rule>(rule - check::rule_names.begin()),
                        .severity = item["error"].is_true() ? Severity::error : Severity::warning,
                        .frame = std::optional<int>(item["frame"].number()),
                        .measured = std::string(item["measured"].text()),
                        .mend = std::string(item["mend"].text()),
                        .file = std::string(item["file"].text())});
  }
  return findings;
}

}  // namespace

std::string take_folder(const std::string& key, int take) {
  return fmt::format("{}/{}/{}", candidates_folder, folder_name(key), take);
}

std::vector<Candidate> candidates_of(const OrderBook& book, const std::string& key) {
  const History& history = book.history(key);
  const Order* order = book.find(key);
  std::vector<Candidate> candidates;
  for (auto each = history.takes.rbegin(); each != history.takes.rend(); ++each) {
    const auto& [number, take] = *each;
    const bool is_chosen = history.accepted && history.accepted->take == number;
    const bool fits =
        order != nullptr && (take.terms().fingerprint == order->fingerprint || (is_chosen && !order->stale));
    std::vector<std::string> facings;
    facings.reserve(take.parts.size());
    for (const auto& [facing, part] : take.parts) facings.push_back(facing);
    const bool by_facing = !facings.front().empty() && fits && !order->facings().front().empty();
    const Candidate whole = gather(take, by_facing ? order->facings() : facings);
    const bool is_choice = whole.views.size() > 1 && whole.views.front().facing.empty();
    for (std::size_t at = 0; at < (is_choice ? whole.views.size() : !whole.views.empty()); ++at) {
      Candidate& one = candidates.emplace_back(whole);
      one.key = key;
      one.take = number;
      one.id = fmt::format("{}@{}", key, number);
      one.outdated = !fits || order->waiting;
      if (is_choice) {
        one.pick = static_cast<int>(at) + 1;
        one.id += fmt::format(".{}", one.pick);
        one.views = {whole.views[at]};
      }
      if (take.rejected.contains(one.pick)) one.verdict = Verdict::rejected;
      if (is_chosen && history.accepted->pick == one.pick && !history.accepted->outgrown)
        one.verdict = Verdict::accepted;
    }
  }
  return candidates;
}

Result<Artwork> load_view(const project::Folder& folder, const View& view) {
  const auto read = [&](const std::string& file) { return folder.read(file, project::image_limit); };
  const Result<std::vector<std::string>> files = folder.list(view.path);
  Result<Artwork> artwork = files ? folder_artwork(*files, read) : read(view.path).and_then(decode_artwork);
  if (!artwork) return fail_in(view.path, artwork.error());
  return artwork;
}

bool is_strip(const Terms& terms) {
  return terms.kind == OrderKind::sheet || terms.kind == OrderKind::scars ||
         (terms.kind == OrderKind::clip && terms.provider != Service::pixellab);
}

Result<std::vector<Image>> clean_view(const project::Folder& folder, const Terms& terms, const View& view) {
  Result<Artwork> artwork = load_view(folder, view);
  if (!artwork) return fail(artwork.error());
  CleanOptions options;
  if (artwork->clip.frames.size() == 1) options.frames = is_strip(terms) ? std::max(1, terms.frames) : 1;
  if (terms.kind == OrderKind::scene) options.strip_background = false;
  if (terms.kind == OrderKind::scars) options.stabilize = options.freeze = false;
  Result<Cleaned> cleaned = read_artwork(std::move(*artwork), options).and_then([&](cleaning::Reading reading) {
    return cleaning::finish(std::move(reading), options);
  });
  if (!cleaned) return fail_in(view.path, cleaned.error());
  return std::move(cleaned->frames);
}

Findings findings_of(const project::Folder& folder, const Candidate& candidate) {
  const std::string path = take_folder(candidate.key, candidate.take) +
                           (candidate.pick > 0 ? fmt::format("/about-{}.json", candidate.pick) : "/about.json");
  const std::string digest = digest_of(folder, candidate);
  std::optional<Findings> findings = read_note(folder.read(path, project::manifest_limit).value_or(Bytes()), digest);
  if (!findings) {
    findings = judge(folder, candidate);
    // The ledger has all that the note has, so a project that cannot be written loses only time.
    if (folder.has(candidate.views.front().path) && folder.check_inside(path))
      std::ignore = project::write_file({folder.root() / path, bytes_of(note_of(candidate, *findings, digest))}, {});
  }
  for (Finding& finding : *findings) {
    finding.key = candidate.id;
    finding.animation = candidate.terms.anim;
  }
  return *findings;
}

}  // namespace kiln::generate
