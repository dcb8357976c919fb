// Does to the command what other Windows programs and its user do. The first argument says what.
#include <windows.h>
// After windows.h.
#include <wincrypt.h>

#include <cstdio>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

namespace {

void say(const char* line) {
  std::puts(line);
  std::fflush(stdout);
}

/// Until a line comes in. `sharing` is a sum of 1 to let others read, 2 to write and 4 to delete.
int hold(const wchar_t* file, const wchar_t* sharing) {
  if (CreateFileW(file, GENERIC_READ, std::stoi(sharing), nullptr, OPEN_EXISTING, 0, nullptr) == INVALID_HANDLE_VALUE)
    return 1;
  say("held");
  std::getchar();
  return 0;
}

int trust(const wchar_t* certificate) {
  std::ifstream file(certificate, std::ios::binary);
  const std::vector<BYTE> bytes(std::istreambuf_iterator<char>(file), {});
  HCERTSTORE store = CertOpenStore(CERT_STORE_PROV_SYSTEM_W, 0, 0, CERT_SYSTEM_STORE_CURRENT_USER, L"Root");
  const BOOL added = CertAddEncodedCertificateToStore(store, X509_ASN_ENCODING, bytes.data(), bytes.size(),
                                                      CERT_STORE_ADD_ALWAYS, nullptr);
  return added != 0 && CertCloseStore(store, 0) != 0 ? 0 : 1;
}

std::string screen_text() {
  HANDLE screen =
      CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr);
  std::wstring wide(2000, L' ');
  DWORD count = 0;
  ReadConsoleOutputCharacterW(screen, wide.data(), wide.size(), {0, 0}, &count);
  std::string text(3 * wide.size(), ' ');
  text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), count, text.data(), text.size(), nullptr, nullptr));
  return text;
}

/// Starts a program in a console of its own, as a double click does. When a line comes in, it presses Ctrl+C there,
/// prints what the console shows once the program has ended, and ends as the program did.
int in_console(wchar_t* command_line) {
  STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW)};
  PROCESS_INFORMATION program{};
  if (CreateProcessW(nullptr, command_line, nullptr, nullptr, FALSE, CREATE_NO_WINDOW, nullptr, nullptr, &startup,
                     &program) == 0)
    return 1;
  std::getchar();
  FreeConsole();
  if (AttachConsole(program.dwProcessId) == 0) return 1;
  SetConsoleCtrlHandler([](DWORD /*event*/) { return TRUE; }, TRUE);
  GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
  say("pressed");
  WaitForSingleObject(program.hProcess, INFINITE);
  say(screen_text().c_str());
  DWORD status = 0;
  GetExitCodeProcess(program.hProcess, &status);
  return static_cast<int>(status);
}

/// Stands in for ffmpeg. It complains if the file that it is given opens, and else says nothing.
int as_ffmpeg(const std::vector<std::wstring>& arguments) {
  const std::wstring prefix = L"file:";
  for (const std::wstring& argument : arguments) {
    if (argument.starts_with(prefix) && GetFileAttributesW(&argument[prefix.size()]) != INVALID_FILE_ATTRIBUTES)
      std::fputs("found and disliked\n", stderr);
  }
  return 1;
}

}  // namespace

int wmain(int count, wchar_t** arguments) try {
  const std::wstring job = arguments[1];
  if (job == L"-nostdin") return as_ffmpeg({arguments, arguments + count});
  if (job == L"hold") return hold(arguments[2], arguments[3]);
  return job == L"trust" ? trust(arguments[2]) : in_console(arguments[2]);
} catch (const std::exception&) {
  return 1;
}
