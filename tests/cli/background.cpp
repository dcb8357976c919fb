#include "cli/background.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace kiln::test {

Background::Background(const std::filesystem::path& folder, std::vector<std::string> arguments) {
  std::array<int, 2> out{};
  EXPECT_EQ(pipe2(out.data(), O_CLOEXEC), 0);
  const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
  child_ = spawn_command(folder, std::move(arguments), {}, out[1], nowhere);
  close(nowhere);
  close(out[1]);
  out_ = out[0];
}

Background::~Background() {
  EXPECT_EQ(waitpid(child_, nullptr, WNOHANG), 0) << "it ended by itself";
  kill(child_, SIGKILL);
  waitpid(child_, nullptr, 0);
  close(out_);
}

Ran Background::next_line() const {
  Ran ran;
  pollfd waiting{.fd = out_, .events = POLLIN};
  for (char letter = 0; poll(&waiting, 1, 60'000) == 1 && read(out_, &letter, 1) == 1 && letter != '\n';) {
    ran.out += letter;
  }
  return ran;
}

}  // namespace kiln::test
