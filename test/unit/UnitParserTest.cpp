#include "tools/ndmigrate/parse/UnitParser.h"
#include "test/unit/InScratchFolder.h"
#include "tools/ndmigrate/parse/Runner.h"

#include "clang/Frontend/FrontendActions.h"

namespace ndmigrate {
namespace {

class UnitParser : public InScratchFolder {
protected:
  Project open(const std::string &Text, const Strings &ExtraArgs = {}) const {
    write(".ndmigrate.yaml");
    write("a.cpp", Text);
    return llvm::cantFail(openProject(
        {.Paths = {"a.cpp"}, .ExtraArgs = ExtraArgs, .FixedFlags = Strings{"-Wall", "-fopenmp"}}));
  }

  static std::vector<ParseError> parse(const Project &Code, const FileTexts &Overlay = {}) {
    testing::internal::CaptureStderr();
    auto Errors = parseUnit(Code.Units[0], Overlay, std::make_unique<clang::SyntaxOnlyAction>());
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    return Errors;
  }
};

TEST_F(UnitParser, FindsTheCompilersOwnHeaders) {
  EXPECT_TRUE(parse(open("#include <omp.h>\n#include <vector>\nint f() { int unused; }")).empty());
}

TEST_F(UnitParser, GivesEveryError) {
  std::string Text;
  for (int Count = 0; Count < 50; ++Count)
    Text += "static_assert(false);\n";
  EXPECT_EQ(parse(open(Text)).size(), 50U);
}

TEST_F(UnitParser, PlacesAnErrorInAMacroAndItsNotes) {
  const Project Code = open("void f(int);\n#define CALL f()\nvoid g() { CALL; }\n");
  const std::vector<ParseError> Errors = parse(Code);
  ASSERT_EQ(Errors.size(), 1U);
  EXPECT_EQ(describe(Errors[0], Code), "a.cpp:3:12: no matching function for call to 'f'");
  ASSERT_EQ(Errors[0].Places.size(), 3U);
  EXPECT_EQ(Errors[0].Places[1].Line, 2U);
  EXPECT_EQ(Errors[0].Places[2].Offset, 5U);
}

TEST_F(UnitParser, ReadsTheOverlayThroughALink) {
  write("real/a.h", "\n");
  files::create_directory_symlink("real", "link");
  const Project Code = open("#error on disk\n");
  const std::vector<ParseError> Errors =
      parse(Code, {{at("a.cpp"), "#include \"link/a.h\"\n"}, {at("real/a.h"), "#error overlaid"}});
  ASSERT_EQ(Errors.size(), 1U);
  EXPECT_EQ(describe(Errors[0], Code), "real/a.h:1:2: overlaid");
}

TEST_F(UnitParser, ReportsTheDriversErrors) {
  const Project Code = open("", {"-fmistyped"});
  const std::vector<ParseError> Errors = parse(Code);
  ASSERT_EQ(Errors.size(), 1U);
  EXPECT_EQ(describe(Errors[0], Code), at("a.cpp") + ": unknown argument: '-fmistyped'");
}

using IncludeScan = UnitParser;

TEST_F(IncludeScan, GivesRealPathsOfWhatIsRead) {
  write("deep/real/a.h", "#include \"../b.h\"\n#if 0\n#include \"lost.h\"\n#endif\n");
  write("deep/b.h");
  files::create_directory_symlink("deep/real", "link");
  const Project Code = open("#include \"link/a.h\"\n");
  Runner Run(Code, {.HasNoCache = true}, {});
  ASSERT_TRUE(succeeds(Run.Inputs.scanAll()));
  EXPECT_EQ(Run.Inputs.filesOf(0), (Strings{at("a.cpp"), at("deep/b.h"), at("deep/real/a.h")}));
}

TEST_F(IncludeScan, NamesAUnitThatCannotBeScanned) {
  const Project Code = open("#include \"lost.h\"\n");
  Runner Run(Code, {.HasNoCache = true}, {});
  EXPECT_TRUE(failsWith(Run.Inputs.scanAll(), "--exclude a.cpp"));
  EXPECT_TRUE(failsWith(Run.Inputs.scanAll(), "'lost.h' file not found"));
}

} // namespace
} // namespace ndmigrate
