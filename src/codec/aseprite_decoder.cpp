#include <fmt/core.h>
#include <libdeflate.h>

#include <map>
#include <memory>
#include <new>
#include <set>
#include <tuple>

#include "codec/aseprite_blend.h"
#include "codec/aseprite_document.h"
#include "codec/decoders.h"
#include "core/fail.h"
#include "core/size_limits.h"

namespace kiln::codec {
namespace aseprite {
namespace {

/// A cel, or without one a group that is flattened by itself.
struct Item {
  int layer = 0;
  const Cel* cel = nullptr;

  [[nodiscard]] std::tuple<int, int> order() const {
    const int z_index = cel != nullptr ? cel->z_index : 0;
    return {layer + z_index, z_index};
  }
};

/// What each group holds in one frame, from the bottom up. The frame itself is group -1.
using Stacks = std::map<int, std::vector<Item>>;

Stacks stacks_of(const Document& document, const Frame& frame) {
  Stacks stacks{{-1, {}}};
  for (const Cel& cel : frame.cels) {
    for (Item item{cel.layer, &cel}; !cel.area.empty();) {
      const int group = document.composes_groups ? document.layers[item.layer].parent : -1;
      const auto [stack, is_new] = stacks.try_emplace(group);
      stack->second.push_back(item);
      if (!is_new) break;
      item = {group};
    }
  }
  for (auto& [group, stack] : stacks) std::ranges::sort(stack, {}, &Item::order);
  return stacks;
}

/// Whether an item can be drawn, and how many pixels that takes.
Result<std::int64_t> cost_of(const Document& document, const Item& item) {
  constexpr std::int64_t best_compression = 1032;  // of deflate
  const Layer& layer = document.layers[item.layer];
  if (const std::string_view mode = missing_blend_mode(layer.blend_mode); !mode.empty()) {
    return fail(fmt::format("the layer {} has the blend mode \"{}\", which Spritekiln does not draw",
                            shown_name(layer.name), mode),
                "merge it down, or hide it");
  }
  // Each group that is being drawn holds a canvas.
  const Size size = item.cel != nullptr ? item.cel->area.size() : document.size;
  const Result<void> allowed = limits::check_image(size.w, size.h, item.cel != nullptr ? 1 : layer.depth + 1);
  if (!allowed) return fail(allowed.error());
  if (item.cel != nullptr &&
      size.area() * document.pixel_bytes > std::ssize(item.cel->data) * (item.cel->compressed ? best_compression : 1)) {
    return fail_damaged(format, "a cel with too few pixels");
  }
  return size.area();
}

Result<void> check_drawing(const Document& document) {
  std::int64_t pixels = 0;
  for (const Frame& frame : document.frames) {
    for (const auto& [group, stack] : stacks_of(document, frame)) {
      for (const Item& item : stack) {
        const Result<std::int64_t> cost = cost_of(document, item);
        if (!cost) return fail(cost.error());
        pixels += *cost;
      }
    }
  }
  if (pixels <= limits::layer_pixels) return {};
  return fail("the layers of all frames are past the limit of 500 megapixels", "flatten the file, or split it");
}

class FramePainter {
 public:
  FramePainter(const Document& document, const Frame& frame)
      : document_(document), palette_(frame.palette), stacks_(stacks_of(document, frame)) {
    if (!inflater_) throw std::bad_alloc();
  }

  [[nodiscard]] Result<Image> paint(int group = -1) const {
    Image canvas(document_.size);
    for (const auto& [index, cel] : stacks_.at(group)) {
      const Result<Image> top = cel != nullptr ? pixels_of(*cel) : paint(index);
      if (!top) return fail(top.error());
      const Layer& layer = document_.layers[index];
      const Rect area = cel != nullptr ? cel->area : canvas.bounds();
      const int opacity = cel != nullptr ? scaled(cel->opacity, layer.opacity) : layer.opacity;
      const Rect inside = intersect(area, canvas.bounds());
      for (int y = inside.y; y < inside.bottom(); ++y) {
        for (int x = inside.x; x < inside.right(); ++x) {
          canvas.at(x, y) = blend(top->at(x - area.x, y - area.y), canvas.at(x, y), opacity, layer.blend_mode);
        }
      }
    }
    return canvas;
  }

