#include "tools/ndmigrate/migrate/OffsetStage.h"

#include "checkers/source/NoLint.h"
#include "rewriters/offsets/OffsetMentions.h"
#include "rewriters/offsets/OffsetPlan.h"
#include "rewriters/text/Reformat.h"
#include "tools/ndmigrate/migrate/Reparse.h"
#include "tools/ndmigrate/shortcuts/OffsetTokens.h"

#include "clang/Frontend/FrontendAction.h"
#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;

constexpr llvm::StringLiteral CheckName = "nd4j-offset-in-buffer";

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
  OffsetRemover(const Project &Code, const SourceIndex &Index, const JavaSide &Java,
                FileTexts Edited)
      : Code(Code), Index(Index), Java(Java), Result{.Texts = std::move(Edited)} {
    Result.Texts.insert(Index.overlay().begin(), Index.overlay().end());
  }

  /// Text refers to this object.
  OffsetRemover(const OffsetRemover &) = delete;
  OffsetRemover &operator=(const OffsetRemover &) = delete;

  /// One removal moves the lines of the others, and may settle them, so each starts a new round.
  llvm::Expected<OffsetStage> run(bool InGracePeriod, const BufferHomes &Known) {
    std::vector<OffsetOutcome> Staying;
    for (bool Removed = true; std::exchange(Removed, false);) {
      Staying.clear();
      const OffsetFacts Classes = readClasses(Known);
      for (const OffsetField &Field : llvm::make_second_range(Classes.Fields)) {
        if (!isWanted(Field))
          continue;
        OffsetOutcome Outcome{Field.Class, Field.Name, Field.Where};
        if (InGracePeriod)
          Outcome.Blockers.insert({Field.Where, "it stays during the grace period, since old "
                                                "binaries know the layout of its class"});
        else
          Outcome.Blockers = blockersInClass({Classes, Field, Code.Config}, Text);
        if (Outcome.Blockers.empty())
          if (llvm::Error Failed = remove(Field, Outcome))
            return Failed;
        Removed = Outcome.Blockers.empty();
        (Removed ? Result.Fields : Staying).push_back(std::move(Outcome));
        if (Removed)
          break;
      }
    }
    llvm::append_range(Result.Fields, Staying);
    return std::move(Result);
  }

