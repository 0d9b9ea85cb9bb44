// What the bug checks ask about the functions of one unit, each worked out once.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FLOW_FUNCTIONCACHE_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FLOW_FUNCTIONCACHE_H

#include "checkers/analysis/ast/Paths.h"
#include "checkers/analysis/flow/Events.h"

#include <map>

namespace ndmigrate {

class FunctionCache {
public:
  explicit FunctionCache(const Library &Lib) : Lib(Lib), Table(Lib) {}

  const Library &library() const { return Lib; }
  const Paths &paths() const { return Table; }

  const BodyTree &bodyOf(const clang::FunctionDecl &Definition);
  /// The definition that a call is sure to run, if it is in the user's code and not the library's.
  const clang::FunctionDecl *visibleDefinitionOf(const clang::FunctionDecl *Callee,
                                                 bool AlsoOfLibrary = false) const;
  /// Whether there may be one. It does not need the body to have been parsed.
  bool seesDefinitionOf(const clang::FunctionDecl *Callee, bool AlsoOfLibrary = false) const;
  /// Its groups, the kernel forms too.
  std::vector<Group> allGroupsOf(const clang::FunctionDecl &Function);
  /// Those among them whose parts the checks follow.
  const std::vector<Group> &groupsOf(const clang::FunctionDecl &Callee);

  /// What eventsOf has worked out.
  std::map<const clang::FunctionDecl *, FunctionEvents> Walked;

private:
  /// With what its callees tell.
  const Signature &signatureOf(const clang::FunctionDecl &Function);

  const Library &Lib;
  const Paths Table;
  std::map<const clang::FunctionDecl *, BodyTree> Bodies;
  std::map<const clang::FunctionDecl *, std::vector<Group>> Groups;
  Signatures Described;
};

} // namespace ndmigrate

#endif
