#include "tools/ndmigrate/migrate/OffsetStage.h"

#include "checkers/source/Conditionals.h"
#include "checkers/source/NoLint.h"
#include "rewriters/offsets/OffsetMentions.h"
#include "rewriters/offsets/OffsetPlan.h"
#include "rewriters/text/Reformat.h"
#include "tools/ndmigrate/migrate/ForeignCallers.h"
#include "tools/ndmigrate/migrate/OffsetExports.h"
#include "tools/ndmigrate/migrate/Reparse.h"
#include "tools/ndmigrate/shortcuts/OffsetTokens.h"

#include "checkers/source/WordSearch.h"
#include "clang/Frontend/FrontendAction.h"
#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;

constexpr llvm::StringLiteral CheckName = "nd4j-offset-in-buffer";
constexpr llvm::StringLiteral GracePeriodReason =
    "it stays during the grace period, since old binaries know the layout of its class";

struct ParsedUnit {
  OffsetFacts Known;
  std::vector<ParseError> Errors;
};

struct Parse {
  OffsetFacts Known;
  /// By unit.
  std::map<size_t, std::vector<ParseError>> Errors;
  std::map<size_t, CallCounts> Calls;
};

Place placeOf(const ParseError &Error, const Place &Fallback) {
  return Error.Places.empty() ? Fallback : Error.Places.front();
}

class OffsetRemover {
public:
  OffsetRemover(const Workspace &Work, FileTexts Edited, std::set<std::string> InPieces,
                bool InGracePeriod)
      : Work(Work), Code(Work.Code), Index(Work.Index), InGracePeriod(InGracePeriod),
        Result{.Texts = std::move(Edited)},
        Setting{Code.Config, Text, std::bind_front(&Project::isBoundary, &Code),
                Code.Settings.NeverDefined, std::move(InPieces)} {
    Result.Texts.insert(Index.overlay().begin(), Index.overlay().end());
  }

  /// Text refers to this object.
  OffsetRemover(const OffsetRemover &) = delete;
  OffsetRemover &operator=(const OffsetRemover &) = delete;

  /// One removal moves the lines of the others, and may settle them, so each starts a new round.
  llvm::Expected<OffsetStage> run() {
    std::vector<OffsetOutcome> StayingInJava, Staying;
    // First, since a Java buffer with an offset may be all that makes native views.
    if (llvm::Error Failed = removeInJava(StayingInJava))
      return Failed;
    for (bool Removed = true; std::exchange(Removed, false);) {
      Staying.clear();
      const OffsetFacts Classes = readClasses(Work.Found->Buffers);
      for (const OffsetField &Field : llvm::make_second_range(Classes.Fields)) {
        if (!isWanted(Field.Where, Text(Field.Where.File)))
          continue;
        OffsetOutcome Outcome{Field.Class, Field.Name, Field.Where};
        if (InGracePeriod)
          Outcome.Blockers.insert({Field.Where, GracePeriodReason.str()});
        else
          Outcome.Blockers = blockersInClass({Classes, Field, Setting});
        if (Outcome.Blockers.empty())
          if (llvm::Error Failed = remove(Field, unitsUsing({Classes, Field, Setting}), Outcome))
            return Failed;
        Removed = Outcome.Blockers.empty();
        (Removed ? Result.Fields : Staying).push_back(std::move(Outcome));
        if (Removed)
          break;
      }
    }
    llvm::append_range(Result.Fields, Staying);
    llvm::append_range(Result.Fields, StayingInJava);
    return std::move(Result);
  }

private:
  bool isWanted(const Place &Field, StringRef Source) const {
    return Code.isEditable(Field.File) && Code.isSelected(Field.File) &&
           !isSilenced(Source, Field.Offset, CheckName);
  }

  void take(JavaRewrite Edits) {
    Edits.Texts.merge(Result.Texts);
    Result.Texts = std::move(Edits.Texts);
    Result.ToRegenerate.merge(Edits.ToRegenerate);
  }

  /// Java's edits are for one field at most.
  llvm::Error removeInJava(std::vector<OffsetOutcome> &Staying) {
    JavaOffsets InJava;
    if (llvm::Error Failed = Work.Java.moveOffsetsToArrays(Result.Texts).moveInto(InJava))
      return Failed;
    for (JavaOffsetField &Field : InJava.Fields) {
      const std::string &Path = Field.Where.File;
      if (!isWanted(Field.Where,
                    (Result.Texts.contains(Path) ? Result.Texts : Work.JavaOnDisk).at(Path)))
        continue;
      OffsetOutcome Outcome{Field.Class, Field.Name, Field.Where, std::move(Field.Blockers)};
      if (InGracePeriod)
        Outcome.Blockers = {{Field.Where, GracePeriodReason.str()}};
      for (const char *Key : {"buffer", "array"})
        if (Outcome.Blockers.empty())
          Outcome.Blockers = unreadJavaNaming(Key, Work);
      if (Outcome.Blockers.empty()) {
        Outcome.ViewsMoved = Field.ViewsMoved;
        take(InJava.Edits);
      }
      (Outcome.Blockers.empty() ? Result.Fields : Staying).push_back(std::move(Outcome));
    }
    return llvm::Error::success();
  }

