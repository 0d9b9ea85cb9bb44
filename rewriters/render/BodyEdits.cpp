#include "rewriters/render/BodyEdits.h"

#include "checkers/profile/NameHints.h"
#include "checkers/source/Tokens.h"
#include "rewriters/plan/Folding.h"
#include "rewriters/render/InteropEdits.h"
#include "rewriters/render/Spelling.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

using Uses = std::vector<const Use *>;

/// An expression that gives one part.
struct PartValue {
  std::string Text;
  bool PointsToConst = false;
  bool IsCompound = false; ///< RequiredDeclarations parentheses within another expression.
};

/// Each part is read from the handle where it is used, or else once, into a local of its old name.
class Unpacker {
public:
  Unpacker(const Handle &Array, const HandleSpelling &Spell, const Declaration &Defined,
           const Strings &Types, Liveness Live, const Profile &Config, NamePool &Names,
           EditBuffer &File)
      : Array(Array), Parts(Array.Parts), Spell(Spell), Defined(Defined), Left(std::move(Live)),
        Config(Config), Names(Names), File(File),
        // Without an accessor that adds the offset, the code's own sums read best.
        IsFolded(!Parts.hasOffset() ||
                 (!Array.Asks.ObservesOffset && !Config.Array.Data.name().empty())),
        Types(Types) {}

  /// Returns the declarations of the locals.
  Strings run(RequiredDeclarations &Needed) {
    if (IsFolded)
      dropFoldedTerms();
    for (const auto &[Param, Statement] : Defined.Definition->Discards)
      if (Parts.parts().contains(Param))
        File.eraseWithLine(Statement);
    for (const int Param : Parts.parts()) {
      const Uses All = liveUsesOf(Param, *Defined.Definition, Left);
      Needed.ArrayMembers |= !All.empty() || Defined.Definition->Unseen.contains(Param);
      if (Param == Parts.DeviceData && Array.TakesDeviceAsItIs && IsFolded && !Parts.IsList &&
          (!All.empty() || Defined.Definition->Unseen.contains(Param)))
        Needed.Supports.insert(DevicePointer);
      if (Parts.IsList || Parts.formOf(Param) == ShapeForm::InBuffer)
        standInFor(Param, All, Needed);
      else if (Parts.IsInterop && Param == Parts.Data)
        Needed.Supports.merge(rewriteInteropUses(All, Array, Spell, Config, Names, File));
      else
        unpack(Param, All);
    }
    return Locals;
  }

private:
  /// A local that owns what the handle does not have: the lists, or a buffer around the shape.
  std::string holderOf(Support Class, const std::string &Wanted, const std::string &Arguments,
                       RequiredDeclarations &Needed) {
    if (Holder.empty()) {
      Holder = Names.take(Wanted);
      Locals.push_back(Config.Supports[Class].Class + " " + Holder + "(" + Arguments + ");");
      Needed.Supports.insert(Class);
    }
    return Holder;
  }

  std::string standInValue(int Param, RequiredDeclarations &Needed) {
    // Whatever these are handed to has no use for them.
    if (Param == Parts.DeviceData || Param == Parts.DeviceShape)
      return Spell.Language.null();
    if (!Parts.IsList)
      return holderOf(ShapeLender, joinWords(Spell.name(), "shape"), valueOf(Param).Text, Needed) +
             (Array.Shown.TestsShapeBuffer ? ".orNull()" : "");
    if (Param == Parts.Shape && Parts.SharesShape)
      return converted(Param, {Spell.name() + "[0]->" + Config.Array.Shape.Spelling, true}, false);
    llvm::StringRef Type = llvm::StringRef(Defined.Params[Param].Type).rtrim();
    Type.consume_back("const");
    return holderOf(ListParts,
                    joinWords(llvm::StringRef(Spell.name())
                                  .drop_back(Spell.name().size() > 1 && Spell.name().back() == 's'),
                              "parts"),
                    Spell.name() + ", " + Defined.Params[Parts.Count].Name, Needed) +
           (Param == Parts.Data ? ".data" : ".shapes") +
           (Types[Param] == "void **" ? "" : "<" + Type.rtrim().str() + ">") + "()";
  }

