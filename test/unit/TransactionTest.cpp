#include "tools/ndmigrate/write/Transaction.h"
#include "test/unit/InScratchFolder.h"
#include "tools/ndmigrate/project/Project.h"
#include "tools/ndmigrate/write/Journal.h"

#include <csignal>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ndmigrate {
namespace {

llvm::Error writeIn(const Project &Code, llvm::ArrayRef<FileChange> Changes) {
  return writeChanges(Code.Root, std::bind_front(&Project::isEditable, &Code), Changes);
}

class Transaction : public InScratchFolder {
protected:
  void SetUp() override {
    InScratchFolder::SetUp();
    Code.Root = Root;
    write("a.h", "old a");
    write("src/b.cpp", "old b\r\n\xe9");
    Changes = {{at("a.h"), "old a", "new a"}, {at("src/b.cpp"), "old b\r\n\xe9", "new b"}};
  }

  size_t countHolding(std::string FileChange::*Side) const {
    return llvm::count_if(
        Changes, [&](const FileChange &C) { return read(Code.relative(C.Path)) == C.*Side; });
  }
  bool allOld() const { return countHolding(&FileChange::Before) == Changes.size(); }
  bool allNew() const { return countHolding(&FileChange::After) == Changes.size(); }

  llvm::Error undo() const { return undoLastWrite(Root).takeError(); }

  void interruptAWrite() const {
    ASSERT_TRUE(succeeds(Journal(Root).begin(Changes)));
    write("a.h", Changes.front().After);
    write("src/.b.cpp.ndmigrate-new", "ne");
  }