  ParsedUnit parseOne(size_t Unit, const OffsetRequest &Request, const FileTexts &Texts) const {
    ParsedUnit Each;
    Each.Errors =
        parseUnit(Code.Units[Unit], Texts, collectOffsetFacts(Code.Config, Request, Each.Known),
                  Index.runner().disk());
    return Each;
  }

  Parse parse(StringRef Label, const UnitSet &Units, const OffsetRequest &Request,
              const FileTexts &Texts) const {
    Runner &Run = Index.runner();
    const JobList Asked{Label, jobsFor(Units, Run.Store.keyOf(CheckName.str(), Request)), &Texts};
    std::vector<ParsedUnit> Found = Run.run<ParsedUnit>(
        Asked, [&](size_t At) { return parseOne(Asked.Jobs[At].Unit, Request, Texts); });
    Parse Merged;
    for (const auto [Unit, Each] : llvm::zip(Units, Found)) {
      Merged.Calls[Unit] = callsIn(Each.Known);
      Merged.Known.merge(std::move(Each.Known));
      Merged.Errors[Unit] = std::move(Each.Errors);
    }
    Merged.Known.link();
    return Merged;
  }

  /// Parses only the methods of the classes whose tokens allow a stored offset.
  OffsetFacts readClasses(const BufferHomes &Known) const {
    const Profile &Config = Code.Config;
    const llvm::StringSet<> LibraryBuffers =
        withAliases({withoutScope(Config.Storage.Class), withoutScope(Config.Interop.Class)},
                    Index.compiledAliases());
    OffsetRequest Request{.OnlyTheirMethods = !Index.runner().IsExhaustive};
    Strings Files;
    for (const std::string &Path : Index.ownFiles()) {
      if (!Code.isEditable(Path) || !Code.isSelected(Path) || Index.unitsReading(Path).empty())
        continue;
      for (const BufferOutline &Buffer :
           outlineBuffers(lexFile(Text(Path)), LibraryBuffers, Config.Names))
        if (const Strings Users = filesUsingOffsetOf(Buffer, Path); !Users.empty()) {
          Request.Classes.insert(Buffer.Class);
          llvm::append_range(Files, Users);
          Files.push_back(Path);
        }
    }
    for (const auto &[Class, Homes] : Known) {
      Request.Classes.insert(Class);
      llvm::append_range(Files, Homes);
    }
    UnitSet Units;
    Index.cover(Files, Units);
    return parse("finding stored offsets", Units, Request, Result.Texts).Known;
  }

  Strings filesUsingOffsetOf(const BufferOutline &Buffer, const std::string &Home) const {
    Strings Files;
    for (const std::string &Path : Index.ownFiles()) {
      const StringRef Source = Text(Path);
      const bool MayDefineMethods = Path == Home || Source.contains(Buffer.Class + "::") ||
                                    Source.contains(Buffer.Class + "<");
      if (MayDefineMethods && mayUseOffset(lexFile(Source), Buffer, Code.Config.Names))
        Files.push_back(Path);
    }
    return Files;
  }

  llvm::StringSet<> namesOfClass(const OffsetField &Field) const {
    return withAliases({withoutScope(Field.Class)}, Index.aliases());
  }

  /// An earlier stage may have added one.
  Strings nativeFiles() const {
    Strings Own = Index.ownFiles();
    llvm::append_range(Own, llvm::make_first_range(Result.Texts));
    llvm::erase_if(Own, [&](const std::string &Path) {
      return Code.isExcluded(Path) || Path.ends_with(".java");
    });
    return Own;
  }

  /// The names of the class, and of what headers declare with it.
  llvm::StringSet<> signsOf(const OffsetField &Field) const {
    const llvm::StringSet<> Types = namesOfClass(Field);
    const WordSearch AnyType(Types.keys());
    llvm::StringSet<> Signs = Types;
    for (const std::string &Path : nativeFiles())
      if (isHeader(Path) && AnyType.isIn(Text(Path)))
        for (const auto &Each : namesDeclaredWith(lexFile(Text(Path)), Types))
          Signs.insert(Each.getKey());
    return Signs;
  }

