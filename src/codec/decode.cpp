#include <fmt/core.h>

#include <array>
#include <string>

#include "codec/bytes.h"
#include "codec/decoders.h"
#include "codec/reel.h"
#include "core/ascii.h"
#include "core/fail.h"
#include "core/size_limits.h"
#include "spritekiln/codec.h"

namespace kiln {
namespace codec {
namespace {

using namespace std::string_view_literals;

struct Format {
  std::size_t offset;
  std::string_view mark;
  std::string_view name;
  Result<Clip> (*decode)(BytesView) = nullptr;
};

constexpr std::array formats = {
    Format{1, "PNG", "a PNG", decode_png},
    Format{0, "\xFF\xD8\xFF", "a JPEG", decode_jpeg},
    Format{8, "WEBP", "a WebP", decode_webp},
    Format{0, "GIF8", "a GIF", decode_gif},
    Format{4, "\xE0\xA5", "an Aseprite file", decode_aseprite},
    Format{0, "8BPS", "a Photoshop file"},
    Format{0, "gimp xcf", "a GIMP file"},
    Format{0, "II*\0"sv, "a TIFF"},
    Format{0, "MM\0*"sv, "a TIFF"},
    Format{4, "ftypavi", "an AVIF"},
    Format{4, "ftyphei", "a HEIC"},
    Format{4, "ftyp", "an MP4 or HEIF file"},
    Format{0, "\xFF\x0A", "a JPEG XL"},
    Format{4, "JXL ", "a JPEG XL"},
    Format{0, "qoif", "a QOI"},
    Format{0, "DDS ", "a DDS texture"},
    Format{0, "%PDF", "a PDF"},
    Format{0, "PK\x03\x04", "a ZIP archive"},
    Format{0, "BM", "a BMP"},
};

const Format* format_of(BytesView file) {
  const auto* found = std::find_if(formats.begin(), formats.end(),
                                   [&](const Format& format) { return has_at(file, format.offset, format.mark); });
  return found == formats.end() ? nullptr : found;
}

/// Names the text that a failed download or checkout leaves in an image's place.
tl::unexpected<Diagnostic> fail_not_an_image(BytesView file) {
  constexpr std::size_t telling_length = 512;
  const std::string head = lower_case(std::string(as_text(file).substr(0, telling_length)));
  const auto has = [&](std::string_view mark) { return head.find(mark) != std::string::npos; };
  if (has("<!doctype html") || has("<html") || has("<head") || has("<body")) {
    return fail("this is an HTML page, not an image", "download the image itself, not the page that shows it");
  }
  if (has("<svg")) return fail("this is an SVG, which Spritekiln does not read", "export it as a PNG");
  if (head.starts_with("version https://git-lfs")) {
    return fail("this is a Git LFS pointer, not an image", "run `git lfs pull`");
  }
  return fail("this is not a PNG, JPEG, WebP, GIF or Aseprite file", "save it as a PNG");
}

}  // namespace

bool looks_like_image(BytesView file) { return format_of(file) != nullptr; }

bool is_aseprite(BytesView file) { return looks_like_image(file) && format_of(file)->decode == decode_aseprite; }

tl::unexpected<Diagnostic> fail_truncated(std::string_view format) {
  return fail(fmt::format("the {} is truncated", format), "download or export it again");
}

tl::unexpected<Diagnostic> fail_damaged(std::string_view format, std::string_view detail) {
  return fail(fmt::format("the {} is damaged ({})", format, detail), "download or export it again");
}

}  // namespace codec

Result<Clip> decode_clip(BytesView file) {
  if (file.empty()) return fail("the file is empty", "download or export it again");
  if (std::ssize(file) > limits::image_file_bytes) {
    return fail("the file is past the limit of 256 MiB for an image", "scale it down or split it");
  }
  if (codec::container_of(file)) {
    return fail("this is a video, and an image is needed here",
                "name it .mp4, .webm or .mov, and give it to `spritekiln clean` or as a sprite's `file`");
  }
  const codec::Format* format = codec::format_of(file);
  if (format == nullptr) return codec::fail_not_an_image(file);
  if (format->decode == nullptr) {
    return fail(fmt::format("this is {}, which Spritekiln does not read", format->name), "export it as a PNG");
  }
  return format->decode(file);
}

Result<Clip> codec::decode_one_frame(BytesView file) {
  Result<Clip> clip = decode_clip(file);
  if (!clip || clip->frames.size() == 1) return clip;
  return fail(fmt::format("this is {} of {} frames, where one picture is needed", codec::format_of(file)->name,
                          clip->frames.size()),
              "export one frame as a PNG");
}

Result<Image> decode_image(BytesView file) {
  return codec::decode_one_frame(file).map([](Clip clip) { return std::move(clip.frames.front()); });
}

}  // namespace kiln
