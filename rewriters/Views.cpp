#include "rewriters/Views.h"

#include "checkers/profile/NameHints.h"
#include "rewriters/Spelling.h"

namespace ndmigrate {
namespace {

class ViewWriter {
public:
  ViewWriter(const PlannedCall &Planned, const Candidate &Callee, size_t HandleIndex,
             const Profile &Config, const EditBuffer &File, NamePool &Names, Views &Into)
      : Site(*Planned.Site), Passed(Planned.Passings[HandleIndex]), Callee(Callee),
        Parts(Callee.Handles[HandleIndex].Parts), Config(Config), File(File), Names(Names),
        Into(Into), Stem(arrayNameOf(Parts, *Callee.declarations().front(), Config.Names)) {}

  std::string write() {
    const Argument &Shape = Site.Arguments[Parts.Shape];
    const std::string Pointer = Config.Shape.Integer + "*";
    Values["shape"] = named(Parts.Shape, Shape.PointsToConst ? "const " + Pointer : Pointer, "shape");
    Values["mutableShape"] =
        Shape.PointsToConst ? "const_cast<" + Pointer + ">(" + Values["shape"] + ")" : Values["shape"];
    std::string Offset = offsetArgument();
    if (Passed.How == Passing::OverPointer)
      Values["storage"] = wrapPointer(Offset);
    else if (Passed.How == Passing::OverStorage)
      Values["storage"] = File.text(*Site.Arguments[Parts.Data].Storage);
    else if (Passed.How != Passing::OverNothing)
      Offset = unwrapBuffer() + (Offset == "0" ? "" : " + " + Offset);
    Values["offset"] = Offset;
    Values["name"] = Names.take(joinWords(Stem, "view"));
    state(Passed.How == Passing::OverNothing ? Config.Code.EmptyView : Config.Code.View);
    return Values["name"];
  }

private:
  void state(llvm::StringRef Template) { Into.Statements.push_back(fillIn(Template, Values)); }

  std::string textOf(int Param) const {
    const Argument &Value = Site.Arguments[Param];
    return Value.Text ? File.text(*Value.Text) : Value.DefaultText;
  }

  std::string bound(int Param, const std::string &Type, llvm::StringRef Role) {
    const Argument &Value = Site.Arguments[Param];
    Into.Bindings.push_back({Param, Type, Names.take(joinWords(Stem, Role)), textOf(Param),
                             !Value.IsPure || Value.HasTemporary});
    return Into.Bindings.back().Name;
  }

  /// The argument as something that can be written more than once.
  std::string named(int Param, const std::string &Type, llvm::StringRef Role) {
    const Argument &Value = Site.Arguments[Param];
    return Value.IsName && Value.IsPure ? textOf(Param) : bound(Param, Type, Role);
  }

  std::string inElements(const std::string &Bytes) const {
    return Bytes + " / " + fillIn(Config.Code.ElementSize, Values);
  }

  std::string offsetArgument() {
    if (!Parts.hasOffset() || Parts.Offset >= static_cast<int>(Site.Arguments.size()) ||
        (Site.Arguments[Parts.Offset].From.What == Origin::Null && Site.Arguments[Parts.Offset].IsName))
      return "0";
    const bool IsUsual = Callee.declarations().front()->Params[Parts.Offset].HasOffsetsType;
    const bool IsBytes = Parts.Unit == OffsetUnit::Bytes;
    const Argument &Value = Site.Arguments[Parts.Offset];
    if (Passed.How == Passing::OverStorage && IsUsual && !IsBytes && Value.IsPure)
      return textOf(Parts.Offset);
    const std::string Offset = named(
        Parts.Offset,
        "const " + (IsUsual ? Config.Shape.Integer : Callee.Members.front()->ParamTypes[Parts.Offset]),
        IsBytes ? "byteOffset" : "offset");
    return IsBytes ? inElements(Offset) : Offset;
  }

  std::string writablePointer(int Param, llvm::StringRef Role) {
    const Argument &Value = Site.Arguments[Param];
    const bool StaysInPlace = Value.IsPure && !Value.HasTemporary;
    const std::string Text =
        StaysInPlace ? textOf(Param) : bound(Param, Value.PointsToConst ? "const void*" : "void*", Role);
    if (!Value.PointsToConst)
      return Text;
    return Value.PointsToVoid || !StaysInPlace
               ? "const_cast<void*>(" + Text + ")"
               : "const_cast<void*>(static_cast<const void*>(" + Text + "))";
  }

  std::string wrapPointer(const std::string &Offset) {
    const bool HasDevice = Parts.DeviceData != NoParam && !Passed.Dropped.contains(Parts.DeviceData);
    Values["data"] = writablePointer(Parts.Data, "data");
    if (HasDevice)
      Values["deviceData"] = writablePointer(Parts.DeviceData, "deviceData");
    Values["offset"] = Offset;
    Values["offsetPlus"] = Offset == "0" ? "" : Offset + " + ";
    Values["extent"] = Names.take(joinWords(Stem, "extent"));
    state("const " + Config.Shape.Integer + " ${extent} = " + Config.Code.Extent + ";");
    Values["name"] = Names.take(joinWords(Stem, "buffer"));
    state(HasDevice ? Config.Code.WrapWithDevice : Config.Code.Wrap);
    return fillIn(Config.Code.Wrapped, Values);
  }

  /// Sets the storage, and returns the buffer's own offset in elements.
  std::string unwrapBuffer() {
    if (Passed.How == Passing::OverOwnStorage) {
      const Handle Own;
      const HandleSpelling Spell(Names.handle(Passed.Source.Param), Own, Config);
      Values["storage"] = Spell.storage();
      return inElements(Spell.byteOffset());
    }
    const Argument &Value = Site.Arguments[Parts.Data];
    const std::string Type = (Value.PointsToConst ? "const " : "") + Config.Interop.Class + "*";
    const std::string Buffer = Value.Addressed ? File.text(*Value.Addressed) : named(Parts.Data, Type, "interop");
    const std::string Access = Buffer + (Value.Addressed ? "." : "->");
    const std::string Storage =
        Access + (Value.PointsToConst ? Config.Interop.ConstStorage : Config.Interop.Storage).Spelling;
    const std::string Offset = inElements(Access + Config.Interop.ByteOffset.Spelling);
    Values["storage"] = Value.IsNeverNull ? Storage : guarded(Buffer, Storage);
    return Value.IsNeverNull ? Offset : "(" + guarded(Buffer, Offset, "0") + ")";
  }

  const Call &Site;
  const Passing &Passed;
  const Candidate &Callee;
  const Group &Parts;
  const Profile &Config;
  const EditBuffer &File;
  NamePool &Names;
  Views &Into;
  const std::string Stem;
  std::map<llvm::StringRef, std::string> Values;
};

} // namespace

std::string addView(const PlannedCall &Planned, const Candidate &Callee, size_t HandleIndex,
                    const Profile &Config, const EditBuffer &File, NamePool &Names, Views &Into) {
  return ViewWriter(Planned, Callee, HandleIndex, Config, File, Names, Into).write();
}

} // namespace ndmigrate