  void standInFor(int Param, const Uses &All, RequiredDeclarations &Needed) {
    if (All.empty())
      return;
    const WrittenParam &Written = Defined.Params[Param];
    const std::string Value = standInValue(Param, Needed);
    const bool IsRenamed = Written.Name == Spell.name();
    const std::string Name = IsRenamed ? Names.take(joinWords(Written.Name, "data")) : Written.Name;
    Locals.push_back(Written.Type + Name + " = " + Value + ";");
    for (const Use *Each : All)
      if (IsRenamed)
        File.replace(*Each->Text, Name);
  }

  void dropFoldedTerms() {
    const std::optional<FoldedTerms> Terms = foldOffset(Parts, *Defined.Definition, Left);
    for (const auto &[Name, Term] : *Terms) {
      if (Term->Erasures.empty())
        File.replace(*Name->Text, "0");
      Left.Dropped.insert(*Name->Text);
      for (const Range Erased : Term->Erasures) {
        File.erase(Erased);
        Left.Dropped.insert(Erased);
      }
    }
  }

  PartValue pointerValue(bool OnDevice, bool WithOffset) const {
    if (WithOffset && !OnDevice && Array.MayLackStorage && Config.Array.DataNeedsStorage)
      return {Spell.Language.guarded(Spell.storage(), Spell.get(Config.Array.Data)), Array.IsConst,
              true};
    if (WithOffset && !OnDevice)
      return {Spell.get(Config.Array.Data), Array.IsConst && !Config.Array.Data.name().empty()};
    if (WithOffset && Array.TakesDeviceAsItIs)
      return {Config.Supports[DevicePointer].Class + "(" + Spell.name() + ")"};
    if (!OnDevice && !Config.Array.Base.Spelling.empty())
      return {Spell.get(Config.Array.Base)};
    const Accessor &Base = OnDevice ? Config.Storage.DeviceBase : Config.Storage.Base;
    const std::string Text =
        WithOffset ? Spell.get(Config.Array.DeviceData) : Spell.storage() + "->" + Base.Spelling;
    return {Array.MayLackStorage ? Spell.Language.guarded(Spell.storage(), Text) : Text,
            WithOffset && Array.IsConst, Array.MayLackStorage};
  }

  /// For a parameter that points to numbers.
  PartValue typedValue(const WrittenParam &Param, const PartValue &Untyped) const {
    if (IsFolded && Spell.hasTypedData(Param.ElementIsListed) &&
        &Param == &Defined.Params[Parts.Data])
      return {Spell.typedData(Param.Element), Array.IsConst};
    const std::string Type = (Param.PointsToConst ? "const " : "") + Param.Element + "*";
    return {Spell.Language.cast("static_cast", Type, Untyped.Text), Param.PointsToConst,
            Spell.Language.IsC};
  }

  PartValue valueOf(int Param) const {
    PartValue Value;
    if (Param == Parts.Offset)
      Value = {.Text = Spell.offsetIn(Parts.Unit), .IsCompound = Spell.converts(Parts.Unit)};
    else if (Param == Parts.Shape || Param == Parts.DeviceShape)
      Value = {Spell.get(Param == Parts.Shape ? Config.Array.Shape : Config.Array.DeviceShape),
               !Config.Array.Shape.isField()};
    else
      Value = pointerValue(Param == Parts.DeviceData, IsFolded);
    if (!Defined.Params[Param].Element.empty())
      Value = typedValue(Defined.Params[Param], Value);
    if (Array.MayBeNull)
      Value = {Spell.Language.guarded(Spell.name(),
                                      Value.IsCompound ? "(" + Value.Text + ")" : Value.Text,
                                      Param == Parts.Offset ? "0" : ""),
               Value.PointsToConst, true};
    return Value;
  }

