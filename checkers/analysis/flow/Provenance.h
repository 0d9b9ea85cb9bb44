// Where an array comes from, in a library whose new arrays have no offset.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FLOW_PROVENANCE_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FLOW_PROVENANCE_H

namespace clang {
class Decl;
class Expr;
class VarDecl;
} // namespace clang

namespace ndmigrate {

class BodyTree;
class Paths;

struct Provenance {
  /// The field of "this" through which it is reached.
  const clang::Decl *Keeper = nullptr;
  /// It is in the result of a computation, as opposed to an accessor's.
  bool IsComputed = false;
};

Provenance provenanceOf(const clang::Expr &Array, const BodyTree &Body, const Paths &Table);

/// Whether the local starts empty, and gets a computation's result through its address.
bool isFilledByCall(const clang::VarDecl &Local, const BodyTree &Body, const Paths &Table);

} // namespace ndmigrate

#endif
