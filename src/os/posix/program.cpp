#include "os/program.h"

#include <algorithm>
#include <array>

#include "core/split.h"
#include "os/posix/errors.h"
#include "os/process.h"

#ifdef __EMSCRIPTEN__
// The imports.js of each WebAssembly program supplies these. js/src/cli/programs.js says what they do.
extern "C" {
int kiln_program_find(const char* name, char* path, int room);
int kiln_program_start(const char* words, int size);
int kiln_program_read(char* into, int room, int patience);
int kiln_program_end(char* complaints, int room);
}
#else
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <mutex>

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it
#endif

namespace kiln::os {
namespace {

constexpr int piece_bytes = 64 << 10;

auto stopped_by(std::errc reason) { return tl::unexpected(std::make_error_code(reason)); }

}  // namespace

Path temporary_folder() {
  for (const char* name : {"TMPDIR", "TEMP"}) {
    if (const std::string folder = environment(name); !folder.empty()) return folder;
  }
  return "/tmp";
}

#ifdef __EMSCRIPTEN__

std::optional<Path> find_program(std::string_view name) {
  std::string path(piece_bytes, '\0');
  const int size = kiln_program_find(std::string(name).c_str(), path.data(), piece_bytes);
  // Where nothing can be run, it is for `run_program` to say so.
  if (size < 0) return Path(name);
  return size > 0 ? std::optional(Path(path.substr(0, size))) : std::nullopt;
}

Answer<Ending> run_program(const Path& program, const std::vector<std::string>& arguments,
                           std::chrono::milliseconds patience, const OutputReader& take) {
  std::string words = program.string();
  for (const std::string& argument : arguments) words += '\0' + argument;
  if (const int error = kiln_program_start(words.data(), static_cast<int>(words.size())); error != 0)
    return stopped_by(static_cast<std::errc>(error));
  std::string piece(piece_bytes, '\0');
  int size = 1;
  for (bool wanted = true; wanted;) {
    size = kiln_program_read(piece.data(), piece_bytes, static_cast<int>(patience.count()));
    wanted = size > 0 && take(std::string_view(piece).substr(0, size));
  }
  std::string complaints(most_complaints + 1, '\0');
  const int status = kiln_program_end(complaints.data(), most_complaints);
  if (size != 0) return stopped_by(size < 0 ? std::errc::timed_out : std::errc::operation_canceled);
  return Ending{status, complaints.c_str()};
}

#else

namespace {

/// A running program, which is killed if it outlives this.
class Child {
 public:
  Child() = default;
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    for (const pollfd& pipe : pipes_) {
      if (pipe.fd >= 0) ::close(pipe.fd);
    }
    if (id_ != 0 && ::kill(id_, SIGKILL) == 0) await_end();
  }

  std::error_code start(std::vector<std::string> words) {
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    // Not every system has `pipe2`, so no other child may start between making a pipe and marking it.
    static std::mutex starting;
    const std::scoped_lock lock(starting);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    std::vector<int> theirs;
    int error = 0;
    for (int at = 0; at < 2 && error == 0; ++at) {
      int ends[2];
      if (::pipe(ends) != 0) {
        error = errno;
        break;
      }
      for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
      pipes_[at].fd = ends[0];
      theirs.push_back(ends[1]);
      error = posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO + at);
    }
    if (error == 0) error = posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    if (error == 0) error = posix_spawn(&id_, pointers.front(), &actions, nullptr, pointers.data(), environ);
    if (error != 0) id_ = 0;
    posix_spawn_file_actions_destroy(&actions);
    for (const int end : theirs) ::close(end);
    return {error, std::generic_category()};
  }

  Answer<Ending> follow(std::chrono::milliseconds patience, const OutputReader& take) {
    Ending ending;
    std::string buffer(piece_bytes, '\0');
    while (pipes_[0].fd >= 0 || pipes_[1].fd >= 0) {
      const int ready = ::poll(pipes_.data(), pipes_.size(), static_cast<int>(patience.count()));
      if (ready < 0 && errno == EINTR) continue;
      if (ready < 0) return tl::unexpected(last_error());
      if (ready == 0) return stopped_by(std::errc::timed_out);
      if (const std::string_view output = read_from(pipes_[0], buffer); !output.empty() && !take(output))
        return stopped_by(std::errc::operation_canceled);
      ending.complaints += read_from(pipes_[1], buffer).substr(0, most_complaints - ending.complaints.size());
    }
    ending.status = await_end();
    return ending;
  }

 private:
  /// What is waiting. It closes a pipe that has ended.
  static std::string_view read_from(pollfd& pipe, std::string& buffer) {
    if (pipe.fd < 0 || pipe.revents == 0) return {};
    const ssize_t size = ::read(pipe.fd, buffer.data(), buffer.size());
    if (size > 0) return {buffer.data(), static_cast<std::size_t>(size)};
    if (size == 0 || errno != EINTR) ::close(std::exchange(pipe.fd, -1));
    return {};
  }

  int await_end() {
    int status = 0;
    while (::waitpid(id_, &status, 0) < 0 && errno == EINTR) {
    }
    id_ = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  pid_t id_ = 0;
  std::array<pollfd, 2> pipes_{{{-1, POLLIN, 0}, {-1, POLLIN, 0}}};  // its output, and its complaints
};

}  // namespace

std::optional<Path> find_program(std::string_view name) {
  const std::string folders = environment("PATH");
  for (const std::string_view folder : split(folders, ":")) {
    Path place = Path(folder) / name;
    const Answer<Status> found = status(place);
    if (folder.starts_with('/') && found && found->kind == Kind::file && ::access(place.string().c_str(), X_OK) == 0)
      return place;
  }
  return std::nullopt;
}

Answer<Ending> run_program(const Path& program, const std::vector<std::string>& arguments,
                           std::chrono::milliseconds patience, const OutputReader& take) {
  std::vector<std::string> words{program.string()};
  words.insert(words.end(), arguments.begin(), arguments.end());
  Child child;
  if (const std::error_code error = child.start(std::move(words))) return tl::unexpected(error);
  return child.follow(patience, take);
}

#endif

}  // namespace kiln::os
