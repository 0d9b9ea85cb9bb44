#include "tools/ndmigrate/CommandLine.h"

#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Threading.h"

#include <boost/program_options.hpp>

#include <sstream>

namespace ndmigrate {
namespace {

namespace po = boost::program_options;
using llvm::StringRef;

constexpr unsigned HelpWidth = 100;

po::typed_value<Strings> *buildFolders(Options &Into) {
  return po::value<Strings>()->value_name("BUILD")->notifier([&Into](const Strings &Folders) {
    // Clang's tools are often given "-p=build".
    for (const std::string &Folder : Folders)
      Into.Project.BuildDirs.push_back(Folder.substr(Folder.starts_with('=') ? 1 : 0));
  });
}

void addProjectFlags(po::options_description &Flags, Options &Into) {
  const auto SetJobs = [&Into](int Jobs) {
    if (Jobs < 1)
      throw po::error("the argument for option '--jobs' must be at least 1");
    Into.Parse.Jobs = Jobs;
  };
  auto Add = Flags.add_options();
  Add(",p", buildFolders(Into),
      "a folder holding compile_commands.json, once for each build configuration (default: the "
      "nearest in or above the first PATH or the current folder)");
  Add("java", po::value(&Into.Project.JavaDirs)->value_name("DIR"),
      "a folder of Java sources that call the boundary; may be repeated");
  Add("java-classpath", po::value(&Into.Project.JavaClassPath)->value_name("PATH"),
      "what those sources compile against, so that more of them can be verified");
  Add("exclude", po::value(&Into.Project.Exclude)->value_name("GLOB"),
      "a file, folder or glob that is out of scope; may be repeated");
  Add("extra-arg", po::value(&Into.Project.ExtraArgs)->value_name("ARG"),
      "an argument to append to each compile command");
  Add("extra-arg-before", po::value(&Into.Project.ExtraArgsBefore)->value_name("ARG"),
      "an argument to prepend to each compile command");
  Add("query-driver", po::value(&Into.Project.QueriedCompilers)->value_name("GLOB"),
      "run the compilers whose real paths match, to ask for their headers; may be repeated");
  Add("jobs,j", po::value<int>()->value_name("N")->notifier(SetJobs),
      "how many units to parse at once (default: all cores)");
  Add("exhaustive", po::bool_switch(&Into.Parse.IsExhaustive),
      "turn every shortcut off: parse each unit whole, and use no cache");
  Add("cache-dir", po::value(&Into.Parse.CacheDir)->value_name("DIR"),
      "where results are kept between runs (default: ndmigrate in the user's cache folder)");
  Add("no-cache", po::bool_switch(&Into.Parse.HasNoCache), "neither read nor write the cache");
}

void addShardFlags(po::options_description &Flags, Options &Into) {
  const auto SetShard = [&Into](StringRef Text) {
    const auto [Number, Count] = Text.split('/');
    ShardOfWork &Shard = Into.Parse.Shard.emplace();
    if (Number.getAsInteger(10, Shard.Number) || Count.getAsInteger(10, Shard.Count) ||
        Shard.Number < 1 || Shard.Number > Shard.Count)
      throw po::error("--shard takes I/N with I from 1 to N, not '" + Text.str() + "'");
  };
  auto Add = Flags.add_options();
  Add("shard", po::value<std::string>()->value_name("I/N")->notifier(SetShard),
      "parse the Ith of N shares of the units, and print only their facts");
  Add("facts", po::value(&Into.Parse.FactsFiles)->value_name("FILE"),
      "use what shards printed, joined or repeated; '-' is standard input");
}

void addCheckFlags(po::options_description &Flags, Options &Into) {
  const auto Optional = [](std::optional<std::string> &Value, const char *Name) {
    return po::value<std::string>()->value_name(Name)->notifier(
        [&Value](const std::string &Text) { Value = Text; });
  };
  auto Add = Flags.add_options();
  Add("checks", po::value(&Into.Check.Checks)->value_name("GLOBS"),
      "the checks to run, separated by commas; a leading '-' leaves checks out (default: nd4j-*, "
      "less those that .clang-tidy turns off)");
  Add("format", po::value(&Into.Check.Format)->value_name("NAME"),
      "text, json, sarif, github or gitlab (default: text)");
  Add("baseline", Optional(Into.Check.Baseline, "FILE"),
      "report only the findings that FILE lacks");
  Add("update-baseline", po::bool_switch(&Into.Check.UpdateBaseline),
      "accept the present findings: write them to the --baseline FILE");
  Add("since", Optional(Into.Check.Since, "REV"),
      "check only the units that the changes since this git revision can affect");
  Add("header-filter", Optional(Into.Check.HeaderFilter, "REGEX"),
      "report only the headers whose absolute paths match (default: all of the project's own)");
  addProjectFlags(Flags, Into);
  addShardFlags(Flags, Into);
}

void addWriteFlag(po::options_description &Flags, Options &Into) {
  Flags.add_options()("write", po::bool_switch(&Into.Migrate.Write),
                      "change the files instead of printing a diff");
}

void addConversionFlags(po::options_description &Flags, Options &Into) {
  const auto SetCompat = [&Into](const std::string &Mode) {
    if (Mode != "none" && Mode != "shim")
      throw po::error("--compat takes 'none' or 'shim', not '" + Mode + "'");
    Into.Migrate.KeepsShims = Mode == "shim";
  };
  auto Add = Flags.add_options();
  Add("compat", po::value<std::string>()->value_name("MODE")->notifier(SetCompat),
      "'shim' keeps each old signature as a deprecated forwarder (default: none)");
  Add("only", po::value(&Into.Migrate.Only)->value_name("GLOB"),
      "convert only the functions whose qualified names match; may be repeated");
  Add("report", po::value(&Into.Migrate.Report)->value_name("FILE"),
      "write every function's outcome as JSON");
  addProjectFlags(Flags, Into);
}

void addMigrateFlags(po::options_description &Flags, Options &Into) {
  const auto SetBatch = [&Into](int Number) {
    if (Number < 1)
      throw po::error("batches are counted from 1");
    Into.Migrate.Batch = Number;
  };
  addWriteFlag(Flags, Into);
  auto Add = Flags.add_options();
  Add("fix-bugs", po::bool_switch(&Into.Migrate.FixBugs),
      "also apply the evident repairs of the bug checks, and list each");
  Add("batch", po::value<int>()->value_name("N")->notifier(SetBatch),
      "convert only this batch of the last 'ndmigrate plan'");
  addConversionFlags(Flags, Into);
  addShardFlags(Flags, Into);
}

void addPlanFlags(po::options_description &Flags, Options &Into) {
  auto Add = Flags.add_options();
  Add("html", po::value(&Into.Plan.Html)->value_name("FILE"),
      "write the plan as one page, with each function's diff");
  Add("history", po::value(&Into.Plan.EarlierReports)->value_name("FILE"),
      "an earlier --report for the page's trend; may be repeated, the oldest first (default: those "
      "of the writes in this checkout)");
  Add("changes", po::bool_switch(&Into.Plan.ListsChanges),
      "print the old and new signatures as Markdown, in place of the batches");
  addConversionFlags(Flags, Into);
}

void addDropFlags(po::options_description &Flags, Options &Into) {
  addWriteFlag(Flags, Into);
  addProjectFlags(Flags, Into);
}

void addUpgradeFlags(po::options_description &Flags, Options &Into) {
  auto Add = Flags.add_options();
  Add("to", po::value(&Into.Migrate.NewHeaders)->value_name("DIR"),
      "a folder of the library's new headers, while the compile commands name the old ones; may "
      "be repeated (default: move off the shims that the present headers declare)");
  Add("to-classpath", po::value(&Into.Project.NewClassPath)->value_name("PATH"),
      "as --java-classpath, but with the library's new jars in place of the old; without --to, "
      "only Java is read");
  Add("pairings", po::bool_switch(&Into.ListsPairings),
      "print how each old function is paired with its new form, in place of the diff");
  addDropFlags(Flags, Into);
}

void addDoctorFlags(po::options_description &Flags, Options &Into) {
  Flags.add_options()("print", po::value(&Into.PrintedKeys)->value_name("KEY"),
                      "print only the value that a key of the profile has here; may be repeated");
  addProjectFlags(Flags, Into);
}

void addInitFlags(po::options_description &Flags, Options &Into) {
  auto Add = Flags.add_options();
  Add("editor", po::bool_switch(&Into.SetUp.Editor), "write .clangd, for ndmigrate-clangd");
  Add("baseline", po::bool_switch(&Into.SetUp.Baseline),
      "write ndmigrate.baseline, which accepts the present findings");
  Add("hook", po::bool_switch(&Into.SetUp.Hook),
      "write git's pre-commit hook, and .pre-commit-config.yaml for other clones");
  Add("workflow", po::bool_switch(&Into.SetUp.Workflow), "write .github/workflows/ndmigrate.yml");
  Add("all", "all four; a file that exists is never changed");
  Add(",p", buildFolders(Into),
      "the build folder, once for each configuration; CMake is run if it has no "
      "compile_commands.json (default: the one in this project, else 'build')");
}

void completeSetUp(const po::variables_map &Values, Options &Into) {
  if (Values.contains("all"))
    Into.SetUp = {true, true, true, true};
}

struct Command {
  StringRef Name, Purpose;
  llvm::Expected<int> (*Run)(const Options &);
  /// Null for a command that has none.
  void (*AddFlags)(po::options_description &, Options &);
  /// What a command that takes no paths may be given, once.
  StringRef Operand;