private:
  bool isWanted(const OffsetField &Field) const {
    const Place &At = Field.Where;
    return Code.isEditable(At.File) && Code.isSelected(At.File) &&
           !isSilenced(Text(At.File), At.Offset, CheckName);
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

  UnitSet unitsSeeing(const OffsetField &Field) const {
    UnitSet Units = Index.unitsReading(Field.Where.File);
    // An earlier stage may have added an include.
    for (const std::string &Path : llvm::make_first_range(Result.Texts))
      Units.merge(Index.unitsReading(Path));
    const llvm::StringSet<> Names = namesOfClass(Field);
    Strings Naming;
    for (const std::string &Path : Index.ownFiles())
      if (!Code.isExcluded(Path) && containsAny(Text(Path), Names))
        Naming.push_back(Path);
    Index.cover(Naming, Units);
    return Units;
  }

  /// Leaves blockers in Outcome, or the verified edits in Result.
  llvm::Error remove(const OffsetField &Field, OffsetOutcome &Outcome) {
    const OffsetRequest Request{{withoutScope(Field.Class).str()}};
    const UnitSet Units = unitsSeeing(Field);
    Parse Before = parse("reading uses of buffers", Units, Request, Result.Texts);
    const OffsetRoles Roles(Before.Known, Field, Code.Config);
    std::set<Remark> &Blockers = Outcome.Blockers;
    if (Blockers = errorsAtUses(Before, Roles); !Blockers.empty())
      return llvm::Error::success();
    OffsetPlan Plan = planRemoval(Roles, Text);
    Blockers = std::move(Plan.Blockers);
    Blockers.merge(uncoveredMentions(Roles));
    const std::vector<ViewFactory> Exported = exportedFactories(Roles, Blockers);
    for (const auto &[Path, Edited] : Plan.Files)
      if (!Code.isEditable(Path))
        Blockers.insert(
            {placeIn(Path, Text(Path), Edited.Changed.empty() ? 0 : Edited.Changed.front().Begin),
             "the offset is used in a generated, excluded or outside file"});
    if (!Blockers.empty())
      return llvm::Error::success();

    FileTexts Texts = Result.Texts;
    for (const auto &[Path, Edited] : Plan.Files) {
      if (Edited.Text == Text(Path))
        continue;
      llvm::Expected<EditBuffer::Result> LaidOut = formatChanges(Path, Edited);
      if (!LaidOut)
        return LaidOut.takeError();
      Texts[Path] = std::move(LaidOut->Text);
    }
    for (CallCounts &Calls : llvm::make_second_range(Before.Calls))
      for (const auto &[Call, Count] : Plan.AddedCalls)
        Calls[Call] += Count;
    if (Blockers = verify(Before, Units, Request, Texts, Roles); !Blockers.empty())
      return llvm::Error::success();
    JavaRewrite Callers;
    if (!Exported.empty())
      if (llvm::Error Failed = Java.moveOffsets(Exported, Texts).moveInto(Callers))
        return Failed;
    if (Blockers = std::move(Callers.Troubles); !Blockers.empty())
      return llvm::Error::success();
    Callers.Texts.merge(Texts);
    Result.Texts = std::move(Callers.Texts);
    Result.ToRegenerate.merge(Callers.ToRegenerate);
    Outcome.ViewsMoved = Plan.ViewsMoved;
    return llvm::Error::success();
  }

  /// Clang leaves what it cannot parse out of the AST, so a use there would go unseen.
  std::set<Remark> errorsAtUses(const Parse &Parsed, const OffsetRoles &Roles) const {
    llvm::StringSet<> Names = namesOfClass(Roles.Field);
    for (const std::string &Id : Roles.Factories)
      Names.insert(Roles.callable(Id).Name);
    const std::vector<const Sketch *> Users = Parsed.Known.sketches();
    const auto TouchesUse = [&](const Place &At) {
      const EditBuffer File(Text(At.File));
      return containsAny(File.original().slice(File.lineStart(At.Offset), File.lineEnd(At.Offset)),
                         Names) ||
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
    const OffsetMentions Finder(Roles, Index.aliases());
    std::set<Remark> Found;
    for (const std::string &Path : Index.ownFiles()) {
      const bool IsRead = !Index.unitsReading(Path).empty();
      const bool OnlyOtherUnitsReadIt = IsRead && !Roles.Known.Skipped.contains(Path);
      if (Code.isExcluded(Path) || OnlyOtherUnitsReadIt)
        continue;
      for (const auto &[Offset, Name] : Finder.findIn(Text(Path)))
        if (!Roles.Known.isCompiled(Path, Offset))
          Found.insert(
              {placeIn(Path, Text(Path), Offset),
               "'" + Name + "' is mentioned in " +
                   (IsRead ? "an inactive #if" : "a file that no compile command covers")});
    }
    return Found;
  }

  /// The factories that foreign code calls. Blocks what such code cannot be made to follow.
  std::vector<ViewFactory> exportedFactories(const OffsetRoles &Roles,
                                             std::set<Remark> &Blockers) const {
    std::vector<ViewFactory> Exported;
    for (const auto &[Id, Each] : Roles.Known.Functions) {
      const auto Seen = llvm::find_if(Each.Prototypes, [&](const Prototype &Written) {
        return Each.IsExternC || Code.isBoundary(Written.Where.File);
      });
      if (!Roles.changes(Id) || Seen == Each.Prototypes.end() || Each.IsPrivate)
        continue;
      const std::string Lead = "'" + Each.Name + "' is on the boundary, ";
      if (!Roles.Factories.contains(Id) || !Each.Owner.empty())
        Blockers.insert({Seen->Where, Lead + "and its foreign callers cannot be followed"});
      else if (Java.empty())
        Blockers.insert({Seen->Where, Lead + "and its callers must give their offsets to the "
                                             "handles; pass --java"});
      else if (!Roles.isByteOffsetOfInterop())
        Blockers.insert(
            {Seen->Where,
             Lead + "and nothing shows that a handle would count its offset in the same way"});
      else
        Exported.push_back(
            {Each.Name, static_cast<unsigned>(Each.ParamTypes.size()), Roles.OffsetParams.at(Id)});
    }
    return Exported;
  }

  /// The field goes whole or not at all, so there is no culprit to look for.
  std::set<Remark> verify(const Parse &Before, const UnitSet &Units, const OffsetRequest &Request,
                          const FileTexts &Texts, const OffsetRoles &Roles) const {
    std::map<size_t, UnitRecord> Expected;
    for (const size_t Unit : Units)
      Expected[Unit] = {.Resolutions =
                            overloadsOf(Before.Calls.at(Unit), Before.Known, Roles.OffsetParams),
                        .Errors = Before.Errors.at(Unit)};
    const auto Read = [&](size_t Unit, const FileTexts &Edited) {
      ParsedUnit After = parseOne(Unit, Request, Edited);
      return UnitRecord{.Resolutions = overloadsOf(callsIn(After.Known), After.Known, {}),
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
          Found.insert({{Each.File, 0, 1, 1},
                        "without the offset, a call of '" + Each.Callee +
                            "' in this file would reach another overload"});
    }
    return Found;
  }

  const Project &Code;
  const SourceIndex &Index;
  const JavaSide &Java;
  OffsetStage Result;
  const std::function<StringRef(const std::string &)> Text = [this](const std::string &Path) {
    const auto Found = Result.Texts.find(Path);
    return Found == Result.Texts.end() ? Index.text(Path) : StringRef(Found->second);
  };
};

} // namespace

llvm::Expected<OffsetStage> removeOffsets(const Project &Code, const SourceIndex &Index,
                                          const JavaSide &Java, FileTexts Edited,
                                          bool InGracePeriod, const BufferHomes &Known) {
  return OffsetRemover(Code, Index, Java, std::move(Edited)).run(InGracePeriod, Known);
}

} // namespace ndmigrate
