#include <windows.h>

#include <shellapi.h>

#include <cstdlib>
#include <cwchar>
#include <memory>
#include <system_error>

#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/system.hpp"

namespace fs = std::filesystem;

namespace openclkit::support {
namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

// A path converts between UTF-8 and UTF-16 and leaves the text as it is.
std::wstring widen(const std::string& text) {
  return to_path(text).native();
}

std::string narrow(const wchar_t* text) {
  return fs::path{text}.u8string();
}

// The inverse of CommandLineToArgvW: backslashes are doubled only before a quote.
std::wstring quote_argument(const std::wstring& argument) {
  if (!argument.empty() && argument.find_first_of(L" \t\n\v\"") == std::wstring::npos) {
    return argument;
  }
  std::wstring text = L"\"";
  std::size_t backslashes = 0;
  for (const wchar_t character : argument) {
    if (character == L'"') {
      text.append(backslashes + 1, L'\\');
    }
    backslashes = character == L'\\' ? backslashes + 1 : 0;
    text += character;
  }
  return text.append(backslashes, L'\\') + L'"';
}

std::wstring command_line(const Command& command) {
  std::wstring line;
  for (const std::string& argument : command.arguments) {
    line += (line.empty() ? L"" : L" ") + quote_argument(widen(argument));
  }
  return line;
}

struct IgnoringCase {
  bool operator()(const std::wstring& left, const std::wstring& right) const {
    return CompareStringOrdinal(left.c_str(), -1, right.c_str(), -1, TRUE) == CSTR_LESS_THAN;
  }
};

std::wstring environment_block(const Command& command) {
  std::map<std::wstring, std::wstring, IgnoringCase> variables;
  wchar_t* inherited = GetEnvironmentStringsW();
  for (const wchar_t* entry = inherited; *entry != L'\0'; entry += std::wcslen(entry) + 1) {
    // A name may begin with '=', as the per-drive working folders do.
    if (const wchar_t* equals = std::wcschr(entry + 1, L'=')) {
      variables[{entry, equals}] = equals + 1;
    }
  }
  FreeEnvironmentStringsW(inherited);
  for (const auto& [name, value] : command.environment) {
    variables[widen(name)] = widen(value);
  }
  std::wstring block;
  for (const auto& [name, value] : variables) {
    block.append(name).append(L"=").append(value).push_back(L'\0');
  }
  return block + L'\0';
}

Handle open_for_child(const fs::path& path, DWORD access, DWORD creation) {
  SECURITY_ATTRIBUTES inheritable{sizeof inheritable, nullptr, TRUE};
  const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  return {CreateFileW(path.c_str(), access, sharing, &inheritable, creation, 0, nullptr), &CloseHandle};
}

Handle start(const fs::path& program, const Command& command, HANDLE in, HANDLE out, HANDLE err) {
  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdInput = in;
  startup.hStdOutput = out;
  startup.hStdError = err;
  std::wstring line = command_line(command);
  std::wstring environment = environment_block(command);
  PROCESS_INFORMATION child{};
  if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, CREATE_UNICODE_ENVIRONMENT,
                     environment.data(), nullptr, &startup, &child) == 0) {
    const auto error = static_cast<int>(GetLastError());
    throw std::system_error{error, std::system_category(), "cannot run " + to_utf8(program)};
  }
  CloseHandle(child.hThread);
  return {child.hProcess, &CloseHandle};
}

Outcome wait_for(const Handle& child, const Command& command) {
  Outcome outcome;
  const DWORD limit = command.timeout ? static_cast<DWORD>(command.timeout->count()) : INFINITE;
  if (WaitForSingleObject(child.get(), limit) == WAIT_TIMEOUT) {
    outcome.timed_out = true;
    TerminateProcess(child.get(), 1);
    WaitForSingleObject(child.get(), INFINITE);
  }
  DWORD status = 1;
  GetExitCodeProcess(child.get(), &status);
  outcome.exit_status = static_cast<int>(status);
  return outcome;
}

}  // namespace

std::vector<std::string> program_arguments(int /*argc*/, char** /*argv*/) {
  // The console outlives this process, so it gets its code page back.
  static const UINT previous_code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] { SetConsoleOutputCP(previous_code_page); });

  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int index = 1; index < count; ++index) {
    arguments.push_back(narrow(wide[index]));
  }
  LocalFree(wide);
  return arguments;
}

std::optional<std::string> environment_variable(const std::string& name) {
  const wchar_t* value = _wgetenv(widen(name).c_str());
  return value != nullptr ? std::optional<std::string>{narrow(value)} : std::nullopt;
}

fs::path own_executable() {
  std::wstring path(32768, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return path;
}

std::optional<fs::path> detail::as_program(const fs::path& path) {
  for (const wchar_t* extension : {L".exe", L""}) {
    const fs::path candidate = path.native() + extension;
    std::error_code ignored;
    if (fs::is_regular_file(candidate, ignored)) {
      return candidate;
    }
  }
  return std::nullopt;
}

Outcome detail::run(const fs::path& program, const Command& command, const OutputFiles* files) {
  if (files != nullptr) {
    const Handle in = open_for_child(L"NUL", GENERIC_READ, OPEN_EXISTING);
    const Handle out = open_for_child(files->out, GENERIC_WRITE, CREATE_ALWAYS);
    const Handle err = open_for_child(files->err, GENERIC_WRITE, CREATE_ALWAYS);
    return wait_for(start(program, command, in.get(), out.get(), err.get()), command);
  }
  const Handle child = start(program, command, GetStdHandle(STD_INPUT_HANDLE),
                             GetStdHandle(STD_OUTPUT_HANDLE), GetStdHandle(STD_ERROR_HANDLE));
  SetConsoleCtrlHandler(nullptr, TRUE);
  Outcome outcome = wait_for(child, command);
  SetConsoleCtrlHandler(nullptr, FALSE);
  return outcome;
}

}  // namespace openclkit::support