  /// Those whose tokens allow a use of the class, or of a function that changes with it.
  Strings filesThatMayUse(const OffsetRoles &Roles) const {
    const llvm::StringSet<> Signs = signsOf(Roles.Field);
    const OffsetMentions Finder(Roles, Index.aliases(), Signs);
    const WordSearch AnySign(Signs.keys());
    Strings Files = nativeFiles();
    llvm::erase_if(Files, [&](const std::string &Path) {
      return !AnySign.isIn(Text(Path)) && Finder.findIn(Text(Path)).empty();
    });
    return Files;
  }

  UnitSet unitsUsing(const OffsetRoles &Roles, UnitSet Units = {}) const {
    if (Index.runner().IsExhaustive || Code.Units.size() <= FewUnits) {
      Units.merge(Index.unitsReading(Roles.Field.Where.File));
      // An earlier stage may have added an include.
      for (const std::string &Path : llvm::make_first_range(Result.Texts))
        Units.merge(Index.unitsReading(Path));
    }
    Index.cover(filesThatMayUse(Roles), Units);
    return Units;
  }

  /// Leaves blockers in Outcome, or the verified edits in Result.
  llvm::Error remove(const OffsetField &Field, const UnitSet &Units, OffsetOutcome &Outcome) {
    const OffsetRequest Request{{withoutScope(Field.Class).str()}};
    Parse Before = parse("reading uses of buffers", Units, Request, Result.Texts);
    const OffsetRoles AsWritten(Before.Known, Field, Setting);
    std::set<Remark> &Blockers = Outcome.Blockers;
    if (Blockers = errorsAtUses(Before, AsWritten); !Blockers.empty())
      return llvm::Error::success();
    std::optional<OffsetPlan> Plan = planRemoval(AsWritten, ForeignViews::EndInHandles);
    JavaOffsets InJava;
    if (llvm::Error Failed = moveJavaViews(Plan->Roles, Result.Texts, Work).moveInto(InJava))
      return Failed;
    if (!InJava.ViewClass.empty())
      Plan.emplace(planRemoval(AsWritten, ForeignViews::AreKept));
    if (llvm::Error Failed = blockersAbroad(Plan->Roles, InJava, Work).moveInto(Blockers))
      return Failed;
    Blockers.merge(Plan->Blockers);
    // Only now is it known which functions change, and their callers need not name the class.
    if (UnitSet More = unitsUsing(Plan->Roles, Units); More != Units)
      return remove(Field, More, Outcome);
    Blockers.merge(uncoveredMentions(Plan->Roles));
    for (const auto &[Path, Edited] : Plan->Files)
      if (!Code.isEditable(Path))
        Blockers.insert(
            {placeIn(Path, Text(Path), Edited.Changed.empty() ? 0 : Edited.Changed.front().Begin),
             "the offset is used in a generated, excluded or outside file"});
    if (!Blockers.empty())
      return llvm::Error::success();

    FileTexts Texts = Result.Texts;
    for (const auto &[Path, Edited] : Plan->Files) {
      if (Edited.Text == Text(Path))
        continue;
      llvm::Expected<EditBuffer::Result> LaidOut = formatChanges(Path, Edited);
      if (!LaidOut)
        return LaidOut.takeError();
      Texts[Path] = std::move(LaidOut->Text);
    }
    for (CallCounts &Calls : llvm::make_second_range(Before.Calls))
      for (const auto &[Call, Count] : Plan->AddedCalls)
        Calls[Call] += Count;
    if (Blockers = verify(Before, Units, Request, Texts, Plan->Roles); !Blockers.empty())
      return llvm::Error::success();
    Result.Texts = std::move(Texts);
    take(std::move(InJava.Edits));
    Outcome.ViewsMoved = Plan->ViewsMoved;
    Outcome.JavaViewClass = InJava.ViewClass;
    for (const OffsetDecision &Each : Plan->Decisions) {
      const OffsetChoice Taken = Each.Taken.value_or(OffsetChoice::Zero);
      Outcome.Choices.push_back(
          {Each.What, nameOf(Taken).str(),
           Taken == OffsetChoice::Zero ? "" : yamlFor(Each, OffsetChoice::Zero)});
    }
    return llvm::Error::success();
  }