  Project Code;
  std::vector<FileChange> Changes;
};

TEST_F(Transaction, WritesAndUndoes) {
  ASSERT_TRUE(succeeds(writeIn(Code, Changes)));
  EXPECT_TRUE(allNew());
  EXPECT_EQ(read(".ndmigrate/.gitignore"), "*\n");
  ASSERT_TRUE(succeeds(undo()));
  EXPECT_TRUE(allOld());
  EXPECT_TRUE(failsWith(undo(), "nothing to undo"));
}

TEST_F(Transaction, CreatesAFileAndUndoRemovesIt) {
  Changes.push_back({at("src/Handle.java"), "", "class Handle {}", /*IsNew=*/true});
  ASSERT_TRUE(succeeds(writeIn(Code, Changes)));
  EXPECT_TRUE(allNew());
  ASSERT_TRUE(succeeds(undo()));
  EXPECT_FALSE(files::exists(at("src/Handle.java")));

  write("src/Handle.java", "someone's own");
  EXPECT_TRUE(failsWith(writeIn(Code, Changes), "src/Handle.java was edited"));
  EXPECT_EQ(read("a.h"), "old a");
}

TEST_F(Transaction, UndoesFromAJournalOfVersion1) {
  write(".ndmigrate/write-1", "ndmigrate journal 1\n3\na.h\n8\noldest a\n5\nold a\nend\n");
  ASSERT_TRUE(succeeds(undo()));
  EXPECT_EQ(read("a.h"), "oldest a");
}

TEST_F(Transaction, UndoesWritesNewestFirst) {
  ASSERT_TRUE(succeeds(writeIn(Code, Changes)));
  ASSERT_TRUE(succeeds(writeIn(Code, {{at("a.h"), "new a", "newer a"}})));
  ASSERT_TRUE(succeeds(undo()));
  EXPECT_TRUE(allNew());
  ASSERT_TRUE(succeeds(undo()));
  EXPECT_TRUE(allOld());
}

TEST_F(Transaction, KeepsModeOwnerAndLinks) {
  const uid_t Owner = ::geteuid() == 0 ? 1234 : ::geteuid();
  ASSERT_EQ(::chown("a.h", Owner, ::getegid()), 0);
  ASSERT_EQ(::chmod("a.h", 0750), 0);
  files::create_symlink("a.h", "link.h");
  ASSERT_TRUE(succeeds(writeIn(Code, Changes)));
  struct stat Status{};
  ASSERT_EQ(::stat("a.h", &Status), 0);
  EXPECT_EQ(Status.st_mode & 07777U, 0750U);
  EXPECT_EQ(Status.st_uid, Owner);
  EXPECT_TRUE(files::is_symlink("link.h"));
  EXPECT_EQ(read("link.h"), "new a");
}

TEST_F(Transaction, RefusesAFileEditedSincePlanning) {
  write("src/b.cpp", "mine");
  EXPECT_TRUE(failsWith(writeIn(Code, Changes), "src/b.cpp was edited"));
  EXPECT_EQ(read("a.h"), "old a");
  EXPECT_EQ(read("src/b.cpp"), "mine");
}

TEST_F(Transaction, RefusesAFileOutsideTheRoot) {
  Project Inner{.Root = at("src")};
  EXPECT_TRUE(failsWith(writeIn(Inner, Changes), "a.h is outside the project"));
  EXPECT_TRUE(allOld());
}

TEST_F(Transaction, RefusesWhileAnotherRunWrites) {
  const int Other = ::open(Root.c_str(), O_RDONLY);
  ASSERT_EQ(::flock(Other, LOCK_EX), 0);
  EXPECT_TRUE(failsWith(writeIn(Code, Changes), "another ndmigrate"));
  interruptAWrite();
  EXPECT_TRUE(failsWith(recoverInterruptedWrite(Root), "another ndmigrate"));
  EXPECT_EQ(read("a.h"), "new a");
  ::close(Other);
}

TEST_F(Transaction, ChangesNothingIfOneFileCannotBeWritten) {
  write("src/.b.cpp.ndmigrate-new/obstacle");
  EXPECT_TRUE(failsWith(writeIn(Code, Changes), "nothing was changed"));
  EXPECT_TRUE(allOld());
  EXPECT_FALSE(files::exists(".a.h.ndmigrate-new"));
  EXPECT_TRUE(failsWith(undo(), "nothing to undo"));
}

TEST_F(Transaction, KeepsTheWriteIfItsUndoFails) {
  ASSERT_TRUE(succeeds(writeIn(Code, Changes)));
  write("src/.b.cpp.ndmigrate-new/obstacle");
  EXPECT_TRUE(failsWith(undo(), "nothing was changed"));
  EXPECT_TRUE(allNew());
  files::remove_all("src/.b.cpp.ndmigrate-new");
  ASSERT_TRUE(succeeds(undo()));
  EXPECT_TRUE(allOld());
}

TEST_F(Transaction, UndoSparesALaterEdit) {
  ASSERT_TRUE(succeeds(writeIn(Code, Changes)));
  write("src/b.cpp", "mine");
  EXPECT_TRUE(failsWith(undo(), "src/b.cpp was edited after the migration"));
  EXPECT_EQ(read("a.h"), "new a");
  EXPECT_EQ(read("src/b.cpp"), "mine");
}

TEST_F(Transaction, RecoversAndSaysSo) {
  interruptAWrite();
  testing::internal::CaptureStderr();
  EXPECT_TRUE(succeeds(recoverInterruptedWrite(Root)));
  EXPECT_NE(testing::internal::GetCapturedStderr().find("interrupted"), std::string::npos);
  EXPECT_TRUE(allOld());
  EXPECT_FALSE(files::exists("src/.b.cpp.ndmigrate-new"));
  EXPECT_FALSE(Journal(Root).hasPending());
}

TEST_F(Transaction, RecoverySparesALaterEdit) {
  interruptAWrite();
  write("a.h", "mine");
  EXPECT_TRUE(failsWith(recoverInterruptedWrite(Root), "a.h has been edited since"));
  EXPECT_EQ(read("a.h"), "mine");
}

TEST_F(Transaction, UndoAfterAnInterruptedUndoGoesNoFurther) {
  ASSERT_TRUE(succeeds(writeIn(Code, Changes)));
  ASSERT_TRUE(succeeds(writeIn(Code, {{at("a.h"), "new a", "newer a"}})));
  ASSERT_TRUE(succeeds(Journal(Root).reopenLast()));
  ASSERT_TRUE(succeeds(undo()));
  EXPECT_TRUE(allNew());
}

TEST_F(Transaction, RefusesAJournalThatItCannotTrust) {
  write(".ndmigrate/pending", "ndmigrate journal 3\nend\n");
  EXPECT_TRUE(failsWith(recoverInterruptedWrite(Root), "not a journal that this release can read"));
  write(".ndmigrate/pending", "ndmigrate journal 1\n3\na.h\n9\nold");
  EXPECT_TRUE(failsWith(recoverInterruptedWrite(Root), "is damaged"));
  write("src/.ndmigrate/pending", "ndmigrate journal 1\n6\n../a.h\n1\nx\n5\nold a\nend\n");
  EXPECT_TRUE(failsWith(recoverInterruptedWrite(at("src")), "outside the project"));
  EXPECT_TRUE(allOld());
}

TEST_F(Transaction, EndsAllOldOrAllNewAfterAKill) {
  while (Changes.size() < 100) {
    const std::string Name = std::to_string(Changes.size());
    write(Name, "old");
    Changes.push_back({at(Name), "old", "new"});
  }
  const pid_t Writer = ::fork();
  ASSERT_GE(Writer, 0);
  if (Writer == 0)
    ::_exit(succeeds(writeIn(Code, Changes)) ? 0 : 1);
  bool Running = true;
  while (Running && read("a.h") == "old a")
    Running = ::waitpid(Writer, nullptr, WNOHANG) == 0;
  if (Running) {
    ::kill(Writer, SIGKILL);
    ::waitpid(Writer, nullptr, 0);
  }
  const bool Interrupted = Journal(Root).hasPending();
  ASSERT_TRUE(succeeds(recoverInterruptedWrite(Root)));
  EXPECT_TRUE(Interrupted ? allOld() : allNew());
}

} // namespace
} // namespace ndmigrate
