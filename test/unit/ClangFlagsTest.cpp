#include "tools/ndmigrate/project/ClangFlags.h"
#include "test/unit/InScratchFolder.h"
#include "tools/ndmigrate/project/NvccFlags.h"

#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {
namespace {

class ClangFlags : public InScratchFolder {
protected:
  CompileUnit unitOf(llvm::StringRef Command) const {
    CompileUnit Source{at("a.cpp"), Root, {}};
    for (const llvm::StringRef Word : llvm::split(Command, ' '))
      Source.CommandLine.push_back(Word.str());
    return Source;
  }

  llvm::Expected<Strings> adjust(llvm::StringRef Command) const {
    return clangCommand(unitOf(Command), Given);
  }

  /// Between the compiler and the file, without nvcc's own macros.
  std::string fromNvcc(const std::string &Flags) const {
    Strings Words =
        llvm::cantFail(withoutNvcc(unitOf(at("cuda/bin/nvcc") + " " + Flags))).CommandLine;
    llvm::erase_if(Words, [](llvm::StringRef Word) { return Word.starts_with("-D__"); });
    return llvm::join(std::next(Words.begin()), std::prev(Words.end()), " ");
  }

  /// What follows the flags that every command gets.
  std::string kept(llvm::StringRef Command) const {
    const Strings Words = llvm::cantFail(adjust(Command));
    const auto Last = llvm::find_if(
        Words, [](const std::string &Word) { return Word.starts_with("-resource-dir="); });
    return llvm::join(std::next(Last), Words.end(), " ");
  }

  ProjectOptions Given;
};

TEST_F(ClangFlags, KeepsWhatBearsOnTheParse) {
  const std::string Flags = "-std=c++11 -fopenmp -O3 -mavx2 -DA=1 -D B -I inc -isystem sys "
                            "-include pre.h -Wno-narrowing -Wp,-DC -x c++ a.cpp";
  EXPECT_EQ(kept("g++ " + Flags), Flags);
}

TEST_F(ClangFlags, TranslatesNvccFlags) {
  write("flags.rsp", "-I\"with space\" -isystem=sys");
  EXPECT_EQ(
      fromNvcc("-DA=1,B -D C -Ione,two --include-path three --options-file flags.rsp --std c++14 "
               "-Xcompiler -fopenmp,-DHOST -Xcompiler=-mavx2 --pre-include=pre.h -DLIST=a\\,b"),
      "-DA=1 -DB -DC -Ione -Itwo -Ithree -Iwith space -isystemsys -std=c++14 -fopenmp -DHOST "
      "-mavx2 -includepre.h -DLIST=a,b");
}

TEST_F(ClangFlags, DropsWhatOnlyNvccNeeds) {
  EXPECT_EQ(fromNvcc("-forward-unknown-to-host-compiler -ccbin /usr/bin/g++ -gencode "
                     "arch=compute_75,code=sm_75 "
                     "-Xptxas -O1 -Xfatbin -compress-all -maxrregcount=40 -fmad=false -MD -MT a.o "
                     "-fPIC -c a.cpp -o a.o"),
            "-fPIC");
}

TEST_F(ClangFlags, FindsTheToolkitOfNvcc) {
  write("cuda/bin/nvcc");
  write("cuda/targets/x86_64-linux/include/cuda_runtime.h");
  EXPECT_EQ(fromNvcc("-x cu"), "--cuda-path=" + at("cuda/targets/x86_64-linux"));
  EXPECT_EQ(fromNvcc("-c"), "-isystem" + at("cuda/targets/x86_64-linux/include"));
}

TEST_F(ClangFlags, RefusesABrokenNvccCommand) {
  write("loop.rsp", "-optf loop.rsp");
  EXPECT_TRUE(failsWith(withoutNvcc(unitOf("nvcc -optf loop.rsp")).takeError(), "names itself"));
  EXPECT_TRUE(
      failsWith(withoutNvcc(unitOf("nvcc -optf gone.rsp")).takeError(), "gone.rsp cannot be read"));
  EXPECT_TRUE(failsWith(withoutNvcc(unitOf("nvcc -Xcompiler")).takeError(), "lacks its value"));
}

TEST_F(ClangFlags, DropsFlagsOfGcc) {
  EXPECT_EQ(kept("g++ -fmax-errors=3 -fno-var-tracking -fconcepts -mno-avx256-split-unaligned-load "
                 "-fipa-pta -flto=4 -mtune=intel -DA a.cpp"),
            "-DA a.cpp");
}

TEST_F(ClangFlags, AsksForNoOutput) {
  EXPECT_EQ(kept("g++ -MD -MT a.o -MF a.d -Wp,-MMD,b.d -save-temps -o a.o -c a.cpp"), "a.cpp");
}

TEST_F(ClangFlags, MakesNoErrorOfAWarning) {
  EXPECT_EQ(kept("g++ -Werror -Werror=shadow -Wfatal-errors -pedantic-errors a.cpp"), "a.cpp");
}

TEST_F(ClangFlags, ParsesOneOfSeveralInputs) {
  EXPECT_EQ(kept("g++ a.cpp b.cpp libc.a -DA"), "-DA a.cpp");
}

TEST_F(ClangFlags, ReadsResponseFiles) {
  write("flags.rsp", "-DA -fconcepts\n-Iinc");
  EXPECT_EQ(kept("g++ @flags.rsp a.cpp"), "-DA -Iinc a.cpp");
  EXPECT_TRUE(failsWith(adjust("g++ @lost.rsp a.cpp").takeError(), "lost.rsp does not exist"));
}

TEST_F(ClangFlags, AddsExtraArgumentsUnfiltered) {
  Given.ExtraArgsBefore = {"-DFIRST"};
  Given.ExtraArgs = {"-fmistyped"};
  EXPECT_EQ(kept("g++ a.cpp -DA"), "-DFIRST -DA -fmistyped a.cpp");
}

TEST_F(ClangFlags, TakesModeAndTargetFromTheCompilersName) {
  const Strings Words = llvm::cantFail(adjust("/usr/bin/aarch64-linux-gnu-g++-12 a.cpp"));
  EXPECT_TRUE(llvm::is_contained(Words, "--driver-mode=g++"));
  EXPECT_TRUE(llvm::is_contained(Words, "--target=aarch64-linux-gnu"));
}

TEST_F(ClangFlags, RefusesAFlagWithoutItsValue) {
  EXPECT_TRUE(failsWith(adjust("g++ a.cpp -I").takeError(), "'-I' lacks its value"));
}

} // namespace
} // namespace ndmigrate
