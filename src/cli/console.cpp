#include "cli/console.h"

#include <fmt/core.h>

#include <atomic>
#include <chrono>
#include <memory>
#include <mutex>
#include <string_view>

#include "os/process.h"

namespace kiln::cli {
namespace {

bool on_terminal() { return os::is_terminal(os::Stream::error); }

void put(std::string_view text) { os::print(os::Stream::error, text); }

/// Names come from strangers' files, and must not steer the terminal.
std::string printable(std::string_view text) {
  std::string shown;
  for (const unsigned char letter : text) {
    const bool control = letter < ' ' || letter == 0x7F;
    shown += control ? fmt::format("\\x{:02x}", letter) : std::string(1, static_cast<char>(letter));
  }
  return shown;
}

std::string styled_label(std::string_view label, std::string_view style) {
  const bool colored = on_terminal() && os::environment("NO_COLOR").empty();
  return colored ? fmt::format("\x1b[{}m{}\x1b[0m", style, label) : std::string(label);
}

/// Further lines are indented, so that none can pass for a message of ours.
std::string print_line(const Printed& printed) {
  const std::string place = printed.line > 0 ? fmt::format("{}:{}", printed.file, printed.line) : printed.file;
  std::string line = styled_label("print:", "1;36") + ' ';
  if (!printed.key.empty()) line += printable(fmt::format("{}: [{}] ", place, printed.key));
  for (const char letter : printed.text) line += letter == '\n' ? std::string("\n  ") : std::string(1, letter);
  return line + '\n';
}

void print_diagnostics(std::string_view label, std::string_view style, const std::vector<Diagnostic>& diagnostics) {
  const std::string shown = styled_label(label, style);
  for (const Diagnostic& diagnostic : diagnostics) put(fmt::format("{} {}\n", shown, printable(diagnostic.message())));
}

class ProgressBar {
 public:
  explicit ProgressBar(std::size_t total) : total_(total) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() {
    if (drawn_) put("\r\x1b[K");
  }

  void advance() {
    const std::scoped_lock lock(mutex_);
    ++done_;
    if (Clock::now() < next_draw_) return;
    next_draw_ = Clock::now() + redraw_interval;
    drawn_ = true;
    put(fmt::format("\r[{:<{}}] {}/{}", std::string(width * done_ / total_, '#'), width, done_, total_));
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::size_t width = 30;
  static constexpr std::chrono::milliseconds redraw_interval{100};  // A shorter loop shows no bar at all.

  std::mutex mutex_;
  std::size_t total_;
  std::size_t done_ = 0;
  bool drawn_ = false;
  Clock::time_point next_draw_ = Clock::now() + redraw_interval;
};

}  // namespace

void print_messages(const Outcome& outcome) {
  for (const Printed& printed : outcome.printed.value_or(std::vector<Printed>())) put(print_line(printed));
  print_diagnostics("warning:", "1;33", outcome.warnings);
  for (const std::string& note : outcome.notes) put(printable(note) + '\n');
  print_diagnostics("error:", "1;31", outcome.errors);
}

ParallelFor with_progress(ParallelFor parallel_for) {
  if (!on_terminal()) return parallel_for;
  return [loop = std::move(parallel_for), busy = std::make_shared<std::atomic<bool>>(false)](
             std::size_t count, const std::function<void(std::size_t)>& task) {
    // A loop inside another leaves the line to the outer one.
    if (count <= 1 || busy->exchange(true)) return loop(count, task);
    ProgressBar bar(count);
    loop(count, [&](std::size_t index) {
      task(index);
      bar.advance();
    });
    *busy = false;
  };
}

}  // namespace kiln::cli
