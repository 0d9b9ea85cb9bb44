// The functions that a library's headers declare, as far as an upgrade must compare them.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FACTS_EXPORTS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FACTS_EXPORTS_H

#include "checkers/analysis/facts/Signature.h"
#include "checkers/source/Globs.h"
#include "checkers/source/Place.h"

#include <map>

namespace ndmigrate {

struct ExportedParam {
  std::string Name;
  /// Canonical, and the same without any const.
  std::string Type, PlainType;
  /// Its value, or as it is written if that is no constant; empty if it has none.
  std::string Default;
  ParamKind Kind = ParamKind::Other;
  enum : std::uint8_t { NoHandle, Handle, HandleList } Holds = NoHandle;
};

struct Export {
  /// Result is without any const.
  std::string Name, QualifiedName, Result;
  Place Where;
  /// Its declaration without a body or a ";", and where in that its template head ends.
  std::string Head;
  unsigned AfterTemplateHead = 0;
  /// With its body, and without a ";".
  Range Whole;
  std::vector<ExportedParam> Params;
  Strings TemplateParams;
  /// With the clues of its body, if a header has that.
  Signature Shown;
  bool IsMember = false, IsExternC = false, IsConst = false, IsVirtual = false, IsShim = false;
  /// A constructor or an operator; one that takes any number of arguments.
  bool IsSpecial = false, IsOpenEnded = false;
  /// It has an object to change, or gives one back, in which it could keep a handle.
  bool HasKeeper = false;
};

/// By the place of the first declaration.
using Exports = std::map<Place, Export>;

struct ExportRequest {
  /// Real paths.
  Strings Folders;
  std::set<std::string, std::less<>> Names;
};

} // namespace ndmigrate

#endif
