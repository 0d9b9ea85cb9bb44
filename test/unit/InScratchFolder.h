// A fixture that runs each test in an empty folder of its own.
#ifndef NDMIGRATE_TEST_UNIT_INSCRATCHFOLDER_H
#define NDMIGRATE_TEST_UNIT_INSCRATCHFOLDER_H

#include "llvm/Support/Error.h"

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>

namespace ndmigrate {

namespace files = std::filesystem;

class InScratchFolder : public testing::Test {
protected:
  void SetUp() override {
    Root = files::canonical(testing::TempDir()) / "ndmigrate-XXXXXX";
    ASSERT_NE(::mkdtemp(Root.data()), nullptr);
    files::current_path(Root);
  }

  void TearDown() override {
    files::current_path(Start);
    files::remove_all(Root);
  }

  std::string at(const std::string &Name) const { return Root + "/" + Name; }

  void write(const std::string &Name, const std::string &Bytes = "") const {
    files::create_directories(files::path(at(Name)).parent_path());
    std::ofstream(at(Name), std::ios::binary) << Bytes;
  }

  std::string read(const std::string &Name) const {
    std::ifstream File(at(Name), std::ios::binary);
    return {std::istreambuf_iterator<char>(File), {}};
  }

  std::string Root;

private:
  files::path Start = files::current_path();
};

inline testing::AssertionResult succeeds(llvm::Error Outcome) {
  return Outcome ? testing::AssertionFailure() << llvm::toString(std::move(Outcome))
                 : testing::AssertionSuccess();
}

inline testing::AssertionResult failsWith(llvm::Error Outcome, llvm::StringRef Words) {
  const std::string Message = llvm::toString(std::move(Outcome));
  return testing::AssertionResult(llvm::StringRef(Message).contains(Words))
         << "the error is '" << Message << "'";
}

} // namespace ndmigrate

#endif
