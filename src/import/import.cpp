#include "import/import.h"

#include <fmt/core.h>

#include <deque>

#include "codec/bytes.h"
#include "core/fail.h"
#include "import/import_entries.h"
#include "import/zip_archive.h"
#include "manifest/json.h"
#include "project/folder.h"

namespace kiln::importer {
namespace {

using Faults = std::vector<Diagnostic>;

Path origin_of(const ImportSource& source, const ImportClip& clip) {
  const Path file = source.root / clip.files.front();
  return clip.is_folder ? file.parent_path() : file;
}

/// Decides everything before it writes anything.
class Importer {
 public:
  Importer(const Path& folder, Path root, const ManifestData& manifest, project::ManifestEdit& edit,
           const std::string& line_end, Faults& warnings)
      : folder_(folder), root_(std::move(root)), entries_(manifest, edit, line_end), warnings_(warnings) {
    summary_.manifest = folder / edit.path().filename();
    if (Result<project::Folder> opened = project::Folder::open(root_, inputs_)) existing_ = std::move(*opened);
  }

  /// `source` must outlive this object.
  void plan(const ImportSource& source, Faults& faults) {
    bytes_ = 0;
    files_ = 0;
    for (const ImportSprite& sprite : source.sprites) {
      const Result<void> planned = plan(source, sprite);
      if (!planned) faults.push_back(planned.error());
      if (is_past_limits(source)) return;
    }
  }

  Result<void> copy_files() const {
    for (const auto& [source, copy] : copies_) {
      Result<Bytes> bytes = source->tree.read(copy.from);
      if (!bytes) return fail(source->locate(bytes.error()));
      if (auto written = project::write_file({folder_ / copy.to, std::move(*bytes)}, inputs_); !written) return written;
    }
    return {};
  }

  [[nodiscard]] const ImportSummary& summary() const { return summary_; }

 private:
  /// Metadata may name one file any number of times, so an archive's own size does not bound its copies.
  [[nodiscard]] bool is_past_limits(const ImportSource& source) const {
    return !project::is_folder(source.root / ".") && (bytes_ > archive_limit.bytes || files_ > archive_entries);
  }

  Result<void> claim_key(const ImportSprite& sprite, const Path& origin) {
    const auto has_bad_name = [](const ImportClip& clip) { return !is_utf8(clip.animation); };
    if (!is_utf8(sprite.key) || std::ranges::any_of(sprite.clips, has_bad_name)) {
      return fail(
          {.file = origin, .cause = "its name is not UTF-8, so a manifest cannot hold it", .mend = "rename it"});
    }
    const auto [rival, fresh] = origins_.try_emplace(sprite.key, origin);
    if (fresh) return {};
    return fail(
        {.file = origin,
         .cause = fmt::format("both this and {} would get the key {}", rival->second.string(), in_quotes(sprite.key)),
         .mend = "rename one, or import it by itself with --key"});
  }

  Result<void> check_place(const PlacedClip& placed, const Path& origin) {
    const std::string mend = "choose another key with --key";
    const Path path = folder_ / placed.path;
    if (placed.state == PlacedClip::State::different) {
      return fail({.file = origin,
                   .cause = fmt::format("it would be copied to {}, where there is something else", path.string()),
                   .mend = "move that away, or " + mend});
    }
    if (const Path parent = Path(placed.path).parent_path();
        !placed.clip->is_folder && !placed.copies.empty() && entries_.names(parent)) {
      return fail({.file = origin,
                   .cause = fmt::format("it would be copied among the frames in {}", (folder_ / parent).string()),
                   .mend = mend});
    }
    if (const Result<void> inside = existing_ ? existing_->check_inside(placed.path) : Result<void>(); !inside) {
      return fail({.file = path, .cause = inside.error().cause, .mend = "make it a real folder"});
    }
    return claims_.claim(path, origin, "rename one");
  }

