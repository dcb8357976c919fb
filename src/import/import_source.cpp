#include "import/import_source.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "bake/artwork.h"
#include "core/ascii.h"
#include "core/fail.h"
#include "import/zip_archive.h"
#include "project/image_folder.h"
#include "project/open_project.h"
#include "project/videos.h"
#include "spritekiln/codec.h"

namespace kiln::importer {
namespace {

ImageFacts facts_of(const Clip& clip) {
  const auto is_blank = [](const Image& frame) { return content_bounds(frame).empty(); };
  return {clip.frames.size(), std::ranges::all_of(clip.frames, is_blank)};
}

using Faults = std::vector<Diagnostic>;

enum class InputKind : std::uint8_t { folder, image, archive };

InputKind kind_of_input(const Path& input) {
  if (project::is_folder(input)) return InputKind::folder;
  if (is_video_name(input.string())) return InputKind::image;
  return project::kind_of_name(input) == project::NameKind::other ? InputKind::archive : InputKind::image;
}

Path real_path(const Path& path) { return os::weakly_canonical(path).value_or(Path()); }

std::optional<std::string> prefix_within(const Path& path, const Path& folder) {
  if (!project::is_within(path, folder)) return std::nullopt;
  const Path relative = path.lexically_relative(folder);
  return relative == "." ? "" : (relative / "").string();
}

auto reader_in(const Path& folder) {
  return [folder](const std::string& name) {
    return project::read_file(folder / name, project::image_limit).map_error([&](Diagnostic error) {
      error.file = name;
      return error;
    });
  };
}

Result<ImportSource> open_source(const Path& input, const Path& project_root) {
  ImportSource source{.root = input};
  const InputKind kind = kind_of_input(input);
  if (kind == InputKind::folder) {
    Result<FileTree> tree = open_folder_tree(input);
    if (!tree) return fail(tree.error());
    source.tree = std::move(*tree);
    source.in_project = prefix_within(real_path(input), project_root);
    if (source.in_project == "") {
      const std::vector<std::string> listed = project::images_of_project(project_root);
      const std::set<std::string> art(listed.begin(), listed.end());
      std::erase_if(source.tree.paths, [&](const std::string& path) {
        return project::kind_of_name(path) == project::NameKind::image && !art.contains(path);
      });
    } else if (const auto project = prefix_within(project_root, real_path(input))) {
      std::erase_if(source.tree.paths, [&](const std::string& path) { return path.starts_with(*project); });
    }
  } else if (kind == InputKind::image) {
    source.root = input.parent_path();
    source.tree = {{input.filename()}, reader_in(source.root)};
    const Path real = real_path(input);
    if (real.filename() == input.filename()) source.in_project = prefix_within(real.parent_path(), project_root);
  } else {
    Result<FileTree> tree = project::read_file(input, archive_limit).and_then(open_zip);
    if (!tree) return fail_in(input, tree.error());
    source.tree = std::move(*tree);
  }
  return source;
}

/// The images of one folder that were named one by one, as a shell does for `hero-*.png`.
ImportSource open_named_images(const ImportJob& job, const Path& project_root) {
  ImportSource source{.root = job.inputs.front().parent_path()};
  for (const Path& input : job.inputs) source.tree.paths.push_back(input.filename());
  std::ranges::sort(source.tree.paths);
  source.tree.paths.erase(std::unique(source.tree.paths.begin(), source.tree.paths.end()), source.tree.paths.end());
  source.tree.read = reader_in(source.root);
  source.in_project = prefix_within(real_path(source.root / "."), project_root);
  return source;
}

/// Finds the sprites of one tree. Its diagnostics name the tree's paths.
class Finder {
 public:
  Finder(const Path& input, const FileTree& tree, const ImportJob& job, Faults& warnings)
      : tree_(tree), job_(job), warnings_(warnings), kind_(kind_of_input(input)), name_(job.key) {
    // With a slash after it, `..` and `art/` have their folder's name in the same place.
    if (name_.empty())
      name_ = kind_ == InputKind::folder ? (real_path(input) / "").parent_path().filename() : input.stem();
  }