  /// Whether the code at this use could tell Value's type from the parameter's.
  bool changesType(const Use &Each, const PartValue &Value) const {
    const WrittenParam &Param = Defined.Params[Each.Param];
    if (Each.Param == Parts.Offset)
      return !Param.HasOffsetsType || Spell.converts(Parts.Unit);
    return Parts.formOf(Each.Param) == ShapeForm::Untyped ||
           (Each.TypeMatters && Value.PointsToConst != Param.PointsToConst);
  }

  bool hasTypedAccessor(const Use &Each) const {
    return IsFolded && Each.Param == Parts.Data && Spell.givesTypedData(Each);
  }

  void inlineAt(const Use &Each, const PartValue &Value) {
    if (hasTypedAccessor(Each) &&
        (Each.Cast->IsConst == Array.IsConst || (Each.Cast->IsConst && !Each.Cast->ConstMatters)))
      return File.replace(Each.Cast->Whole, Spell.typedData(Each.Cast->Element));
    const bool IsCast = changesType(Each, Value);
    const std::string Text = IsCast ? converted(Each.Param, Value, true) : Value.Text;
    const bool IsCompound = IsCast ? Spell.Language.IsC : Value.IsCompound;
    File.replace(*Each.Text, IsCompound && !Each.StandsAlone ? "(" + Text + ")" : Text);
  }

  /// Value as the parameter's own type. An initialiser needs a cast only to drop const.
  std::string converted(int Param, const PartValue &Value, bool Exactly) const {
    const WrittenParam &Written = Defined.Params[Param];
    const std::string Type = llvm::StringRef(Written.Type).rtrim().str();
    const bool DropsConst = Value.PointsToConst && !Written.PointsToConst;
    const std::string Text =
        DropsConst ? Spell.Language.cast("const_cast", Config.Shape.Integer + "*", Value.Text)
                   : Value.Text;
    return Exactly && (!DropsConst || Parts.formOf(Param) == ShapeForm::Untyped)
               ? Spell.Language.cast("static_cast", Type, Text)
               : Text;
  }

  void unpack(int Param, const Uses &All) {
    const PartValue Value = valueOf(Param);
    const bool IsUnseen = Defined.Definition->Unseen.contains(Param);
    Uses Inside;
    for (const Use *Each : All)
      if (Each->OutsideBraces)
        inlineAt(*Each, Value);
      else
        Inside.push_back(Each);
    // The rule for inlining: each use takes only the value, once, and it cannot have changed.
    const bool MayDiffer = Array.MayBeNull || Array.mayChange();
    const bool IsCostly =
        (Param == Parts.Offset && Array.CarriesBytes) || (Value.IsCompound && Inside.size() > 1);
    const auto TakesValueOnce = [&](const Use *Each) {
      const bool NeedsObject =
          Each->What == Use::Modified || Each->What == Use::Capture || Each->NeedsVariable;
      return Each->Text && !Each->IsRepeated && !NeedsObject && !changesType(*Each, Value);
    };
    const bool NeedsLocal = IsUnseen || (!Inside.empty() && (MayDiffer || IsCostly)) ||
                            !llvm::all_of(Inside, TakesValueOnce);
    if (NeedsLocal)
      return keepInLocal(Param, Inside, Value, IsUnseen);
    for (const Use *Each : Inside)
      inlineAt(*Each, Value);
  }

  /// The element type, if every use casts the data to the same one.
  const ElementCast *commonCast(const Uses &All) const {
    const auto IsAlike = [&](const Use *Each) {
      return hasTypedAccessor(*Each) && !Each->Cast->ElementIsLocal && !Each->NeedsVariable &&
             Each->Cast->Element == All.front()->Cast->Element &&
             Each->Cast->IsConst == All.front()->Cast->IsConst &&
             (Each->Cast->IsConst || !Array.IsConst);
    };
    return !All.empty() && llvm::all_of(All, IsAlike) ? &*All.front()->Cast : nullptr;
  }

