#pragma once

#include <gmock/gmock.h>

#include "codec/bytes.h"
#include "import/archives.h"
#include "import/import.h"
#include "project/read_project.h"
#include "spritekiln/codec.h"
#include "support/files.h"
#include "support/pictures.h"

namespace kiln::test {

/// Imports into `game`, in a folder of its own, to which every path here is relative.
class ImportTest : public testing::Test {
 protected:
  void put(const std::string& path, const Bytes& bytes) const { write_bytes(temp / path, bytes); }
  void put(const std::string& path, int number) const { put(path, encode_png(figure(number))); }
  void put(const std::string& folder, const Files& files) const {
    for (const auto& [name, bytes] : files) put(std::filesystem::path(folder) / name, bytes);
  }

  importer::ImportSummary import(const std::string& input, importer::ImportJob job = {}) {
    const auto summary = attempt(input, std::move(job));
    if (!summary) ADD_FAILURE() << summary.error().front().message();
    return summary.value_or(importer::ImportSummary());
  }

  /// The errors of an import that must fail, and must write nothing.
  std::string refusal(const std::string& input) {
    const Files before = all_files();
    const auto summary = attempt(input, {});
    EXPECT_EQ(all_files(), before);
    return summary ? "accepted" : joined(summary.error());
  }

  [[nodiscard]] Baked baked() const {
    Result<Baked> made = project::read_baked(temp / "game", {});
    if (!made) throw std::runtime_error(made.error().message());
    return std::move(*made);
  }

  [[nodiscard]] std::string manifest() const {
    return std::string(codec::as_text(read_bytes(temp / "game/manifest.json")));
  }

  void edit_manifest(const std::string& from, const std::string& to) const {
    std::string text = manifest();
    put("game/manifest.json", bytes_of(text.replace(text.find(from), from.size(), to)));
  }

  [[nodiscard]] Files all_files() const {
    Files files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(temp.path())) {
      if (entry.is_regular_file()) files[entry.path()] = read_bytes(entry.path());
    }
    return files;
  }

  TempDir temp;
  std::string warnings;  ///< Of the last import.

 private:
  static std::string joined(const std::vector<Diagnostic>& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) text += diagnostic.message() + '\n';
    return text;
  }

  tl::expected<importer::ImportSummary, std::vector<Diagnostic>> attempt(const std::string& input,
                                                                         importer::ImportJob job) {
    job.inputs = {temp / input};
    job.project = temp / "game";
    std::vector<Diagnostic> found;
    auto summary = importer::import_art(job, serial_for, found);
    warnings = joined(found);
    return summary;
  }
};

/// Whether a frame of an animation has every pixel of `figure(number)`, standing where all the figures do.
inline testing::AssertionResult shows(const Atlas& atlas, const std::string& key, const std::string& animation,
                                      int heading, int step, int number) {
  const Sprite* sprite = atlas.find(key);
  const Animation* playing = sprite == nullptr ? nullptr : sprite->animation(animation);
  if (playing == nullptr) return testing::AssertionFailure() << "there is no " << animation << " for " << key;
  const Cell& cell = sprite->cell(0, heading, playing->frames.at(step));
  const Image wanted = figure(number);
  if (Image(atlas.pixels(cell)) != Image(wanted.crop(content_bounds(wanted)))) {
    return testing::AssertionFailure() << testing::PrintToString(Image(atlas.pixels(cell)));
  }
  if (cell.offset == sprite->cells.front().offset) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "it has moved";
}

}  // namespace kiln::test
