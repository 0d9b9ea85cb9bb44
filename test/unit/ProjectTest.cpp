#include "tools/ndmigrate/project/Project.h"
#include "test/unit/InScratchFolder.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

namespace ndmigrate {
namespace {

class OpenProject : public InScratchFolder {
protected:
  void SetUp() override {
    InScratchFolder::SetUp();
    write("p/.ndmigrate.yaml");
    addBuild("p/build", {"p/src/b.cpp", "p/src/a.cpp", "p/build/made.cpp"});
  }

  void addBuild(const std::string &Folder, const Strings &Files, const std::string &Flag = "-DA") {
    llvm::json::Array Commands;
    for (const std::string &File : Files) {
      write(File);
      Commands.push_back(llvm::json::Object{{"directory", at(Folder)},
                                            {"file", at(File)},
                                            {"arguments", {"ccache", "g++", Flag, at(File)}}});
    }
    write(Folder + "/compile_commands.json",
          llvm::formatv("{0}", llvm::json::Value(std::move(Commands))));
    Given.BuildDirs.push_back(at(Folder));
  }

  Project open() const { return llvm::cantFail(openProject(Given)); }

  bool excludes(const std::string &Pattern, const std::string &File) {
    write(File);
    Given.Exclude = {Pattern};
    return open().isExcluded(at(File));
  }

  static Strings unitsOf(const Project &Code) {
    Strings Names;
    for (const CompileUnit &Source : Code.Units)
      Names.push_back(Code.relative(Source.File));
    return Names;
  }

  ProjectOptions Given;
};

TEST_F(OpenProject, FindsTheRootFromTheSources) {
  write(".git/HEAD");
  EXPECT_EQ(open().Root, at("p"));
  files::remove("p/.ndmigrate.yaml");
  files::current_path("p/src");
  EXPECT_EQ(open().Root, Root);
}

TEST_F(OpenProject, PrefersTheOuterOfTwoWorkTrees) {
  files::rename("p/.ndmigrate.yaml", "p/.git");
  write("p/vendor/.git");
  addBuild("p/other", {"p/vendor/x/x.cpp", "p/vendor/y/y.cpp"});
  EXPECT_EQ(open().Root, at("p"));
}

TEST_F(OpenProject, MergesConfigurationsAndSkipsAssembly) {
  addBuild("p/other", {"p/src/a.cpp", "p/src/a.cpp", "p/src/fast.S"}, "-DB");
  Given.Paths = {"p/src/b.cpp"};
  const Project Code = open();
  EXPECT_EQ(unitsOf(Code), (Strings{"build/made.cpp", "src/a.cpp", "src/a.cpp", "src/b.cpp"}));
  EXPECT_EQ(Code.Units.front().CommandLine.front(), "g++");
  EXPECT_TRUE(Code.isSelected(at("p/src/b.cpp")));
  EXPECT_FALSE(Code.isSelected(at("p/src/a.cpp")));
}

TEST_F(OpenProject, EditsOnlyItsOwnFiles) {
  const Project Code = open();
  EXPECT_TRUE(Code.isEditable(at("p/src/a.cpp")));
  EXPECT_TRUE(Code.isEditable(at("p/builder.h")));
  EXPECT_FALSE(Code.isEditable(at("p/build/made.cpp")));
  EXPECT_FALSE(Code.isEditable(at("p2/a.cpp")));
}

TEST_F(OpenProject, EditsAnInSourceBuild) {
  Given.BuildDirs.clear();
  addBuild("p/src", {"p/src/a.cpp"});
  EXPECT_TRUE(open().isEditable(at("p/src/a.cpp")));
  addBuild("p", {"p/src/a.cpp", "elsewhere.cpp"});
  write("p/src/CMakeLists.txt");
  write("p/src/CMakeCache.txt");
  EXPECT_TRUE(open().isEditable(at("p/src/a.cpp")));
}

TEST_F(OpenProject, ListsSourcesCompiledOrNot) {
  for (const char *Name : {"k.cu", "t.cpp.in", "x.hXX", "README.md", ".git/x.h", ".ndmigrate/x.h",
                           "old/CMakeCache.txt", "old/made.h"})
    write(std::string("p/") + Name);
  Given.Exclude = {"*.cu"};
  EXPECT_EQ(open().sourceFiles(), (Strings{at("p/k.cu"), at("p/src/a.cpp"), at("p/src/b.cpp"),
                                           at("p/t.cpp.in"), at("p/x.hXX")}));
}

TEST_F(OpenProject, ExcludesByFileFolderOrGlob) {
  const std::string File = "p/src/cuda/k.cu";
  for (const std::string &Pattern :
       Strings{File, at(File), "src/cuda", "./p/src/cuda/", "*.cu", "k.*", "src/*.cu", "**/cuda",
               "src/**/cuda/**/k.cu", "p/s?c/cuda", at("p/*/cuda/*")}) {
    EXPECT_TRUE(excludes(Pattern, File)) << Pattern;
    EXPECT_FALSE(excludes(Pattern, "p/src/cuda.h")) << Pattern;
  }
}

TEST_F(OpenProject, ExcludesAUnitThatIsNotGeneratedYet) {
  files::remove("p/build/made.cpp");
  write("p/.ndmigrate.yaml", "exclude: [build/made.cpp]");
  EXPECT_EQ(unitsOf(open()), (Strings{"src/a.cpp", "src/b.cpp"}));
}

TEST_F(OpenProject, FindsTheBoundaryAtAnyDepth) {
  const Project Code = open();
  EXPECT_TRUE(Code.isBoundary(at("p/NativeOps.h")));
  EXPECT_TRUE(Code.isBoundary(at("p/include/legacy/NativeOps.h")));
  EXPECT_FALSE(Code.isBoundary(at("p/MyNativeOps.h")));
}

} // namespace
} // namespace ndmigrate
