#include <gtest/gtest.h>

#include <sys/resource.h>

#include <csignal>
#include <cstdlib>
#include <iostream>
#include <thread>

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

TEST(Files, WritingKeepsLinksAndPermissions) {
  const TemporaryFolder folder;
  const fs::path real = folder.path() / "real";
  const fs::path link = folder.path() / "sub/link";
  fs::create_directory(link.parent_path());
  fs::create_symlink("../middle", link);
  fs::create_symlink("real", folder.path() / "middle");
  write_file(link, "made");
  const fs::perms owner_only = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(real, owner_only);
  write_file(link, "changed");
  EXPECT_TRUE(fs::is_symlink(link));
  EXPECT_EQ(fs::status(real).permissions(), owner_only);

  fs::permissions(real, fs::perms::owner_read);
  EXPECT_EQ(message_of([&] { write_file(real, "lost"); }),
            "cannot write " + to_utf8(real) + ": it is read-only");
  EXPECT_EQ(read_file(real), "changed");

  const fs::path loop = folder.path() / "loop";
  fs::create_symlink("loop", loop);
  EXPECT_THROW(write_file(loop, "x"), std::runtime_error);
  EXPECT_TRUE(fs::is_symlink(loop));
}

TEST(Files, SeveralWritersLeaveOneWholeFile) {
  const TemporaryFolder folder;
  const fs::path path = folder.path() / "shared";
  const auto write_often = [&](char letter) {
    for (int round = 0; round < 50; ++round) {
      write_file(path, std::string(20000, letter));
    }
  };
  std::thread other{write_often, 'a'};
  write_often('b');
  other.join();
  const std::string bytes = read_file(path);
  EXPECT_EQ(bytes, std::string(20000, bytes.at(0)));
}

// While it lives, files end at 100 bytes, as on a disk that is nearly full.
class LittleRoom {
 public:
  LittleRoom() {
    std::signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &previous_);
    const rlimit little{100, previous_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &little);
  }
  ~LittleRoom() { setrlimit(RLIMIT_FSIZE, &previous_); }

 private:
  rlimit previous_{};
};

template <typename Action>
std::string message_with_little_room(Action action) {
  const LittleRoom limit;
  return message_of(action);
}

TEST(Files, AShortWriteKeepsTheOldFile) {
  const TemporaryFolder folder;
  const fs::path path = folder.write("kept", "old");
  for (const std::size_t size : {101, 100000}) {
    EXPECT_EQ(message_with_little_room([&] { write_file(path, std::string(size, 'x')); }),
              "cannot write " + to_utf8(path) + ": File too large");
  }
  EXPECT_EQ(read_file(path), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator{folder.path()}, {}), 1);
}

TEST(Files, AFullTemporaryFolderIsNamed) {
  const TemporaryFolder folder;
  folder.require_room();
  EXPECT_TRUE(fs::is_empty(folder.path()));
  const std::string problem = "cannot write in the temporary folder " + to_utf8(folder.path().parent_path()) +
                              ": File too large\nMake room there, or set TMPDIR to another folder.";
  EXPECT_EQ(message_with_little_room([&] { folder.write("input", std::string(101, 'x')); }), problem);
  EXPECT_EQ(message_with_little_room([&] { folder.require_room(); }), problem);
}

[[noreturn]] void print_to_full_device() {
  const bool redirected = std::freopen("/dev/full", "w", stdout) != nullptr;
  std::cout << "lost";
  std::cerr << message_of(finish_output);
  std::_Exit(redirected ? 0 : 1);
}

TEST(Files, LostOutputIsReported) {
  EXPECT_EXIT(print_to_full_device(), testing::ExitedWithCode(0), "standard output: No space left on device");
}

TEST(Process, OutputIsWholeWhenTheDiskIsFull) {
  const auto run = [] {
    const LittleRoom limit;
    return run_captured({{"sh", "-c", "head -c 300000 /dev/zero >&2; head -c 500000 /dev/zero"}});
  };
  const Outcome outcome = run();
  EXPECT_EQ(outcome.out.size(), 500000U);
  EXPECT_EQ(outcome.err.size(), 300000U);
}

TEST(Process, AGrandchildThatKeepsTheOutputOpenIsNotWaitedFor) {
  EXPECT_EQ(run_captured({{"sh", "-c", "(while echo >&2; do sleep 0.1; done) & echo done"}}).out, "done\n");
}

TEST(Process, VariablesCanBeTakenAway) {
  setenv("OPENCLKIT_TEST_UNWANTED", "1", 1);
  Command command{{"sh", "-c", "printf %s ${OPENCLKIT_TEST_UNWANTED-unset}"}};
  EXPECT_EQ(run_captured(command).out, "1");
  command.unset = {"OPENCLKIT_TEST_UNWANTED"};
  EXPECT_EQ(run_captured(command).out, "unset");
}

TEST(Process, ARequestToEndGoesToTheAttachedChild) {
  const Outcome outcome = run_attached({{"sh", "-c", "kill -TERM $PPID; exec sleep 60"}});
  EXPECT_EQ(outcome.signal, SIGTERM);
  EXPECT_TRUE(outcome.interrupted);
  EXPECT_FALSE(run_attached({{"true"}}).interrupted);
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
