#include "tools/ndmigrate/report/Roadmap.h"
#include "tools/ndmigrate/system/Counted.h"
#include "tools/ndmigrate/system/Escaping.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

using llvm::formatv;
using llvm::raw_ostream;
using llvm::StringRef;

constexpr llvm::StringLiteral Style =
#include "tools/ndmigrate/report/PlanPage.css.inc"
    ;

std::string escaped(StringRef Bytes) {
  std::string Html;
  llvm::raw_string_ostream Out(Html);
  llvm::printHTMLEscaped(validUtf8(Bytes), Out);
  return Html;
}

std::string code(StringRef Bytes) { return "<code>" + escaped(Bytes) + "</code>"; }
std::string lineOf(const Place &At) { return escaped(At.File) + ":" + std::to_string(At.Line); }

struct Standing {
  size_t Done = 0, Ready = 0, Partial = 0, Held = 0;

  size_t left() const { return Ready + Partial + Held; }
};

std::map<std::string, Standing> progressByFolder(const Report &Outcomes, const History &Past) {
  std::map<std::string, Standing> Folders;
  const auto Of = [&](StringRef File) -> Standing & {
    const StringRef Folder = llvm::sys::path::parent_path(File);
    return Folders[Folder.empty() ? "." : validUtf8(Folder)];
  };
  for (const auto &[File, Name] : Past.Done)
    ++Of(File).Done;
  for (const Outcome &Each : Outcomes.Functions)
    if (Each.OldForm != Candidate::Shim::Exists) {
      Standing &Count = Of(Each.Where.File);
      ++(!Each.Obstacles.empty() ? Count.Held : Each.isPartial() ? Count.Partial : Count.Ready);
    }
  return Folders;
}

void writeCaution(StringRef Id, const Listing &List, raw_ostream &Out) {
  if (List.Lines.empty())
    return;
  Out << formatv("<section class=caution id={0}><b>{1}</b>\n<ol>\n", Id, escaped(List.Title));
  for (const std::string &Line : List.Lines)
    Out << "<li>" << escaped(Line) << '\n';
  Out << "</ol></section>\n";
}

void writeTotals(const Standing &All, const Report &Outcomes, raw_ostream &Out) {
  Out << formatv("<p id=totals>{0}: {1} done, {2} ready, {3}{4} held back.",
                 counted(All.Done + All.left(), "function"), All.Done, All.Ready,
                 All.Partial > 0 ? std::to_string(All.Partial) + " ready in part, " : "", All.Held);
  size_t Excluded = 0;
  for (const Outcome &Each : Outcomes.Functions)
    Excluded += Each.ExcludedDefinitions.size();
  for (const auto &[Count, Noun] : {std::pair(Excluded, "excluded definition"),
                                    {suspectsOf(Outcomes).Lines.size(), "suspect call"}})
    if (Count > 0)
      Out << " <b>" << counted(Count, Noun) << ".</b>";
  Out << '\n';
}

void writeFolders(const std::map<std::string, Standing> &Folders, raw_ostream &Out) {
  Out << "<h2>Progress by folder</h2>\n<table id=folders><tr><th>Folder<th>"
         "<th class=number><span class='key done'></span>Done"
         "<th class=number><span class='key ready'></span>Ready"
         "<th class=number><span class='key partial'></span>Ready in part"
         "<th class=number><span class='key held'></span>Held back\n";
  for (const auto &[Folder, Count] : Folders) {
    Out << "<tr><td>" << code(Folder) << "<td><div class=bar>";
    for (const auto &[Class, Share] : {std::pair("done", Count.Done),
                                       {"ready", Count.Ready},
                                       {"partial", Count.Partial},
                                       {"held", Count.Held}})
      if (Share > 0)
        Out << formatv("<span class={0} style='flex:{1}'></span>", Class, Share);
    Out << "</div>";
    for (const size_t Number : {Count.Done, Count.Ready, Count.Partial, Count.Held})
      Out << "<td class=number>" << Number;
    Out << '\n';
  }
  Out << "</table>\n";
}

