#include "tools/ndmigrate/project/CompilerHeaders.h"

#include "tools/ndmigrate/system/Program.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Program.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;

/// The flags that change where a compiler looks.
Strings questionFor(const CompileUnit &Source, std::string Compiler) {
  Strings Question = {
      std::move(Compiler), "-E", "-v", "-x", Source.File.ends_with(".c") ? "c" : "c++", "-"};
  for (const auto [At, Flag] : llvm::enumerate(llvm::ArrayRef(Source.CommandLine).drop_back()))
    if (Flag == "--sysroot")
      Question.push_back("--sysroot=" + resolvePath(Source.CommandLine[At + 1], Source.Directory));
    else if (StringRef Folder = Flag; Folder.consume_front("--sysroot="))
      Question.push_back("--sysroot=" + resolvePath(Folder, Source.Directory));
    else if (Flag.starts_with("-nostdinc") || Flag.starts_with("-stdlib="))
      Question.push_back(Flag);
  return Question;
}

llvm::Expected<Strings> ask(const Strings &Question) {
  llvm::Expected<Printed> Said =
      runProgram(std::vector<StringRef>(Question.begin(), Question.end()));
  if (!Said)
    return Said.takeError();
  Strings Flags = {"-nostdlibinc"};
  bool InList = false;
  for (StringRef Line : llvm::split(Said->Errors, '\n')) {
    if (Line.consume_front("Target: "))
      Flags.push_back("--target=" + Line.trim().str());
    InList = Line.starts_with("#include <") || (InList && Line.starts_with(" "));
    // After Clang's own, since the compiler's intrinsics are written for it alone.
    if (InList && Line.starts_with(" "))
      Flags.push_back((Line.contains("/c++") ? "-isystem" : "-idirafter") +
                      resolvePath(Line.trim()));
  }
  if (!Said->Succeeded || Flags.size() == 1)
    return llvm::createStringError(Question.front() + " does not say where its headers are: " +
                                   StringRef(Said->Errors).trim());
  return Flags;
}

} // namespace

std::string compilerOf(const CompileUnit &Source) {
  const std::string &Name = Source.CommandLine.front();
  if (StringRef(Name).contains('/')) {
    const std::string Path = resolvePath(Name, Source.Directory);
    return llvm::sys::fs::can_execute(Path) ? Path : "";
  }
  const llvm::ErrorOr<std::string> Found = llvm::sys::findProgramByName(Name);
  return Found ? resolvePath(*Found) : "";
}

llvm::Error CompilerHeaders::addTo(CompileUnit &Source) {
  const std::string Compiler = Allowed.empty() || Source.IsCuda ? "" : compilerOf(Source);
  if (Compiler.empty() || !matchesAny(Allowed, Compiler))
    return llvm::Error::success();
  const Strings Question = questionFor(Source, Compiler);
  if (!Answers.contains(Question))
    if (llvm::Error Bad = ask(Question).moveInto(Answers[Question]))
      return Bad;
  const Strings &Flags = Answers[Question];
  Source.CommandLine.insert(std::prev(Source.CommandLine.end()), Flags.begin(), Flags.end());
  return llvm::Error::success();
}

} // namespace ndmigrate
