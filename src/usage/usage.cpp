#include "usage/usage.h"

#include <algorithm>
#include <array>

#include "cli/arguments.h"
#include "cli/values.h"

namespace kiln::usage {
namespace {

Page make_page(std::string name, std::string summary, std::vector<cli::Option> options) {
  cli::Call unused;
  std::ranges::move(cli::common_options(unused), std::back_inserter(options));
  options.push_back(cli::help_option);
  Page page{std::move(name), std::move(summary)};
  for (cli::Option& option : options) {
    option.set = nullptr;
    (option.names.starts_with('-') ? page.flags : page.arguments).push_back(option);
  }
  return page;
}

}  // namespace

Usage describe_command() {
  Usage usage{.top = make_page("", cli::description, {cli::version_option})};
  for (const auto& command : cli::make_commands()) {
    usage.commands.push_back(make_page(command->name(), command->summary(), command->options()));
  }
  return usage;
}

std::vector<std::string_view> spellings(const cli::Option& flag) { return split(flag.names, ","); }

bool takes_path(const cli::Option& flag) {
  return std::ranges::any_of(std::array{"FILE", "DIR", "OUT"},
                             [&](const char* word) { return flag.value.ends_with(word); });
}

std::string escaped(std::string_view text, std::string_view special, std::string_view escape) {
  std::string result;
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) result += escape;
    result += letter;
  }
  return result;
}

}  // namespace kiln::usage
