// Which file includes which, to tell what a file has declared without the help of its includers.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_INCLUDEGRAPH_H
#define NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_INCLUDEGRAPH_H

#include "checkers/analysis/ast/Library.h"
#include "checkers/analysis/facts/Facts.h"

#include "llvm/ADT/StringMap.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace ndmigrate {

class IncludeGraph {
public:
  /// The graph must outlive the preprocessing.
  void listenTo(clang::Preprocessor &Source);

  FileView viewOf(clang::SourceLocation InFile, const Library &Lib) const;

  struct Edge {
    unsigned Offset;
    std::string Included;
  };

private:
  std::set<std::string> reachedFrom(const std::string &File, unsigned Before) const;

  llvm::StringMap<std::vector<Edge>> Edges;
};

} // namespace ndmigrate

#endif
