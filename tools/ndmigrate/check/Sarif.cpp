#include "tools/ndmigrate/check/Sarif.h"

#include "checkers/analysis/facts/CheckInfo.h"
#include "checkers/source/PathSet.h"
#include "tools/ndmigrate/check/CheckPages.h"
#include "tools/ndmigrate/system/Escaping.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

#include <map>

namespace ndmigrate {
namespace {

using llvm::StringRef;
using llvm::json::Array;
using llvm::json::Object;

constexpr llvm::StringLiteral Schema =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
constexpr llvm::StringLiteral BaseId = "SRCROOT";

std::string uriPath(StringRef Path) {
  return percentEncoded(
      Path, [](char Byte) { return !llvm::isAlnum(Byte) && !StringRef("/-._~").contains(Byte); });
}

Object artifact(StringRef File, StringRef Base) {
  if (!isWithin(File, Base))
    return Object{{"uri", "file://" + uriPath(File)}};
  return Object{{"uri", uriPath(pathFrom(Base, File))}, {"uriBaseId", BaseId}};
}

/// In a message, "{0}" is a placeholder and "[text](target)" a link.
Object message(StringRef Said) {
  const bool LooksLinked = Said.contains("](");
  std::string Text;
  for (const char Byte : validUtf8(Said)) {
    if (Byte == '{' || Byte == '}')
      Text += Byte;
    else if (LooksLinked && StringRef("[]\\").contains(Byte))
      Text += '\\';
    Text += Byte;
  }
  return Object{{"text", std::move(Text)}};
}

Object region(Finding::Position Start, Finding::Position End) {
  return Object{{"startLine", Start.Line},
                {"startColumn", Start.Column},
                {"endLine", End.Line},
                {"endColumn", End.Column}};
}

Object location(const Finding::Remark &Said, StringRef Base) {
  const Finding::Position End{Said.InEditor.Line, Said.InEditor.Column + Said.Width};
  return Object{{"physicalLocation", Object{{"artifactLocation", artifact(Said.File, Base)},
                                            {"region", region(Said.InEditor, End)}}}};
}

StringRef levelOf(StringRef Check) { return infoOf(Check).FindsBugs ? "error" : "warning"; }

Object fix(const Finding::Remark &Said, StringRef Base) {
  std::map<StringRef, Array> ByFile;
  for (const Finding::Fix &Each : Said.Fixes)
    ByFile[Each.File].push_back(Object{{"deletedRegion", region(Each.Begin, Each.End)},
                                       {"insertedContent", Object{{"text", Each.Text}}}});
  Array Changes;
  for (auto &[File, Replacements] : ByFile)
    Changes.push_back(Object{{"artifactLocation", artifact(File, Base)},
                             {"replacements", std::move(Replacements)}});
  return Object{{"description", message(Said.Message)}, {"artifactChanges", std::move(Changes)}};
}

Object result(const Finding &Found, const CheckResults &Results) {
  const StringRef Base = Results.Repository;
  Array Related, Fixes;
  if (Found.Warning.hasUtf8Fixes())
    Fixes.push_back(fix(Found.Warning, Base));
  for (const Finding::Remark &Note : Found.Notes) {
    Object Place = location(Note, Base);
    Place["id"] = Related.size() + 1;
    Place["message"] = message(Note.Message);
    Related.push_back(std::move(Place));
    if (Note.hasUtf8Fixes())
      Fixes.push_back(fix(Note, Base));
  }
  Object Result{{"ruleId", Found.Check},
                {"ruleIndex", llvm::find(Results.Checks, Found.Check) - Results.Checks.begin()},
                {"level", levelOf(Found.Check)},
                {"message", message(Found.Warning.Message)},
                {"locations", Array{location(Found.Warning, Base)}},
                {"relatedLocations", std::move(Related)},
                {"partialFingerprints", Object{{"ndmigrate/v1", Found.Fingerprint}}}};
  if (!Fixes.empty())
    Result["fixes"] = std::move(Fixes);
  return Result;
}

Object rule(const std::string &Check) {
  // GitHub orders alerts by these properties.
  Object Rank{{"problem.severity", infoOf(Check).FindsBugs ? "error" : "recommendation"},
              {"tags", Array{infoOf(Check).FindsBugs ? "correctness" : "maintainability"}}};
  Object Rule{{"id", Check},
              {"defaultConfiguration", Object{{"level", levelOf(Check)}}},
              {"properties", std::move(Rank)}};
  if (const CheckPage *Page = findPage(Check)) {
    Rule["shortDescription"] = message(Page->summary());
    Rule["fullDescription"] = message(Page->summary());
    Rule["help"] = Object{{"text", Page->Text}, {"markdown", Page->Text}};
  }
  return Rule;
}

Object invocation(const CheckResults &Results) {
  Object Invocation{{"executionSuccessful", Results.Failure.empty()}};
  if (!Results.Failure.empty())
    Invocation["toolExecutionNotifications"] =
        Array{Object{{"level", "error"}, {"message", message(Results.Failure)}}};
  return Invocation;
}

} // namespace

void writeSarif(const CheckResults &Results, llvm::raw_ostream &Out) {
  Array Rules, Found;
  for (const std::string &Check : Results.Checks)
    Rules.push_back(rule(Check));
  for (const Finding &Each : Results.Findings)
    Found.push_back(result(Each, Results));
  const std::string BaseUri = "file://" + uriPath(StringRef(Results.Repository).rtrim('/')) + "/";
  Object Run{{"tool", Object{{"driver", Object{{"name", "ndmigrate"},
                                               {"semanticVersion", NDMIGRATE_VERSION},
                                               {"rules", std::move(Rules)}}}}},
             {"invocations", Array{invocation(Results)}},
             {"originalUriBaseIds", Object{{BaseId, Object{{"uri", BaseUri}}}}},
             {"columnKind", "unicodeCodePoints"},
             {"results", std::move(Found)}};
  llvm::json::OStream(Out, 2).value(
      Object{{"$schema", Schema}, {"version", "2.1.0"}, {"runs", Array{std::move(Run)}}});
  Out << '\n';
}

} // namespace ndmigrate
