#include "tools/ndmigrate/migrate/JavaSide.h"

#include "checkers/source/NoLint.h"
#include "rewriters/plan/Safety.h"
#include "rewriters/render/ApiEdits.h"
#include "tools/ndmigrate/parse/SourceIndex.h"
#include "tools/ndmigrate/system/InstalledFiles.h"
#include "tools/ndmigrate/system/Program.h"
#include "tools/ndmigrate/system/Progress.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Base64.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/ScopedPrinter.h"

namespace ndmigrate {

namespace fs = llvm::sys::fs;
namespace json = llvm::json;
namespace path = llvm::sys::path;
using llvm::StringRef;

// The records of rewriters/java's Protocol. The library finds these by argument-dependent lookup.

static bool readNumber(const json::Value &From, StringRef Key, unsigned &Into) {
  const auto Number = From.getAsObject() ? From.getAsObject()->getInteger(Key) : std::nullopt;
  Into = static_cast<unsigned>(Number.value_or(0));
  return Number.has_value();
}

static bool fromJSON(const json::Value &From, Place &Into, json::Path At) {
  json::ObjectMapper Fields(From, At);
  return Fields && Fields.map("file", Into.File) && readNumber(From, "offset", Into.Offset) &&
         readNumber(From, "line", Into.Line) && readNumber(From, "column", Into.Column);
}

static bool fromJSON(const json::Value &From, Remark &Into, json::Path At) {
  json::ObjectMapper Fields(From, At);
  return Fields && Fields.map("where", Into.Where) && Fields.map("text", Into.Text);
}

template <typename T>
static bool fromJSON(const json::Value &From, std::set<T> &Into, json::Path At) {
  std::vector<T> Items;
  const bool IsRead = fromJSON(From, Items, At);
  Into.insert(Items.begin(), Items.end());
  return IsRead;
}

static bool fromJSON(const json::Value &From, JavaCall &Into, json::Path At) {
  json::ObjectMapper Fields(From, At);
  std::vector<int> MayPassNull, LooseOffsets;
  const bool IsRead =
      Fields && Fields.map("where", Into.Where) && Fields.map("refusal", Into.Refusal) &&
      Fields.map("mayPassNull", MayPassNull) && Fields.map("looseOffsets", LooseOffsets) &&
      Fields.map("suspects", Into.Suspects) && Fields.map("isRepeated", Into.IsRepeated);
  Into.LooseOffsets.insert(LooseOffsets.begin(), LooseOffsets.end());
  Into.MayPassNull.insert(MayPassNull.begin(), MayPassNull.end());
  return IsRead;
}

static bool fromJSON(const json::Value &From, Obstacle &Into, json::Path At) {
  json::ObjectMapper Fields(From, At);
  Into.Why = Reason::JavaUse;
  return Fields && Fields.map("where", Into.Where) && Fields.map("text", Into.Detail) &&
         Fields.map("atCall", Into.AtCall);
}

static bool fromJSON(const json::Value &From, JavaUses &Into, json::Path At) {
  json::ObjectMapper Fields(From, At);
  return Fields && Fields.map("calls", Into.Calls) && Fields.map("obstacles", Into.Obstacles) &&
         Fields.map("excludedMentions", Into.ExcludedMentions);
}

/// JSON holds only UTF-8, so the bytes of sources travel as Base64.
static bool fromBase64(std::string &Text) {
  std::vector<char> Bytes;
  if (llvm::errorToBool(llvm::decodeBase64(Text, Bytes)))
    return false;
  Text.assign(Bytes.begin(), Bytes.end());
  return true;
}

static bool fromJSON(const json::Value &From, JavaRewrite &Into, json::Path At) {
  json::ObjectMapper Fields(From, At);
  Strings ToRegenerate;
  std::vector<std::optional<Remark>> Culprits;
  const bool IsRead = Fields && Fields.map("texts", Into.Texts) &&
                      Fields.map("toRegenerate", ToRegenerate) &&
                      Fields.map("troubles", Into.Troubles) && Fields.map("culprits", Culprits);
  for (const auto [Index, Trouble] : llvm::enumerate(Culprits))
    if (Trouble)
      Into.Culprits.emplace(Index, *Trouble);
  Into.ToRegenerate.insert(ToRegenerate.begin(), ToRegenerate.end());
  return IsRead && llvm::all_of(llvm::make_second_range(Into.Texts), fromBase64);
}

static bool fromJSON(const json::Value &From, JavaOffsetField &Into, json::Path At) {
  json::ObjectMapper Fields(From, At);
  return Fields && Fields.map("owner", Into.Class) && Fields.map("name", Into.Name) &&
         Fields.map("where", Into.Where) && Fields.map("blockers", Into.Blockers) &&
         readNumber(From, "viewsMoved", Into.ViewsMoved);
}

static bool fromJSON(const json::Value &From, JavaOffsets &Into, json::Path At) {
  json::ObjectMapper Fields(From, At);
  return Fields && Fields.map("edits", Into.Edits) && Fields.map("fields", Into.Fields) &&
         Fields.map("viewClass", Into.ViewClass);
}

static bool fromJSON(const json::Value &From, ExportedParam &Into, json::Path At) {
  json::ObjectMapper Fields(From, At);
  std::string Kind;
  const bool IsRead = Fields && Fields.map("name", Into.Name) && Fields.map("type", Into.Type) &&
                      Fields.map("kind", Kind);
  Into.Holds = Kind == "Handle"       ? ExportedParam::Handle
               : Kind == "HandleList" ? ExportedParam::HandleList
                                      : ExportedParam::NoHandle;
  // JavaCPP has one class for all lists.
  if (Into.Holds == ExportedParam::HandleList)
    Into.Type = Kind;
  Into.PlainType = Into.Type;
  Into.Kind = llvm::StringSwitch<ParamKind>(Kind)
                  .Case("Data", ParamKind::Data)
                  .Case("Interop", ParamKind::Interop)
                  .Case("Shape", ParamKind::Shape)
                  .Case("Integer", ParamKind::Integer)
                  .Case("TypedData", ParamKind::TypedData)
                  .Case("List", ParamKind::List)
                  .Default(ParamKind::Other);
  return IsRead;
}

static bool fromJSON(const json::Value &From, Export &Into, json::Path At) {
  json::ObjectMapper Fields(From, At);
  std::string Owner;
  const bool IsRead = Fields && Fields.map("owner", Owner) && Fields.map("name", Into.Name) &&
                      Fields.map("result", Into.Result) && Fields.map("params", Into.Params);
  Into.QualifiedName = Owner + "." + Into.Name;
  Into.IsExternC = true;
  for (const ExportedParam &Param : Into.Params)
    Into.Shown.Params.push_back({Param.Name, Param.Kind});
  return IsRead;
}

static bool fromJSON(const json::Value &From, JarVersions &Into, json::Path At) {
  json::ObjectMapper Fields(From, At);
  return Fields && Fields.map("before", Into.Old) && Fields.map("after", Into.New) &&
         Fields.map("hindrance", Into.Hindrance);
}

static bool fromJSON(const json::Value &From, JavaUpgrade &Into, json::Path At) {
  json::ObjectMapper Fields(From, At);
  return Fields && Fields.map("texts", Into.Texts) && Fields.map("calls", Into.Calls) &&
         readNumber(From, "dataUses", Into.DataUses) && Fields.map("left", Into.Left) &&
         Fields.map("settled", Into.Settled) && Fields.map("unsettled", Into.Unsettled) &&
         llvm::all_of(llvm::make_second_range(Into.Texts), fromBase64);
}

namespace {

struct JavaFinding {
  Finding Found;
  Place Where;
};

bool fromJSON(const json::Value &From, JavaFinding &Both, json::Path At) {
  json::ObjectMapper Fields(From, At);
  auto &[Into, Where] = Both;
  Finding::Remark &Warning = Into.Warning;
  const bool IsRead = Fields && Fields.map("where", Where) && Fields.map("check", Into.Check) &&
                      Fields.map("message", Warning.Message) &&
                      Fields.map("sourceLine", Into.SourceLine) && fromBase64(Into.SourceLine) &&
                      readNumber(From, "editorColumn", Warning.InEditor.Column);
  Warning.File = Where.File;
  Warning.Line = Warning.InEditor.Line = Where.Line;
  Warning.Column = Where.Column;
  Warning.Width = widthOfFirstWord(StringRef(Into.SourceLine).substr(Where.Column - 1));
  return IsRead;
}

} // namespace

static json::Value toJSON(const Handle &Array) {
  const Group &Parts = Array.Parts;
  return json::Object{
      {"data", Parts.Data},
      {"shape", Parts.Shape},
      {"offset", Parts.Offset},
      {"deviceData", Parts.DeviceData},
      {"deviceShape", Parts.DeviceShape},
      {"isInterop", Parts.IsInterop},
      {"shapeIsUntyped", Parts.ShapeIs == ShapeForm::Untyped},
      {"deviceShapeIsUntyped", Parts.DeviceShapeIs == ShapeForm::Untyped},
      {"shapeIsInBuffer", Parts.ShapeIs == ShapeForm::InBuffer},
      {"isList", Parts.IsList},
      {"sharesShape", Parts.SharesShape},
      {"count", Parts.Count},
      {"hasDeviceHalf", Parts.HasDeviceHalf},
      {"inBytes", Parts.Unit == OffsetUnit::Bytes},
      {"needsOwnShape", Array.Asks.NeedsOwnShape || Array.Asks.KeepsShape},
      {"mayBeNull", Array.MayBeNull},
      {"needsShape", Array.Shown.NeedsShape},
      {"mayLackParts", Array.Shown.MayLackParts},
      {"testsShape", Array.Asks.TestsShape || Array.Shown.OfShape.contains(Fate::Tested)},
      {"testsDevice", Array.Asks.TestsDevice},
      {"usesDeviceShape", Array.Asks.UsesDeviceShape}};
}

static json::Value toJSON(const NativeFunction &Function) {
  return json::Object{{"name", Function.Name},
                      {"newName", Function.NewName.empty() ? Function.Name : Function.NewName},
                      {"arity", Function.Arity},
                      {"groups", Function.Handles},
                      {"handleNames", Function.HandleNames},
                      {"order", Function.Order},
                      {"doubt", Function.Doubt},
                      {"outline", Function.Outline},
                      {"dropsByteOffset", Function.DropsByteOffset},
                      {"isConverted", Function.OldForm == Candidate::Shim::Exists},
                      {"keepsOldForm", Function.OldForm != Candidate::Shim::None}};
}

static json::Value toJSON(const ViewFactory &Factory) {
  return json::Object{{"name", Factory.Name},
                      {"newName", Factory.NewName},
                      {"arity", Factory.Arity},
                      {"offset", Factory.OffsetParam},
                      {"inBytes", Factory.Unit == OffsetUnit::Bytes}};
}

static json::Value toJSON(const BufferTaker &Taker) {
  return json::Object{{"name", Taker.Name},
                      {"arity", Taker.Arity},
                      {"buffers", json::Array(Taker.Buffers)},
                      {"needOffset", Taker.NeedOffset}};
}

namespace {

json::Object javaTextsOf(const FileTexts &Overlay) {
  json::Object Texts;
  for (const auto &[File, Text] : Overlay)
    if (StringRef(File).ends_with(".java"))
      Texts[File] = llvm::encodeBase64(Text);
  return Texts;
}

bool holdsBuildOutput(StringRef Folder) {
  const StringRef Name = path::filename(Folder), Parent = path::parent_path(Folder);
  const auto IsBeside = [&](StringRef Script) { return fs::exists(Parent + "/" + Script); };
  return Name.starts_with(".") || fs::exists(Folder + "/CMakeCache.txt") ||
         (Name == "target" && IsBeside("pom.xml")) ||
         (Name == "build" && (IsBeside("build.gradle") || IsBeside("build.gradle.kts")));
}

llvm::Error addSources(StringRef Folder, const Project &Code, Strings &Files) {
  std::error_code Failure;
  const size_t Before = Files.size();
  for (fs::recursive_directory_iterator Entry(Folder, Failure, /*follow_symlinks=*/false), End;
       Entry != End && !Failure; Entry.increment(Failure)) {
    const StringRef Path = Entry->path();
    if (Entry->type() == fs::file_type::regular_file && Path.ends_with(".java"))
      Files.push_back(Path.str());
    else if (Entry->type() == fs::file_type::directory_file &&
             (holdsBuildOutput(Path) || llvm::is_contained(Code.BuildFolders, Path)))
      Entry.no_push();
  }
  if (Failure)
    return llvm::createStringError("cannot be read: " + Failure.message());
  if (Files.size() == Before)
    return llvm::createStringError("holds no Java source");
  return llvm::Error::success();
}

llvm::Error addFolder(const std::string &Folder, const Project &Code, Strings &Files) {
  if (!fs::is_directory(Folder))
    return llvm::createStringError(fs::exists(Folder) ? "is not a folder" : "does not exist");
  if (!isWithin(Folder, Code.Root))
    return llvm::createStringError("is outside the project's root, " + Code.Root + "; put " +
                                   SettingsFileName + " in a folder that holds both languages");
  return addSources(Folder, Code, Files);
}

llvm::Expected<std::string> findLauncher() {
  if (const auto Home = llvm::sys::Process::GetEnv("JAVA_HOME"); Home && !Home->empty()) {
    if (fs::can_execute(*Home + "/bin/java"))
      return *Home + "/bin/java";
    return llvm::createStringError("--java needs a JDK, and JAVA_HOME (" + *Home +
                                   ") has no bin/java");
  }
  if (llvm::ErrorOr<std::string> OnPath = llvm::sys::findProgramByName("java"))
    return *OnPath;
  return llvm::createStringError(
      "--java needs a JDK, version 17 or later: put its java on PATH, or set JAVA_HOME");
}

llvm::Expected<std::string> findJar() {
  std::string Jar = installedFile("ndmigrate-java.jar");
  if (!fs::exists(Jar))
    return llvm::createStringError("--java needs " + Jar + ", which tools/run builds");
  return Jar;
}

/// The words that stand before a parenthesis, but for annotations.
Strings namesCalledIn(StringRef Declaration) {
  Strings Names;
  for (StringRef Rest = Declaration; Rest.contains('('); Rest = Rest.split('(').second) {
    const StringRef Before = Rest.split('(').first, Word = Before.substr(Before.rfind(' ') + 1);
    if (!Word.empty() && llvm::isAlpha(Word.front()))
      Names.push_back(Word.str());
  }
  return Names;
}

json::Object profileFor(const Profile &Config, const ProjectSettings &Settings) {
  json::Object Keys{{"handle", Strings{Config.Array.Handle}},
                    {"nativeArray", Strings{Config.Array.Class}},
                    {"viewFactories", Config.Interop.ViewFactories},
                    {"keep", Settings.Keep},
                    {"shapeWords", Config.Names.Shape},
                    {"offsetWords", Config.Names.Offset},
                    {"deviceWords", Config.Names.Device},
                    {"countWords", Config.Names.Count},
                    {"shapeInteger", Strings{Config.Shape.Integer}},
                    {"tableWords", Config.Names.Table}};
  for (const auto &[Key, Values] : Config.Java)
    Keys[Key] = Values;
  return Keys;
}

} // namespace

llvm::Expected<JavaSide> JavaSide::open(const Project &Code) {
  JavaSide Side;
  Side.Code = &Code;
  Side.ClassPath = Code.Given.JavaClassPath;
  for (const std::string &Folder : Code.Given.JavaDirs)
    if (llvm::Error Bad = addFolder(resolvePath(Folder), Code, Side.Files))
      return llvm::createStringError("--java '" + Folder + "' " + llvm::toString(std::move(Bad)));
  if (Side.empty())
    return Side;
  if (Code.Config.Java.at("array").empty())
    return llvm::createStringError(
        "--java needs a profile with a 'java' section, and this one has none");
  llvm::sort(Side.Files);
  Side.Files.erase(llvm::unique(Side.Files), Side.Files.end());
  if (llvm::Error Bad = findLauncher().moveInto(Side.Launcher))
    return Bad;
  if (llvm::Error Bad = findJar().moveInto(Side.Jar))
    return Bad;
  return Side;
}

void JavaSide::readApi(const SourceIndex &Index, const Facts &Known) {
  const Profile &Config = Code->Config;
  ApiBorrowsShapes = handlesBorrow(Known, Config);
  const auto IsInApi = [&](StringRef Name) {
    return hasApi(Known) ? !Index.filesContaining(Name).empty()
                         : StringRef(Config.Api.Declarations).contains(Name);
  };
  ApiTakesDeviceShape = llvm::any_of(Config.Java.at("setDeviceShape"), IsInApi);
  for (const StringRef Declaration : Config.Java.at("api"))
    for (const std::string &Name : namesCalledIn(Declaration))
      if (!IsInApi(Name))
        ApiLacks.push_back(Name);
}

template <typename Answer>
llvm::Expected<Answer> JavaSide::ask(StringRef Command, json::Object Request) const {
  const Progress Shown(Command == "survey" || Command == "compare" || Command == "check"
                           ? "reading Java"
                           : "rewriting Java");
  Strings Excluded;
  llvm::copy_if(Files, std::back_inserter(Excluded),
                [&](StringRef File) { return !Code->isEditable(File); });
  Request["command"] = Command;
  Request["profile"] = profileFor(Code->Config, Code->Settings);
  Request["api"] = json::Object{{"borrowsShapes", ApiBorrowsShapes},
                                {"takesDeviceShape", ApiTakesDeviceShape},
                                {"lacks", ApiLacks}};
  Request["files"] = Files;
  Request["excluded"] = Excluded;
  Request["classPath"] = ClassPath;
  Request["newClassPath"] = Code->Given.NewClassPath;

  // The run is short, so the JVM's quick compiler and simplest collector serve it best. Its
  // counters would be a temporary file.
  llvm::Expected<Printed> Said =
      runProgram({Launcher, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData",
                  "-Xmn128m", "-Xss16m", "-jar", Jar},
                 llvm::to_string(json::Value(std::move(Request))));
  if (!Said)
    return Said.takeError();
  llvm::errs() << Said->Errors;
  // Null bytes set the reply apart from the JVM's own notices.
  const StringRef Reply = StringRef(Said->Output).split('\0').second.split('\0').first;
  if (Reply.empty())
    return llvm::createStringError("the Java rewriter failed under " + Launcher +
                                   "; it needs a JDK, version 17 or later");
  if (!Said->Succeeded)
    return llvm::createStringError(Reply);
  return json::parse<Answer>(Reply);
}

llvm::Expected<std::vector<JavaUses>>
JavaSide::survey(llvm::ArrayRef<NativeFunction> Functions) const {
  if (empty() || Functions.empty())
    return std::vector<JavaUses>(Functions.size());
  // No body has been reviewed yet, so no call is refused for what one may do without a shape.
  std::vector<NativeFunction> Asked = Functions.vec();
  for (NativeFunction &Each : Asked) {
    // Such a function is held back already, and no call can pass what has no form.
    if (llvm::any_of(Each.Handles, [](auto &Array) { return !Array.Shown.Trouble.empty(); }))
      Each.Handles.clear();
    for (Handle &Array : Each.Handles)
      Array.Shown.NeedsShape = true;
  }
  return ask<std::vector<JavaUses>>("survey", json::Object{{"functions", Asked}});
}

llvm::Expected<JavaRewrite> JavaSide::rewrite(llvm::ArrayRef<NativeFunction> Functions) const {
  if (empty() || Functions.empty())
    return JavaRewrite();
  return ask<JavaRewrite>("rewrite", json::Object{{"functions", Functions.vec()}});
}

llvm::Expected<JavaRewrite> JavaSide::tryHandleClass() const {
  return ask<JavaRewrite>("rewrite", json::Object{{"functions", json::Array()}});
}

llvm::Expected<JavaRewrite> JavaSide::dropShims(llvm::ArrayRef<NativeFunction> Functions) const {
  if (empty() || Functions.empty())
    return JavaRewrite();
  return ask<JavaRewrite>("dropShims", json::Object{{"functions", Functions.vec()}});
}

llvm::Expected<JavaOffsets> JavaSide::moveOffsets(llvm::ArrayRef<ViewFactory> Factories,
                                                  llvm::ArrayRef<BufferTaker> Takers,
                                                  const FileTexts &Overlay) const {
  if (empty() || Factories.empty())
    return JavaOffsets();
  return ask<JavaOffsets>("moveOffsets", json::Object{{"factories", Factories.vec()},
                                                      {"takers", Takers.vec()},
                                                      {"overlay", javaTextsOf(Overlay)}});
}

llvm::Expected<JavaOffsets> JavaSide::moveOffsetsToArrays(const FileTexts &Overlay) const {
  if (empty())
    return JavaOffsets();
  return ask<JavaOffsets>("moveOffsetsToArrays", json::Object{{"overlay", javaTextsOf(Overlay)}});
}

llvm::Expected<JarVersions> JavaSide::compareJars() const {
  return ask<JarVersions>("compare", json::Object{{"shimSuffix", Code->Config.ShimSuffix}});
}

llvm::Expected<JavaUpgrade> JavaSide::upgrade(llvm::ArrayRef<NativeFunction> Functions) const {
  return ask<JavaUpgrade>("upgrade", json::Object{{"functions", Functions.vec()}});
}

llvm::Expected<JavaSide::Checked> JavaSide::check(const Strings &Checks) const {
  Checked Result;
  if (empty())
    return Result;
  auto All = ask<std::vector<JavaFinding>>("check", json::Object{{"checks", Checks}});
  if (!All)
    return All.takeError();
  for (JavaFinding &Each : *All) {
    const auto File = llvm::MemoryBuffer::getFile(Each.Where.File);
    if (!File || !isSilenced((*File)->getBuffer(), Each.Where.Offset, Each.Found.Check))
      Result.Findings.push_back(std::move(Each.Found));
  }
  llvm::copy_if(Files, std::back_inserter(Result.Files),
                [&](StringRef File) { return Code->isEditable(File); });
  return Result;
}

} // namespace ndmigrate
