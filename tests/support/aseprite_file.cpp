#include "support/aseprite_file.h"

namespace kiln::test {
namespace {

std::string little(std::size_t length, std::initializer_list<std::int64_t> values) {
  std::string out;
  for (const std::int64_t value : values) {
    for (std::size_t byte = 0; byte < length; ++byte) out += static_cast<char>(value >> 8 * byte);
  }
  return out;
}

std::string zeros(std::size_t count) {
  std::string out(count, '\0');
  return out;
}

std::string counted(std::string_view text) { return little(2, {std::ssize(text)}) + std::string(text); }
std::string block(const std::string& content) { return little(4, {std::ssize(content) + 4}) + content; }

}  // namespace

AsepriteFile& AsepriteFile::frame(int duration_ms) {
  frames_.push_back({duration_ms});
  return *this;
}

AsepriteFile& AsepriteFile::layer(std::string_view name, Layer layer) {
  return chunk(0x2004, little(2, {layer.visible ? 1 : 0, layer.group ? 1 : 0, layer.depth, 0, 0, layer.blend_mode}) +
                           little(4, {layer.opacity}) + counted(name));
}

AsepriteFile& AsepriteFile::cel(int layer, const Image& pixels, Point at) {
  const std::string samples(reinterpret_cast<const char*>(pixels.row(0)), pixels.pixels().size_bytes());
  return chunk(0x2005, little(2, {layer, at.x, at.y}) + little(1, {255}) + zeros(9) +
                           little(2, {pixels.width(), pixels.height()}) + samples);
}

AsepriteFile& AsepriteFile::tag(std::string_view name, int first, int last, int direction, int repeats) {
  return chunk(0x2018, little(2, {1}) + zeros(8) + little(2, {first, last}) + little(1, {direction}) +
                           little(2, {repeats}) + zeros(10) + counted(name));
}

AsepriteFile& AsepriteFile::pivot(Point at) {
  return chunk(0x2022, little(4, {1, 2, 0}) + counted("slice") + little(4, {0, 0, 0, size_.w, size_.h, at.x, at.y}));
}

AsepriteFile& AsepriteFile::chunk(int type, const std::string& data) {
  frames_.back().chunks.push_back(block(little(2, {type}) + data));
  return *this;
}

Bytes AsepriteFile::bytes() const {
  std::string body = little(2, {0xA5E0, std::ssize(frames_), size_.w, size_.h, 32}) + little(4, {1});
  body.resize(124);
  for (const Frame& frame : frames_) {
    std::string content = little(2, {0xF1FA, std::ssize(frame.chunks), frame.duration_ms}) + zeros(6);
    for (const std::string& each : frame.chunks) content += each;
    body += block(content);
  }
  body = block(body);
  return {body.begin(), body.end()};
}

}  // namespace kiln::test