void writeChart(const std::vector<size_t> &Values, raw_ostream &Out) {
  constexpr size_t Left = 20, Width = 600, Bottom = 130, Height = 105, MostLabels = 20;
  const size_t Most = std::max<size_t>(1, *llvm::max_element(Values));
  std::string Points, Marks;
  for (const auto [Index, Value] : llvm::enumerate(Values)) {
    const size_t X = Left + Width * Index / (Values.size() - 1), Y = Bottom - Height * Value / Most;
    Points += formatv("{0},{1} ", X, Y);
    if (Values.size() <= MostLabels || Index == 0 || Index + 1 == Values.size())
      Marks += formatv("<circle cx='{0}' cy='{1}' r='4'/><text x='{0}' y='{2}'>{3}</text>", X, Y,
                       Y - 9, Value);
  }
  Out << formatv("<svg viewBox='0 0 640 140' role=img aria-label='Functions left, run by run'>"
                 "<line x1='0' x2='640' y1='{0}' y2='{0}'/><polyline points='{1}'/>{2}</svg>\n",
                 Bottom, Points, Marks);
}

void writeTrend(const History &Past, size_t LeftNow, raw_ostream &Out) {
  Out << "<h2>Trend</h2>\n";
  if (Past.Milestones.empty()) {
    Out << "<p>No earlier report yet. Each <code>migrate --write</code> adds one.\n";
    return;
  }
  std::vector<size_t> Values;
  if (const Milestone &First = Past.Milestones.front(); First.Converted > 0)
    Values.push_back(First.Left + First.Converted);
  for (const Milestone &Each : Past.Milestones)
    Values.push_back(Each.Left);
  Values.push_back(LeftNow);
  Out << "<p>Functions that still take an array in pieces, run by run.\n";
  writeChart(Values, Out);
  Out << "<table id=trend><tr><th>Report<th>Saved<th class=number>Converted<th class=number>Left\n";
  for (const Milestone &Each : Past.Milestones)
    Out << formatv("<tr><td>{0}<td>{1:%Y-%m-%d %H:%M}<td class=number>{2}<td class=number>{3}\n",
                   code(Each.Name), Each.When, Each.Converted, Each.Left);
  Out << "<tr><td>Now<td><td><td class=number>" << LeftNow << "\n</table>\n";
}

void writeBlockers(const Report &Outcomes, raw_ostream &Out) {
  std::string Rows;
  for (const Blocker &Each : blockersOf(Outcomes))
    Rows += formatv("<tr><td>{0}<br><small>{1}</small><td>{2}<br><small>{3}</small><td>{4}\n",
                    lineOf(Each.First.Where), nameOf(Each.First.Why), escaped(Each.First.Detail),
                    escaped(adviceFor(Each.First.Why)), code(llvm::join(Each.Functions, ", ")));
  for (const OffsetOutcome &Field : Outcomes.Offsets)
    for (const Remark &Each : Field.Blockers)
      Rows += formatv("<tr><td>{0}<br><small>offset in a buffer</small><td>{1}<td>{2}\n",
                      lineOf(Each.Where), escaped(Each.Text), code(Field.name()));
  Out << "<h2>Blockers</h2>\n"
      << (Rows.empty()
              ? "<p>None.\n"
              : "<table id=blockers><tr><th>Where<th>Why<th>Holds back\n" + Rows + "</table>\n");
}

void writeDiff(StringRef Diff, raw_ostream &Out) {
  Out << "<pre>";
  for (const StringRef Line : llvm::split(Diff.rtrim('\n'), '\n')) {
    const bool IsHeading =
        Line.starts_with("--- ") || Line.starts_with("+++ ") || Line.starts_with("@@");
    const StringRef Tag = IsHeading               ? "i"
                          : Line.starts_with("+") ? "ins"
                          : Line.starts_with("-") ? "del"
                                                  : "span";
    Out << formatv("<{0}>{1}</{0}>", Tag, escaped(Line.rtrim('\r')));
  }
  Out << "</pre>";
}