  /// Clang leaves what it cannot parse out of the AST, so a use there would go unseen.
  std::set<Remark> errorsAtUses(const Parse &Parsed, const OffsetRoles &Roles) const {
    llvm::StringSet<> Names = namesOfClass(Roles.Field);
    for (const std::string &Id : Roles.Factories)
      Names.insert(Roles.callable(Id).Name);
    const WordSearch Sought(Names.keys());
    const std::vector<const Sketch *> Users = Parsed.Known.sketches();
    const auto TouchesUse = [&](const Place &At) {
      const EditBuffer File(Text(At.File));
      return Sought.isIn(
                 File.original().slice(File.lineStart(At.Offset), File.lineEnd(At.Offset))) ||
             llvm::any_of(Users, [&](const Sketch *Each) {
               return Each->File == At.File && Each->Whole.contains(At.Offset);
             });
    };
    std::set<Remark> Found;
    for (const std::vector<ParseError> &Errors : llvm::make_second_range(Parsed.Errors))
      for (const ParseError &Error : Errors)
        if (const Place At = placeOf(Error, Roles.Field.Where);
            &Error == firstIntolerable(Errors) || (Error.IsTolerable && TouchesUse(At)))
          Found.insert({At, "code that may use the class does not parse: " + Error.Message});
    return Found;
  }

  std::set<Remark> uncoveredMentions(const OffsetRoles &Roles) const {
    const OffsetMentions Finder(Roles, Index.aliases(), signsOf(Roles.Field));
    std::set<Remark> Found;
    for (const std::string &Path : Index.ownFiles()) {
      const bool IsRead = !Index.unitsReading(Path).empty();
      if (Code.isExcluded(Path))
        continue;
      // A file that only other units read has no sight of the class, or no sign of it.
      const bool OnlyOtherUnitsReadIt = IsRead && !Roles.Known.Skipped.contains(Path);
      for (const auto &[Offset, Name] : Finder.findIn(OnlyOtherUnitsReadIt ? "" : Text(Path)))
        if (Roles.isUnseen(Path, Offset))
          Found.insert({placeIn(Path, Text(Path), Offset),
                        "'" + Name + "' is mentioned in " +
                            (IsRead ? "an inactive #if" + Conditionals(Text(Path)).adviceAt(Offset)
                                    : "a file that no compile command covers")});
    }
    return Found;
  }

  /// The offset of a lent array is read by calls that are new.
  bool readsLentArray(StringRef Callee) const {
    const ArrayProfile &Array = Code.Config.Array;
    return Callee.starts_with("std::operator") ||
           (Callee.consume_front(Array.Class + "::") &&
            llvm::is_contained(
                {Array.ConstStorage.name(), Array.Offset.name(), Array.ElementSize.name()},
                Callee));
  }

  /// The field goes whole or not at all, so there is no culprit to look for.
  std::set<Remark> verify(const Parse &Before, const UnitSet &Units, const OffsetRequest &Request,
                          const FileTexts &Texts, const OffsetRoles &Roles) const {
    std::map<size_t, UnitRecord> Expected;
    for (const size_t Unit : Units)
      Expected[Unit] = {.Resolutions = overloadsDue(Before.Calls.at(Unit), Roles),
                        .Errors = Before.Errors.at(Unit)};
    const auto Read = [&](size_t Unit, const FileTexts &Edited) {
      ParsedUnit After = parseOne(Unit, Request, Edited);
      return UnitRecord{.Resolutions = overloadsReached(callsIn(After.Known), After.Known),
                        .Errors = std::move(After.Errors)};
    };
    Reparser Parser(Index, Read, Index.runner().Store.keyOf(std::string("overloads"), Request),
                    std::move(Expected));
    std::set<Remark> Found;
    for (const BrokenUnit &Broken : Parser.reparse("verifying", Units, Texts)) {
      if (!Broken.Errors.empty())
        Found.insert({placeOf(Broken.Errors.front(), Roles.Field.Where),
                      "without the offset, the code near here does not compile: " +
                          Broken.Errors.front().Message});
      // Calls of what goes with the field are lost, and rightly so.
      else
        for (const Resolution &Each : Broken.Gained)
          if (!readsLentArray(Each.Callee))
            Found.insert({{Each.File, 0, 1, 1},
                          "without the offset, a call of '" + Each.Callee +
                              "' in this file would reach another overload"});
    }
    return Found;
  }

  const Workspace &Work;
  const Project &Code;
  const SourceIndex &Index;
  const bool InGracePeriod;
  OffsetStage Result;
  const std::function<StringRef(const std::string &)> Text = [this](const std::string &Path) {
    const auto Found = Result.Texts.find(Path);
    return Found == Result.Texts.end() ? Index.text(Path) : StringRef(Found->second);
  };
  const OffsetSetting Setting;
};

} // namespace

llvm::Expected<OffsetStage> removeOffsets(const Workspace &Work, FileTexts Edited,
                                          std::set<std::string> InPieces, bool InGracePeriod) {
  return OffsetRemover(Work, std::move(Edited), std::move(InPieces), InGracePeriod).run();
}

} // namespace ndmigrate