  void keepInLocal(int Param, const Uses &All, const PartValue &Value, bool IsUnseen) {
    const WrittenParam &Written = Defined.Params[Param];
    const bool IsRenamed = Written.Name == Spell.name();
    const std::string Name = IsRenamed ? Names.take(joinWords(Written.Name, "data")) : Written.Name;
    if (const ElementCast *Cast = IsUnseen ? nullptr : commonCast(All)) {
      Locals.push_back((Cast->IsConst ? "const " : "") + Cast->Element + "* " + Name + " = " +
                       Spell.typedData(Cast->Element) + ";");
      for (const Use *Each : All)
        File.replace(Each->Cast->Whole, Name);
      return;
    }
    const bool MayBeConst = Value.PointsToConst && !Written.PointsToConst && !IsUnseen &&
                            Parts.formOf(Param) == ShapeForm::Typed &&
                            llvm::none_of(All, [](const Use *Each) {
                              return Each->TypeMatters || Each->NeedsVariable;
                            });
    Locals.push_back(MayBeConst
                         ? "const " + Config.Shape.Integer + "* " + Name + " = " + Value.Text + ";"
                         : Written.Type + Name + " = " + converted(Param, Value, false) + ";");
    if (Param == Parts.Offset && Array.CarriesBytes)
      Locals.back() += " /* in bytes, as the callers pass it */";
    if (All.empty())
      Locals.push_back("(void)" + Name + ";");
    for (const Use *Each : All)
      if (IsRenamed)
        File.replace(*Each->Text, Name);
  }

  const Handle &Array;
  const Group &Parts;
  const HandleSpelling &Spell;
  const Declaration &Defined;
  Liveness Left;
  const Profile &Config;
  NamePool &Names;
  EditBuffer &File;
  const bool IsFolded;
  const Strings &Types;
  Strings Locals;
  std::string Holder;
};

void insertAtTop(const Strings &Statements, unsigned OpenBrace, EditBuffer &File) {
  const unsigned LineEnd = File.lineEnd(OpenBrace);
  const llvm::StringRef Text = File.original();
  const auto Rest = lexRange(Text, {OpenBrace + 1, LineEnd}, Comments::Keep);
  const bool EndsLine = llvm::all_of(Rest, [&](const RawToken &Next) {
    return Next.What == RawToken::Comment && Next.end() <= LineEnd;
  });
  const auto First = static_cast<unsigned>(Text.find_first_not_of(" \t\r\n", LineEnd));
  std::string Indent = File.indentAt(First).str();
  if (Indent.size() <= File.indentAt(OpenBrace).size() && (Indent.empty() || Text[First] == '}'))
    Indent += "  ";
  const std::string Break = EndsLine ? "\n" + Indent : " ";
  for (const std::string &Each : Statements)
    File.insert(EndsLine ? LineEnd : OpenBrace + 1, Break + Each);
}

} // namespace

void rewriteBody(const Candidate &Subject, const Declaration &Defined, const Liveness &Left,
                 const Profile &Config, OutputLanguage Language, NamePool &Names, EditBuffer &File,
                 RequiredDeclarations &Needed) {
  for (const auto [Index, Array] : llvm::enumerate(Subject.Handles)) {
    const HandleSpelling Spell(Names.handle(Index), Array, Config, Language);
    const Strings Locals =
        Unpacker(Array, Spell, Defined, Subject.Members.front()->ParamTypes,
                 Left.within({Defined.Where.Offset, Defined.End}), Config, Names, File)
            .run(Needed);
    if (!Locals.empty())
      insertAtTop(Locals, Defined.Definition->OpenBrace, File);
  }
}

} // namespace ndmigrate
