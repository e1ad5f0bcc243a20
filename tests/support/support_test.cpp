#include <gtest/gtest.h>

#include <csignal>

#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace {

namespace fs = std::filesystem;
using namespace openclkit::support;

template <typename Action>
std::string message_of(Action action) {
  try {
    action();
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "nothing was thrown";
}

TEST(Files, BytesComeBackAsTheyWereWritten) {
  const TemporaryFolder folder;
  const fs::path path = folder.path() / to_path("new 文件夹/a.cl");
  const std::string bytes = std::string{"a\r\n\0\xff", 5} + std::string(100000, 'x');
  write_file(path, "longer than nothing");
  write_file(path, bytes);
  EXPECT_EQ(read_file(path), bytes);
  EXPECT_EQ(std::distance(fs::directory_iterator{path.parent_path()}, {}), 1);
}

TEST(Files, FailuresNameThePathAndTheReason) {
  const TemporaryFolder folder;
  const std::string root = to_utf8(folder.path());
  EXPECT_EQ(message_of([&] { read_file(folder.path() / "gone"); }),
            "cannot read " + root + "/gone: No such file or directory");
  EXPECT_EQ(message_of([&] { read_file(folder.path()); }), "cannot read " + root + ": Is a directory");
  fs::create_directory(folder.path() / "taken");
  EXPECT_EQ(message_of([&] { write_file(folder.path() / "taken", "x"); }),
            "cannot write " + root + "/taken: Is a directory");
  EXPECT_EQ(std::distance(fs::directory_iterator{folder.path()}, {}), 1);
}

TEST(Process, ArgumentsAndVariablesStayText) {
  const Outcome outcome =
      run_captured({{"sh", "-c", R"(printf %s "$1"; printf %s "$NAME" >&2; exit 3)", "sh", "a 'b' $c;"},
                    {{"NAME", "值 x"}}});
  EXPECT_EQ(outcome.out, "a 'b' $c;");
  EXPECT_EQ(outcome.err, "值 x");
  EXPECT_EQ(outcome.exit_status, 3);
}

TEST(Process, ACrashAndAHangAreToldApart) {
  const Outcome crashed = run_captured({{"sh", "-c", "kill -TERM $$"}});
  EXPECT_EQ(crashed.signal, SIGTERM);
  EXPECT_FALSE(crashed.timed_out);
  EXPECT_TRUE(run_captured({{"sleep", "60"}, {}, std::chrono::milliseconds{20}}).timed_out);
}

TEST(Process, AMissingProgramIsNamed) {
  EXPECT_EQ(message_of([] { run_attached({{"no-such-program"}}); }),
            "cannot run no-such-program: there is no such program on the PATH");
  EXPECT_EQ(find_program(to_utf8(own_executable())), own_executable());
}

}  // namespace
