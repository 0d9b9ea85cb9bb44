#include "tools/ndmigrate/check/OutputFormats.h"

#include "checkers/analysis/facts/CheckInfo.h"
#include "checkers/source/PathSet.h"
#include "tools/ndmigrate/check/Sarif.h"
#include "tools/ndmigrate/system/Escaping.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

namespace ndmigrate {
namespace {

using llvm::raw_ostream;
using llvm::StringRef;
namespace json = llvm::json;

constexpr int JsonVersion = 1;

void writeText(const CheckResults &Results, raw_ostream &Out) {
  const std::string Here = resolvePath(".");
  for (const Finding &Each : Results.Findings)
    Out << asText(Each, Here);
}

json::Object toJson(const Finding::Remark &Said, StringRef Root) {
  json::Array Fixes;
  if (Said.hasUtf8Fixes())
    for (const Finding::Fix &Each : Said.Fixes)
      Fixes.push_back(json::Object{{"file", validUtf8(pathFrom(Root, Each.File))},
                                   {"offset", Each.Offset},
                                   {"length", Each.Length},
                                   {"text", Each.Text}});
  return json::Object{{"file", validUtf8(pathFrom(Root, Said.File))},
                      {"line", Said.Line},
                      {"column", Said.Column},
                      {"message", validUtf8(Said.Message)},
                      {"fixes", std::move(Fixes)}};
}

void writeJson(const CheckResults &Results, raw_ostream &Out) {
  json::Array Findings;
  for (const Finding &Each : Results.Findings) {
    json::Array Notes;
    for (const Finding::Remark &Note : Each.Notes)
      Notes.push_back(toJson(Note, Results.Root));
    json::Object Entry = toJson(Each.Warning, Results.Root);
    Entry["check"] = Each.Check;
    Entry["fingerprint"] = Each.Fingerprint;
    Entry["notes"] = std::move(Notes);
    Findings.push_back(std::move(Entry));
  }
  json::OStream(Out, 2).value(json::Object{{"version", JsonVersion},
                                           {"complete", Results.Failure.empty()},
                                           {"findings", std::move(Findings)}});
  Out << '\n';
}

/// The runner decodes these characters and no others.
std::string forGitHub(StringRef Text, StringRef Specials) {
  return printable(percentEncoded(Text, [&](char Byte) { return Specials.contains(Byte); }));
}

void writeGitHub(const CheckResults &Results, raw_ostream &Out) {
  // Only a step's first ten become annotations. Its log shows the text of each, and not the place.
  std::vector<Finding> BugsFirst = Results.Findings;
  std::ranges::sort(BugsFirst, {}, [](const Finding &Each) {
    return std::pair<bool, const Finding &>(!infoOf(Each.Check).FindsBugs, Each);
  });
  for (const Finding &Each : BugsFirst) {
    std::string Message =
        llvm::formatv("{0}:{1}: {2}", pathFrom(Results.Repository, Each.Warning.File),
                      Each.Warning.Line, Each.Warning.Message);
    for (const Finding::Remark &Note : Each.Notes)
      Message += llvm::formatv("\n{0}:{1}: note: {2}", pathFrom(Results.Repository, Note.File),
                               Note.Line, Note.Message);
    Out << llvm::formatv("::warning file={0},line={1},col={2},title={3}::{4}\n",
                         forGitHub(pathFrom(Results.Repository, Each.Warning.File), "\r\n:,"),
                         Each.Warning.Line, Each.Warning.InEditor.Column, Each.Check,
                         forGitHub(Message, "\r\n"));
  }
}

void writeGitLab(const CheckResults &Results, raw_ostream &Out) {
  json::Array Issues;
  for (const Finding &Each : Results.Findings)
    Issues.push_back(json::Object{
        {"description", validUtf8(Each.Warning.Message)},
        {"check_name", Each.Check},
        {"fingerprint", Each.Fingerprint},
        {"severity", infoOf(Each.Check).FindsBugs ? "major" : "minor"},
        {"location",
         json::Object{{"path", validUtf8(pathFrom(Results.Repository, Each.Warning.File))},
                      {"lines", json::Object{{"begin", Each.Warning.Line}}}}}});
  json::OStream(Out, 2).value(std::move(Issues));
  Out << '\n';
}

constexpr std::pair<StringRef, Format> Formats[] = {{"text", writeText},
                                                    {"json", writeJson},
                                                    {"sarif", writeSarif},
                                                    {"github", writeGitHub},
                                                    {"gitlab", writeGitLab}};

} // namespace

llvm::Expected<Format> findFormat(StringRef Name) {
  for (const auto &[Known, Write] : Formats)
    if (Known == Name)
      return Write;
  return llvm::createStringError("unknown format '" + Name + "'; there are " +
                                 llvm::join(llvm::make_first_range(Formats), ", "));
}

} // namespace ndmigrate