  bool takesPaths() const { return AddFlags && Run != runInit; }
};

constexpr Command Commands[] = {
    {"check", "Report offset bugs, offsets kept in buffers and arrays passed in pieces", runCheck,
     addCheckFlags},
    {"migrate", "Make functions take one array handle; print the diff, or apply it with --write",
     runMigrate, addMigrateFlags},
    {"plan", "Order the migration into batches, and name what blocks the rest", runPlan,
     addPlanFlags},
    {"drop-shims", "End the grace period: remove the old signatures, unless callers remain",
     runDropShims, addDropFlags},
    {"undo", "Take back the last --write in this project", runUndo, nullptr},
    {"explain", "Print the page of a check, or list the checks", runExplain, nullptr, "CHECK"},
    {"upgrade", "Move a project's calls to a library that has migrated; its own signatures stay",
     runUpgrade, addUpgradeFlags},
    {"init", "Write a commented .ndmigrate.yaml here, and set up the editor, a hook and CI",
     runInit, addInitFlags},
    {"doctor", "Say what is found of the tools and the build, and whether the profile fits",
     runDoctor, addDoctorFlags},
};

std::string overview() {
  std::string Text = "usage: ndmigrate COMMAND [ARGUMENT...]\n\nCommands:\n";
  for (const Command &Each : Commands)
    Text += llvm::formatv("  {0,-12}{1}\n", Each.Name, Each.Purpose);
  return Text + "\n'ndmigrate COMMAND --help' lists a command's options, and 'ndmigrate --version' "
                "names the release.\n"
                "Exit status: 0 if done, 1 if 'check' found something, 2 if the job could not be "
                "done.\n";
}

std::string helpFor(const Command &Chosen, const po::options_description &Flags) {
  std::ostringstream Text;
  Text << "usage: ndmigrate " << Chosen.Name.str() << (Chosen.AddFlags ? " [OPTION...]" : "")
       << (Chosen.takesPaths() ? " [PATH...] [-- FLAGS]" : "")
       << (Chosen.Operand.empty() ? "" : " [" + Chosen.Operand.str() + "]") << "\n\n"
       << Chosen.Purpose.str() << ".\n";
  if (Chosen.takesPaths())
    Text << "A PATH narrows the work to a file or a folder. With '-- FLAGS', each PATH is compiled "
            "with those\nflags, and no compile database is needed.\n";
  Text << '\n' << Flags;
  return Text.str();
}

/// Throws po::error.
Request parseArguments(const Command &Chosen, Strings Arguments) {
  Options Given;
  Given.Parse.Jobs = llvm::hardware_concurrency().compute_thread_count();
  if (const auto Dashes = llvm::find(Arguments, "--"); Dashes != Arguments.end()) {
    Given.Project.FixedFlags.emplace(std::next(Dashes), Arguments.end());
    Arguments.erase(Dashes, Arguments.end());
  }
  po::options_description Flags("Options", HelpWidth);
  if (Chosen.AddFlags)
    Chosen.AddFlags(Flags, Given);
  Flags.add_options()("help,h", "print this text");

  const int Style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
  const po::parsed_options Parsed =
      po::command_line_parser(Arguments).options(Flags).style(Style).run();
  po::variables_map Values;
  po::store(Parsed, Values);
  if (Values.contains("help"))
    return {.Text = helpFor(Chosen, Flags)};
  po::notify(Values);
  Given.Project.Paths = po::collect_unrecognized(Parsed.options, po::include_positional);
  const size_t Operands = Chosen.Operand.empty() ? 0 : 1;
  if (!Chosen.takesPaths() && (Given.Project.Paths.size() > Operands || Given.Project.FixedFlags))
    throw po::error("'" + Chosen.Name.str() + "' takes " +
                    (Operands == 0 ? "no arguments" : "one " + Chosen.Operand.str()));
  if (Chosen.Run == runInit)
    completeSetUp(Values, Given);
  if (Given.Check.UpdateBaseline && !Given.Check.Baseline)
    throw po::error("--update-baseline needs --baseline FILE");
  if (Given.Parse.Shard && (Given.Migrate.Write || Given.Check.UpdateBaseline))
    throw po::error(
        "a shard only prints facts; give --write or --update-baseline to the run that has --facts");
  if (!Given.Plan.EarlierReports.empty() && Given.Plan.Html.empty())
    throw po::error("--history needs --html FILE");
  if (!Given.Project.JavaClassPath.empty() && Given.Project.JavaDirs.empty())
    throw po::error("--java-classpath needs --java DIR");
  const bool HasNewHeaders = !Given.Migrate.NewHeaders.empty();
  const bool HasNewJars = !Given.Project.NewClassPath.empty();
  if (Given.ListsPairings && (!(HasNewHeaders || HasNewJars) || Given.Migrate.Write))
    throw po::error("--pairings needs --to DIR or --to-classpath PATH, and writes nothing");
  if (HasNewJars && Given.Project.JavaClassPath.empty())
    throw po::error("--to-classpath needs --java DIR, and the old jars in --java-classpath");
  if (HasNewHeaders && !HasNewJars && !Given.Project.JavaDirs.empty())
    throw po::error("with --to, --java needs the library's new jars in --to-classpath");
  Given.Project.IsOnlyJava = HasNewJars && !HasNewHeaders;
  if (Given.Project.IsOnlyJava && (!Given.Project.BuildDirs.empty() ||
                                   !Given.Project.Paths.empty() || Given.Project.FixedFlags))
    throw po::error("without --to, --to-classpath moves only Java, and takes no C++ sources");
  return {.Run = Chosen.Run, .Given = std::move(Given)};
}

} // namespace

llvm::Expected<Request> parseCommandLine(Strings Arguments) {
  if (Arguments.empty())
    return llvm::createStringError("no command given\n" + StringRef(overview()).rtrim());
  const std::string Name = Arguments.front();
  Arguments.erase(Arguments.begin());
  if (Name == "--help" || Name == "-h")
    return Request{.Text = overview()};
  if (Name == "--version")
    return Request{.Text = "ndmigrate " NDMIGRATE_VERSION " (LLVM " LLVM_VERSION_STRING ")\n"};

  const Command *Chosen =
      llvm::find_if(Commands, [&](const Command &Each) { return Each.Name == Name; });
  if (Chosen == std::end(Commands))
    return llvm::createStringError("unknown command '" + Name + "'; see 'ndmigrate --help'");
  try {
    return parseArguments(*Chosen, std::move(Arguments));
  } catch (const po::error &Bad) {
    return llvm::createStringError(llvm::Twine(Bad.what()) + "; see 'ndmigrate " + Name +
                                   " --help'");
  }
}

} // namespace ndmigrate