  Result<void> plan(const ImportSource& source, const ImportSprite& sprite) {
    const Path origin = origin_of(source, sprite.clips.front());
    if (Result<void> claimed = claim_key(sprite, origin); !claimed) return claimed;
    std::vector<PlacedClip> clips;
    for (const ImportClip& clip : sprite.clips) {
      Result<PlacedClip> placed = place_clip(source, sprite.key, clip, root_);
      if (!placed) return fail(placed.error());
      bytes_ += placed->bytes;
      files_ += std::ssize(clip.files);
      if (is_past_limits(source)) {
        return fail({.file = source.root,
                     .cause = "its copies would be past the limit of 200,000 files or 1,024 MiB for an archive",
                     .mend = "unpack the files that you want, and name their folder"});
      }
      clips.push_back(std::move(*placed));
    }
    const std::size_t earlier = warnings_.size();
    const EntryWriter::Written written = entries_.write(sprite, clips, warnings_);
    for (Diagnostic& warning : std::span(warnings_).subspan(earlier)) {
      warning.file = clips.size() == 1 ? origin : source.root;
    }
    for (const PlacedClip* placed : written.clips) {
      if (Result<void> free = check_place(*placed, origin_of(source, *placed->clip)); !free) return free;
      for (const PlacedClip::Copy& copy : placed->copies) {
        copies_.emplace_back(&source, copy);
        summary_.files.push_back(folder_ / copy.to);
      }
    }
    using Change = EntryWriter::Written::Change;
    (written.change == Change::added      ? summary_.added
     : written.change == Change::extended ? summary_.extended
                                          : summary_.unchanged)
        .push_back(written.key);
    return {};
  }

  Path folder_;  // as the user wrote it
  Path root_;
  project::InputFiles inputs_;
  std::optional<project::Folder> existing_;
  EntryWriter entries_;
  Faults& warnings_;
  std::map<std::string, Path> origins_;  // by key
  project::NameClaims claims_;
  std::int64_t bytes_ = 0;  // of the source at hand, as is the next
  std::int64_t files_ = 0;
  std::vector<std::pair<const ImportSource*, PlacedClip::Copy>> copies_;
  ImportSummary summary_;
};

}  // namespace

tl::expected<ImportSummary, Faults> import_art(const ImportJob& job, const ParallelFor& parallel_for,
                                               Faults& warnings) {
  const auto stop = [](Diagnostic error) { return tl::unexpected(Faults{std::move(error)}); };
  Result<project::ManifestEdit> edit = project::ManifestEdit::open(job.project);
  if (!edit) return stop(edit.error());
  const Bytes bytes = project::read_file(edit->path(), project::manifest_limit).value_or(Bytes{'{', '}'});
  const std::string_view text = codec::as_text(bytes);
  const Result<Manifest> manifest = parse_manifest(text, edit->path());
  if (!manifest) return stop(manifest.error());
  if (manifest->data().steel_tide) {
    return stop({.file = edit->path(),
                 .cause = "this is a Steel Tide mod, whose game would not read what is imported",
                 .mend = "choose another project with --into"});
  }
  const Path folder = edit->path().parent_path() == "." ? "" : edit->path().parent_path();
  const os::Answer<Path> root = os::weakly_canonical(os::absolute(edit->path()).parent_path());
  if (!root) return stop(project::fail_on_disk(folder, "open", root.error()).value());

  Importer importer(folder, *root, manifest->data(), *edit, text.find("\r\n") == text.npos ? "\n" : "\r\n", warnings);
  std::deque<ImportSource> sources;
  Faults faults;
  for (const Path& input : std::span(job.inputs).first(are_one_character(job) ? 1 : job.inputs.size())) {
    auto source = read_source(input, *root, job, parallel_for, warnings);
    if (source) {
      importer.plan(sources.emplace_back(std::move(*source)), faults);
    } else {
      faults.insert(faults.end(), source.error().begin(), source.error().end());
    }
  }
  if (!faults.empty()) return tl::unexpected(std::move(faults));
  const ImportSummary& summary = importer.summary();
  if (job.dry_run || (summary.added.empty() && summary.extended.empty())) return summary;
  const Result<void> written = importer.copy_files().and_then([&] { return edit->save(); });
  if (!written) return stop(written.error());
  return summary;
}

}  // namespace kiln::importer
