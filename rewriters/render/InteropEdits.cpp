#include "rewriters/render/InteropEdits.h"

#include "checkers/profile/NameHints.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

struct Reading {
  llvm::StringRef Role; ///< The last word in the name of a local that holds it.
  std::string Text;
  /// The same, safe to evaluate ahead of the guards around the use.
  std::string Ahead;
};

Reading readingOf(const Use &Each, const Handle &Array, const HandleSpelling &Spell,
                  const Profile &Config) {
  const auto IfThere = [&](const std::string &Value, const char *Otherwise = "") {
    return Array.MayBeNull ? "(" + Spell.Language.guarded(Spell.name(), Value, Otherwise) + ")"
                           : Value;
  };
  const std::string Data = Spell.get(Config.Array.Data),
                    Device = Spell.get(Config.Array.DeviceData);
  const std::string Elements = "static_cast<size_t>(" + Spell.get(Config.Array.Offset) + ")";
  const std::string Bytes = "(" + Spell.byteOffset() + ")";
  switch (Each.What) {
  case Use::Data:
    return {"data", Data,
            Config.Array.DataNeedsStorage ? Spell.Language.guarded(IfThere(Spell.storage()), Data)
                                          : IfThere(Data)};
  case Use::DeviceData:
    if (Array.Shown.MayMakeDeviceData) {
      const std::string AsItIs = Config.Supports[DevicePointer].Class + "(" + Spell.name() + ")";
      return {"deviceData", AsItIs, AsItIs};
    }
    return {"deviceData", Device, Spell.Language.guarded(IfThere(Spell.storage()), Device)};
  case Use::ByteOffset:
    return {"byteOffset", Each.StandsAlone ? Spell.byteOffset() : Bytes, IfThere(Bytes, "0")};
  case Use::ElementOffset:
    return {"offset", Elements, IfThere(Elements, "0")};
  default:
    // An empty array came as a null buffer with a real shape: it is the storage that may be null.
    return {"storage", IfThere(Spell.storage()), IfThere(Spell.storage())};
  }
}

} // namespace

std::set<Support> rewriteInteropUses(const std::vector<const Use *> &Uses, const Handle &Array,
                                     const HandleSpelling &Spell, const Profile &Config,
                                     NamePool &Names, EditBuffer &File) {
  // A data accessor that gives null for an array without storage needs no guard. Nor does the
  // function for the device's.
  const bool DataIsSafe = !Config.Array.DataNeedsStorage;
  const auto ReplacesGuard = [&](const Use *Each) {
    return !Each->Guard.empty() && (Each->What == Use::Data ? DataIsSafe && !Array.MayBeNull
                                                            : Array.Shown.MayMakeDeviceData);
  };
  std::map<std::pair<unsigned, llvm::StringRef>, std::string> Hoisted;
  std::set<Support> Used;
  for (const Use *Each : Uses) {
    const auto Guarded = llvm::find_if(Uses, [&](const Use *Other) {
      return Each->What == Use::NullTest && !Other->Guard.empty() &&
             Other->Guard.front().contains(*Each->Text);
    });
    if (Guarded != Uses.end() && ReplacesGuard(*Guarded))
      continue;
    if (Guarded != Uses.end() && (*Guarded)->What == Use::Data && DataIsSafe) {
      File.replace(*Each->Text, Spell.name());
      continue;
    }
    if (Each->What == Use::Listed || Each->What == Use::Lent) {
      File.replace(*Each->Text, Config.Supports[Lender].Class + "(" + Spell.name() + ")");
      Used.insert(Lender);
      continue;
    }
    if (Each->What == Use::DeviceData && Array.Shown.MayMakeDeviceData)
      Used.insert(DevicePointer);
    Reading Value = readingOf(*Each, Array, Spell, Config);
    // Not at the top of the body: what runs before the loop may allocate or move the storage.
    if (const std::optional<unsigned> At = Each->BeforeRepeater) {
      std::string &Local = Hoisted[{*At, Value.Role}];
      if (Local.empty()) {
        Local = Names.take(joinWords(Spell.name(), Value.Role));
        File.insertStatement(*At, "const auto " + Local + " = " + Value.Ahead + ";");
      }
      Value.Text = Local;
    }
    if (Each->What == Use::Data && !Each->BeforeRepeater && Spell.givesTypedData(*Each) &&
        !(Each->Cast->IsConst && Each->Cast->ConstMatters))
      File.replace(Each->Cast->Whole, Spell.typedData(Each->Cast->Element));
    else
      File.replace(*Each->Text, Value.Text);
    if (ReplacesGuard(Each))
      for (const Range Erased : Each->Guard)
        File.erase(Erased);
  }
  return Used;
}

} // namespace ndmigrate
