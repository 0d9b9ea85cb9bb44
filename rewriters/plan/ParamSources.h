// Which parameters of an old function give each parameter of a new one.
#ifndef NDMIGRATE_REWRITERS_PLAN_PARAMSOURCES_H
#define NDMIGRATE_REWRITERS_PLAN_PARAMSOURCES_H

#include "checkers/analysis/facts/Exports.h"
#include "checkers/analysis/facts/Groups.h"

namespace ndmigrate {

/// An old parameter as it is, or the pieces of an array, or nothing that is known.
struct ParamSource {
  int Param = NoParam;
  std::optional<Group> Parts;
  bool KnowsUnit = true;

  bool isKnown() const { return Param != NoParam; }
};

/// One for each new parameter, without the last ones that are left to their defaults.
using ParamSources = std::vector<ParamSource>;

/// From names, types and the old groups. The place of a parameter decides nothing.
ParamSources inferSources(const Export &Old, const Export &New, const NameWords &Words);

/// As in "scale(x + xShapeInfo + xOffset:elements, factor)". An unnamed parameter is "#" and its
/// number.
std::string itemOf(const ParamSources &Sources, const Export &Old);

/// The function's name in such an item.
llvm::StringRef functionOfItem(llvm::StringRef Item);

/// Fails, with the cause, if the item does not fit these two.
llvm::Expected<ParamSources> readItem(llvm::StringRef Item, const Export &Old, const Export &New,
                                      const NameWords &Words);

/// Its name, or else "#" and its number.
std::string labelOf(const Export &Function, int Param);

} // namespace ndmigrate

#endif
