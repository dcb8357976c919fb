#include <cstdio>
#include <exception>
#include <fstream>
#include <map>

#include "usage/usage.h"

int main(int count, char** arguments) try {
  using namespace kiln::usage;
  const std::map<std::string_view, std::string (*)(const Usage&)> writers = {
      {"man", manual_page}, {"bash", bash_completions}, {"zsh", zsh_completions}, {"fish", fish_completions}};
  if (count != 3 || !writers.contains(arguments[1])) {
    std::fputs("usage: write_usage man|bash|zsh|fish FILE\n", stderr);
    return 2;
  }
  std::ofstream file;
  file.exceptions(std::ios::failbit | std::ios::badbit);
  file.open(arguments[2]);
  file << writers.at(arguments[1])(describe_command()) << std::flush;
} catch (const std::exception& error) {
  std::fprintf(stderr, "error: %s\n", error.what());
  return 1;
}