  /// Adds to `faults`.
  std::vector<ImportSprite> find(const ParallelFor& parallel_for, Faults& faults) && {
    std::set<std::string> images;
    for (const std::string& folder : find_pixellab_exports(tree_)) {
      const auto states = read_pixellab_export(tree_, folder, warnings_);
      if (!states) {
        faults.push_back(states.error());
        return {};
      }
      // An archive is often wrapped in one folder.
      const bool alone = kind_ == InputKind::archive && tree_.under(folder).size() == tree_.paths.size();
      const std::string key = key_for(alone ? "" : folder.substr(0, folder.size() - 1));
      std::ranges::move(sprites_of_states(*states, key, warnings_), std::back_inserter(sprites_));
    }
    for (const ImportSprite& sprite : sprites_) {
      for (const ImportClip& clip : sprite.clips) images.insert(clip.files.begin(), clip.files.end());
    }
    std::vector<std::string> loose = loose_images(images);
    images.insert(loose.begin(), loose.end());
    std::erase_if(images, [&](const std::string& path) {
      return is_video_name(path) && std::ranges::binary_search(loose, path);
    });
    inspect({images.begin(), images.end()}, parallel_for, faults);
    inspect_videos(loose, faults);
    if (!faults.empty()) return {};

    add_loose(loose);
    warn_of_unplayed(loose);
    if (sprites_.empty()) {
      faults.push_back({.cause = "it holds no PixelLab export, and no PNG, JPEG, WebP, GIF or Aseprite file",
                        .mend = "check the path"});
    }
    for (ImportSprite& sprite : sprites_) {
      std::erase_if(sprite.clips, [&](const ImportClip& clip) { return drops_as_blank(clip); });
      for (const ImportClip& clip : sprite.clips) check_frames(clip, faults);
      even_out(sprite);
      sprite.height = job_.height;
    }
    std::erase_if(sprites_, [](const ImportSprite& sprite) { return sprite.clips.empty(); });
    return std::move(sprites_);
  }

 private:
  [[nodiscard]] std::string key_for(const std::string& path) const {
    if (path.empty()) return name_;
    return job_.key.empty() ? path : job_.key + '/' + path;
  }

  void add_loose(const std::vector<std::string>& loose) {
    std::vector<ImportSprite> found = sprites_of_images(loose, catalog_, job_.separate);
    if (!job_.height || job_.separate || kind_ == InputKind::image || found.empty()) {
      for (ImportSprite& sprite : found) {
        sprite.key = key_for(kind_ == InputKind::image ? "" : sprite.key);
        sprites_.push_back(std::move(sprite));
      }
      return;
    }
    constexpr std::string_view plain_names[] = {"art",    "assets", "desktop", "downloads",
                                                "images", "raw",    "sheets",  "sprites"};
    ImportSprite& character = sprites_.emplace_back(character_of(std::move(found)));
    const bool says_little = are_one_character(job_) || std::ranges::count(plain_names, lower_case(name_)) > 0;
    if (!job_.key.empty() || character.key.empty() || !says_little) character.key = name_;
  }

  std::vector<std::string> loose_images(const std::set<std::string>& taken) {
    std::vector<std::string> loose;
    for (const std::string& path : tree_.paths) {
      const project::NameKind kind = project::kind_of_name(path);
      if ((kind == project::NameKind::image || project::is_lone_video(path, tree_.paths)) && !taken.contains(path))
        loose.push_back(path);
      if (kind == project::NameKind::unread_image) warnings_.push_back(project::unread_image_warning(path));
      if (project::extension_of(path) != ".zip") continue;
      warnings_.push_back({.file = path, .cause = "left out, because it is an archive", .mend = "name it as an input"});
    }
    return loose;
  }

  void inspect(const std::vector<std::string>& paths, const ParallelFor& parallel_for, Faults& faults) {
    std::vector<Result<ImageFacts>> facts(paths.size());
    std::vector<Faults> warnings(paths.size());
    parallel_for(paths.size(), [&](std::size_t index) {
      const Result<Clip> clip = tree_.read(paths[index]).and_then(decode_clip);
      facts[index] = clip.map(facts_of);
      if (clip) warnings[index] = clip->warnings;
    });
    for (std::size_t index = 0; index < paths.size(); ++index) {
      for (const Diagnostic& warning : warnings[index]) warnings_.push_back(fail_in(paths[index], warning).value());
      if (facts[index]) {
        catalog_.emplace(paths[index], *facts[index]);
      } else {
        faults.push_back(fail_in(paths[index], facts[index].error()).value());
      }
    }
  }

