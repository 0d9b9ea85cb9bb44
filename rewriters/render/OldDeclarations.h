// A library's new headers with the old declarations put back, so that old calls parse. These texts
// are never written.
#ifndef NDMIGRATE_REWRITERS_RENDER_OLDDECLARATIONS_H
#define NDMIGRATE_REWRITERS_RENDER_OLDDECLARATIONS_H

#include "rewriters/plan/Pairing.h"

namespace ndmigrate {

struct OldDeclaration {
  const Pairing *Of;
  /// If it is not empty, each use is an error with this text. Else a paired function is a shim.
  std::string Refusal;
};

/// Text is that of the header which takes all of Declarations.
std::string withOldDeclarations(llvm::StringRef Text, llvm::ArrayRef<OldDeclaration> Declarations);

} // namespace ndmigrate

#endif
