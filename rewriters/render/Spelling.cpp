#include "rewriters/render/Spelling.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

std::string OutputLanguage::cast(const std::string &Keyword, const std::string &Type,
                                 const std::string &Value) const {
  if (!IsC)
    return Keyword + "<" + Type + ">(" + Value + ")";
  return "(" + Type + ")" + (llvm::all_of(Value, llvm::isAlnum) ? Value : "(" + Value + ")");
}

std::string OutputLanguage::guarded(const std::string &Subject, const std::string &Value,
                                    const std::string &Otherwise) const {
  return Subject + " != " + null() + " ? " + Value + " : " +
         (Otherwise.empty() ? null() : Otherwise);
}

std::string typeOf(const Handle &Array, const Profile &Config) {
  if (Array.Parts.IsList)
    return Config.Array.handleList();
  return Array.IsConst ? "const " + Config.Array.Class + "*" : Config.Array.Handle;
}

std::string HandleSpelling::get(const Accessor &Member) const {
  return Member.isExpression() ? llvm::join(llvm::split(Member.Spelling, '$'), Name)
                               : Name + "->" + Member.Spelling;
}

std::string HandleSpelling::storage() const {
  return get(Array.IsConst ? Config.Array.ConstStorage : Config.Array.Storage);
}

bool HandleSpelling::hasTypedData(bool IsListed) const {
  return !Array.MayBeNull && Config.Array.WritesTypedData &&
         !(Array.MayLackStorage && Config.Array.DataNeedsStorage) &&
         !Config.Array.TypedData.name().empty() && (IsListed || Array.Shown.HasAnyTypedData);
}

bool HandleSpelling::givesTypedData(const Use &Data) const {
  return Data.Cast && hasTypedData(Data.Cast->IsListed) &&
         (Data.Cast->Inner == NoParam || Data.Cast->Inner == Array.Parts.Offset);
}

std::string HandleSpelling::typedData(const std::string &Element) const {
  return Name + "->" + Config.Array.TypedData.name().str() + "<" + Element + ">()";
}

std::string HandleSpelling::offsetIn(OffsetUnit Unit) const {
  if (!converts(Unit))
    return get(Config.Array.Offset);
  return get(Config.Array.Offset) + (Unit == OffsetUnit::Bytes ? " * " : " / ") +
         get(Config.Array.ElementSize);
}

} // namespace ndmigrate