  /// One that was only found in a folder or an archive may be a trailer, so it is left out if it cannot be read.
  void inspect_videos(std::vector<std::string>& loose, Faults& faults) {
    std::erase_if(loose, [&](const std::string& path) {
      if (!is_video_name(path)) return false;
      Result<Bytes> reel =
          tree_.read(path).and_then([](const Bytes& video) { return project::reel_of_bytes(video, {}); });
      // How many frames it gives is for the manifest to say. It is enough to know that it moves.
      if (reel) return !catalog_.emplace(path, ImageFacts{.frames = 2}).second;
      Diagnostic fault = fail_in(path, reel.error()).value();
      const bool named = kind_ == InputKind::image || are_one_character(job_);
      if (!named) fault.cause.insert(0, "left out, because ");
      (named ? faults : warnings_).push_back(std::move(fault));
      return true;
    });
  }

  /// A bake refuses it.
  bool drops_as_blank(const ImportClip& clip) {
    if (!std::ranges::all_of(clip.files, [&](const std::string& file) { return catalog_.at(file).blank; }))
      return false;
    warnings_.push_back({.file = clip.is_folder ? Path(clip.files[0]).parent_path().string() : clip.files[0],
                         .cause = "left out, because it is wholly transparent",
                         .mend = "check the image"});
    return true;
  }

  void check_frames(const ImportClip& clip, Faults& faults) const {
    for (const std::string& file : clip.files) {
      if (!clip.is_folder || catalog_.at(file).frames == 1) continue;
      faults.push_back({.file = file,
                        .cause = "every frame of this animation must be one picture, but this is animated itself",
                        .mend = "export the frame as a still PNG"});
    }
  }

  void warn_of_unplayed(const std::vector<std::string>& loose) {
    std::set<std::string> unplayed(loose.begin(), loose.end());
    for (const ImportSprite& sprite : sprites_) {
      for (const ImportClip& clip : sprite.clips) {
        for (const std::string& file : clip.files) unplayed.erase(file);
      }
    }
    for (const std::string& file : unplayed) {
      warnings_.emplace_back(left_out_of_frames(file)).file = Path(file).parent_path();
    }
  }

  /// A bake needs as many frames from every side, so a shorter facing repeats some of its own, evenly.
  void even_out(ImportSprite& sprite) {
    std::map<std::string, std::size_t> longest;
    for (const ImportClip& clip : sprite.clips) {
      longest[clip.animation] = std::max(longest[clip.animation], clip.files.size());
    }
    for (ImportClip& clip : sprite.clips) {
      const std::size_t wanted = longest[clip.animation];
      if (clip.files.size() == wanted) continue;
      warnings_.push_back(
          {.file = Path(clip.files.front()).parent_path(),
           .cause = fmt::format("this facing has {} of the {} frames that another has, so some are repeated",
                                clip.files.size(), wanted),
           .mend = "give every facing as many frames"});
      std::vector<std::string> files(wanted);
      for (std::size_t frame = 0; frame < wanted; ++frame)
        files[frame] = clip.files[frame * clip.files.size() / wanted];
      clip.files = std::move(files);
    }
  }

  const FileTree& tree_;
  const ImportJob& job_;
  Faults& warnings_;
  InputKind kind_;
  std::string name_;
  ImageCatalog catalog_;
  std::vector<ImportSprite> sprites_;
};

}  // namespace

bool are_one_character(const ImportJob& job) {
  const auto is_beside_first = [&](const Path& input) {
    return kind_of_input(input) == InputKind::image && input.parent_path() == job.inputs.front().parent_path();
  };
  return job.height && !job.separate && job.inputs.size() > 1 && std::ranges::all_of(job.inputs, is_beside_first);
}

Diagnostic ImportSource::locate(Diagnostic diagnostic) const {
  diagnostic.file = diagnostic.file.empty() ? root : root / diagnostic.file;
  return diagnostic;
}

tl::expected<ImportSource, Faults> read_source(const Path& input, const Path& project_root, const ImportJob& job,
                                               const ParallelFor& parallel_for, Faults& warnings) {
  const bool together = are_one_character(job);
  Result<ImportSource> source = together ? open_named_images(job, project_root) : open_source(input, project_root);
  if (!source) return tl::unexpected(Faults{source.error()});
  Faults own_warnings;
  Faults faults;
  source->sprites =
      Finder(together ? source->root / "." : input, source->tree, job, own_warnings).find(parallel_for, faults);
  for (const Diagnostic& warning : own_warnings) warnings.push_back(source->locate(warning));
  for (Diagnostic& fault : faults) fault = source->locate(fault);
  if (!faults.empty()) return tl::unexpected(std::move(faults));
  return std::move(*source);
}

}  // namespace kiln::importer