void writeFunction(const Outcome &Function, StringRef Diff, raw_ostream &Out) {
  const std::string Catch = catchOf(Function);
  Out << formatv("<details class=function><summary><span class=number>{0}</span>{1} "
                 "<small>{2}</small>{3}</summary>",
                 counted(Function.allCalls(), "call"), code(Function.Name), lineOf(Function.Where),
                 Catch.empty() ? "" : " <mark>" + Catch + "</mark>");
  for (const Place &At : Function.ExcludedDefinitions)
    Out << "<p><b>Excluded, and not converted:</b> " << lineOf(At);
  for (const Leftover &Left : Function.LeftInPieces)
    Out << "<p><b>Left in pieces:</b> " << code(llvm::join(Left.Params, ", ")) << ": "
        << escaped(Left.Why);
  for (const Remark &Suspect : Function.Suspects)
    Out << "<p><b>Looks wrong, and is kept:</b> " << lineOf(Suspect.Where) << ": "
        << escaped(Suspect.Text);
  writeDiff(Diff, Out);
  Out << "</details>\n";
}

void writeCommand(StringRef Command, raw_ostream &Out) {
  Out << "<p class=command>" << code(Command) << '\n';
}

void writeBatches(const Report &Outcomes, const MigrationRequest &Given, const PageContent &Content,
                  raw_ostream &Out) {
  if (!Outcomes.Pilot.empty()) {
    Out << "<h2>Pilot</h2>\n<p>Try " << code(Outcomes.Pilot) << " first, "
        << escaped(pilotUseOf(Outcomes)) << ".\n";
    writeCommand(pilotCommandOf(Outcomes, Given), Out);
    Out << "<h2>Batches, the most called first</h2>\n<p>Open a function to see its diff.\n";
  }
  const std::vector<BatchText> Batches = batchesOf(Outcomes, Given);
  for (const auto [Index, Batch] : llvm::enumerate(Batches)) {
    Out << "<h3>Batch " << Index + 1 << " <small>" << Batch.Size << "</small></h3>\n";
    writeCommand(Batch.Command, Out);
    for (const std::string &Step : Batch.Then)
      Out << "<p>" << escaped(Step) << '\n';
    for (const Outcome *Each : Batch.Functions)
      writeFunction(*Each, Content.Diffs.at(Each->Rank), Out);
  }
  if (Content.WholeDiff.empty())
    return;
  Out << "<h2>All at once</h2>\n<details><summary>The whole diff, with the includes, classes and C "
         "API that the functions share</summary>";
  writeDiff(Content.WholeDiff, Out);
  Out << "</details>\n";
}

} // namespace

void writePage(const Report &Outcomes, const MigrationRequest &Given, const PageContent &Content,
               raw_ostream &Out) {
  const std::map<std::string, Standing> Folders = progressByFolder(Outcomes, Content.Past);
  Standing All;
  for (const Standing &Each : llvm::make_second_range(Folders))
    All = {All.Done + Each.Done, All.Ready + Each.Ready, All.Partial + Each.Partial,
           All.Held + Each.Held};
  const std::string Title = "Migration plan for " + escaped(Content.Title);
  Out << "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n"
         "<meta name=viewport content='width=device-width, initial-scale=1'>\n<title>"
      << Title << "</title>\n<style>\n"
      << Style << "</style>\n<h1>" << Title << "</h1>\n";
  writeTotals(All, Outcomes, Out);
  writeCaution("excluded", excludedDefinitionsOf(Outcomes), Out);
  writeCaution("suspects", suspectsOf(Outcomes), Out);
  writeCaution("pieces", leftoversOf(Outcomes), Out);
  writeFolders(Folders, Out);
  writeTrend(Content.Past, All.left(), Out);
  writeBlockers(Outcomes, Out);
  writeCaution("links", newLinksOf(Outcomes), Out);
  writeCaution("hazards", hazardsOf(Outcomes, Given), Out);
  writeBatches(Outcomes, Given, Content, Out);
}

} // namespace ndmigrate
