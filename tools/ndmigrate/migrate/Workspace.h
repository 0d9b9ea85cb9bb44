// All that the commands which rewrite code know of a project before they plan.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_WORKSPACE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_WORKSPACE_H

#include "rewriters/plan/Pairing.h"
#include "tools/ndmigrate/migrate/JavaSide.h"
#include "tools/ndmigrate/migrate/Survey.h"

namespace ndmigrate {

/// Its members point to each other, so it stays where it is made.
struct Workspace {
  Project Code;
  JavaSide Java;
  std::unique_ptr<Runner> Run;
  SourceIndex Index;
  /// The Java sources as they were before anything read them.
  FileTexts JavaOnDisk;
  std::vector<Finding> Repaired;
  /// For an upgrade to other headers, and to other jars.
  std::vector<Pairing> Pairings, JavaPairings;
  std::unique_ptr<Survey> Found;
  /// For each candidate.
  std::vector<std::vector<JavaCall>> JavaCalls;

  /// In an upgrade to other jars, Java follows those and not the headers.
  bool surveysJava() const { return !Java.empty() && Code.Given.NewClassPath.empty(); }
};

/// Whether Java may call it.
bool isNative(const Candidate &Subject);
NativeFunction nativeFunctionOf(const Candidate &Subject);

/// The boundary functions among Candidates that are not held back.
std::vector<NativeFunction> nativeFunctionsOf(llvm::ArrayRef<Candidate> Candidates);

} // namespace ndmigrate

#endif
