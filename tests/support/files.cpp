#include "support/files.h"

#include <cstdlib>
#include <fstream>
#include <stdexcept>

namespace kiln::test {

namespace fs = std::filesystem;

fs::path source_dir() { return KILN_SOURCE_DIR; }

fs::path corpus_dir() {
  const char* chosen = std::getenv("KILN_CORPUS");
  return chosen != nullptr ? fs::path(chosen) : source_dir().parent_path() / "shared" / "corpus";
}

Bytes read_bytes(const fs::path& path) {
  Bytes bytes(fs::file_size(path));
  std::ifstream(path, std::ios::binary).read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
  return bytes;
}

void write_text(const fs::path& path, std::string_view text) {
  fs::create_directories(path.parent_path());
  std::ofstream(path, std::ios::binary) << text;
}

void write_bytes(const fs::path& path, BytesView bytes) {
  write_text(path, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

TempDir::TempDir() {
  std::string pattern = fs::temp_directory_path() / "spritekiln-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make a temporary folder");
  path_ = pattern;
}

TempDir::~TempDir() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace kiln::test
