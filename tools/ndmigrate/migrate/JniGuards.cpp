#include "tools/ndmigrate/migrate/JniGuards.h"

#include "checkers/analysis/collect/JniFunctions.h"
#include "rewriters/text/EditBuffer.h"

#include "clang/Frontend/FrontendAction.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace ndmigrate {
namespace {

struct FoundInUnit {
  std::vector<JniFunction> Functions;
  std::vector<ParseError> Errors;
};

bool makesViews(const Plan &Decided) {
  return llvm::any_of(Decided.Calls, [](const PlannedCall &Each) {
    return llvm::any_of(Each.Passings, std::mem_fn(&Passing::makesView));
  });
}

std::map<Place, JniFunction> findExposed(const FileTexts &Texts, const Workspace &Work) {
  UnitSet Units;
  for (const std::string &Path : Work.Index.ownFiles())
    if (Work.Code.isEditable(Path) && Work.Index.text(Path).contains(JniPrefix))
      Units.merge(Work.Index.unitsReading(Path));
  const JobList Asked{
      "reading JNI functions", jobsFor(Units, ""), &Texts, {}, /*IsNeverKept=*/true};
  std::map<Place, JniFunction> All;
  for (const FoundInUnit &Found : Work.Run->run<FoundInUnit>(Asked, [&](size_t At) {
         FoundInUnit Made;
         Made.Errors = parseUnit(
             Work.Code.Units[Asked.Jobs[At].Unit], Texts,
             collectJniFunctions(Work.Code.Config,
                                 std::bind_front(&Project::isEditable, &Work.Code), Made.Functions),
             Work.Run->disk());
         return Made;
       }))
    for (const JniFunction &Each : Found.Functions)
      All.emplace(Each.Where, Each);
  return All;
}

/// The body becomes a function-try-block, so that none of its lines moves.
void addHandler(const JniFunction &Function, EditBuffer &File) {
  const Range Body = Function.Body;
  std::string Environment = Function.Environment;
  if (Environment.empty()) {
    Environment = "jniEnvironment";
    File.insert(Function.EnvironmentAt, " " + Environment);
  }
  const llvm::StringRef Outer = File.indentAt(Body.End - 1);
  const llvm::StringRef Last =
      File.indentAt(File.lineStart(std::max(File.lineStart(Body.End - 1), 1U) - 1));
  const std::string Inner = Last.size() > Outer.size() ? Last.str() : Outer.str() + "  ";
  if (!Function.HasTry)
    File.insert(Body.Begin, "try ");
  File.insert(
      Body.End,
      llvm::formatv(" catch ({0}) {{\n{1}if (!{2}->ExceptionCheck()) "
                    "{2}->ThrowNew({2}->FindClass(\"java/lang/RuntimeException\"), {3});\n{4}{5}",
                    Function.SeesStdException ? "const std::exception& nativeError" : "...", Inner,
                    Environment,
                    Function.SeesStdException ? "nativeError.what()" : "\"native code threw\"",
                    Function.HasResult ? Inner + "return 0;\n" : "", Outer.str() + "}")
          .str());
}

} // namespace

JniGuards guardJniFunctions(Migration &Done, const Workspace &Work) {
  JniGuards Guards;
  if (!makesViews(Done.Decided))
    return Guards;
  std::map<std::string, EditBuffer> Files;
  for (const auto &[Where, Function] : findExposed(Done.Texts, Work)) {
    if (!Function.Trouble.empty()) {
      Guards.Missing.insert(
          {{Work.Code.relative(Where.File), Where.Offset, Where.Line, Where.Column},
           "a view may throw in this JNI function, and it can have no handler, as " +
               Function.Trouble});
      continue;
    }
    const auto Edited = Done.Texts.find(Where.File);
    const llvm::StringRef Text =
        Edited == Done.Texts.end() ? Work.Index.text(Where.File) : llvm::StringRef(Edited->second);
    addHandler(Function, Files.try_emplace(Where.File, Text).first->second);
    ++Guards.Added;
  }
  for (const auto &[Path, File] : Files)
    Done.Texts[Path] = File.apply().Text;
  return Guards;
}

} // namespace ndmigrate