 private:
  [[nodiscard]] Result<Image> pixels_of(const Cel& cel) const {
    Bytes inflated(cel.compressed ? cel.area.size().area() * document_.pixel_bytes : 0);
    if (cel.compressed && libdeflate_zlib_decompress(inflater_.get(), cel.data.data(), cel.data.size(), inflated.data(),
                                                     inflated.size(), nullptr) != LIBDEFLATE_SUCCESS) {
      return fail_damaged(format, "bad image data");
    }
    const std::uint8_t* sample = cel.compressed ? inflated.data() : cel.data.data();
    const bool background = document_.layers[cel.layer].background;
    Image image(cel.area.size());
    for (Rgba& pixel : image.pixels()) {
      pixel = color_of(sample, background);
      sample += document_.pixel_bytes;
    }
    return image;
  }

  /// Aseprite shows nothing for an index past the end of a palette that was shortened.
  [[nodiscard]] Rgba color_of(const std::uint8_t* sample, bool background) const {
    if (document_.pixel_bytes == 4) return {sample[0], sample[1], sample[2], sample[3]};
    if (document_.pixel_bytes == 2) return {sample[0], sample[0], sample[0], sample[1]};
    const bool clear = (*sample == document_.clear_index && !background) || *sample >= palette_.size();
    return clear ? Rgba{} : palette_[*sample];
  }

  const Document& document_;
  const Palette& palette_;
  Stacks stacks_;
  std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater_{
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
};

/// A tag whose name is taken, or empty, gets one that no other tag has.
std::vector<Animation> animations_of(const Document& document, std::vector<Diagnostic>& warnings) {
  std::set<std::string> taken;
  for (const Tag& tag : document.tags) taken.emplace(tag.name);
  std::vector<Animation> animations;
  std::set<std::string_view> seen;
  for (const Tag& tag : document.tags) {
    std::string name(tag.name);
    if (name.empty() || !seen.insert(tag.name).second) {
      const bool unnamed = name.empty();
      for (int number = unnamed ? 1 : 2; !taken.insert(name).second; ++number) {
        name = fmt::format("{}-{}", unnamed ? "tag" : tag.name, number);
      }
      const std::string fault = unnamed ? "has no name" : "is also named " + shown_name(tag.name);
      warnings.push_back(
          {.cause = fmt::format("the tag at frame {} {}, so it plays as {}",
                                std::min(tag.passage.first, tag.passage.last) + 1, fault, shown_name(name)),
           .mend = "give it a name of its own in Aseprite"});
    }
    animations.push_back(animation_of(std::move(name), tag.passage, document.durations));
  }
  const Passage all{.last = static_cast<int>(document.frames.size()) - 1};
  if (animations.empty()) animations.push_back(animation_of("default", all, document.durations));
  return animations;
}

}  // namespace
}  // namespace aseprite

Result<Clip> decode_aseprite(BytesView file) {
  const Result<aseprite::Document> document = aseprite::parse(file);
  if (!document) return fail(document.error());
  if (const Result<void> drawable = aseprite::check_drawing(*document); !drawable) return fail(drawable.error());
  Clip clip{.durations = document->durations};
  clip.animations = aseprite::animations_of(*document, clip.warnings);
  for (const aseprite::Frame& frame : document->frames) {
    Result<Image> painted = aseprite::FramePainter(*document, frame).paint();
    if (!painted) return fail(std::move(painted.error()));
    clip.frames.push_back(std::move(*painted));
  }
  aseprite::read_slices(document->slices, clip);
  return clip;
}

}  // namespace kiln::codec
