// Writes the Java and the Python functions.
#include <algorithm>
#include <cctype>

#include "generator/Description.h"

namespace sd::generator {
namespace {

/// Java has no defaults, so each that a caller may leave out makes an overload.
void writeJavaOverload(const Operation& operation, size_t count, std::ostream& out) {
  Strings values;
  out << "\n  /**\n   * " << operation.doc << ' ' << operation.typesText() << "\n   *\n";
  for (const Parameter& each : operation.parameters) {
    const bool isGiven = values.size() < count;
    if (isGiven) out << "   * @param " << each.name << ' ' << each.doc << '\n';
    values.push_back(isGiven ? each.name : each.byDefault->java);
  }
  out << "   */\n  public static void " << operation.name << '(' << operation.list(&Kind::inJava, count) << ") {\n    ";
  if (count < operation.parameters.size())
    out << operation.name << '(' << joined(values) << ");\n  }\n";
  else
    out << "NDArrayException.check(Natives." << operation.cName() << '(' << operation.list(&Kind::fromJava)
        << "));\n  }\n";
}

bool isInJava(const Operation& operation) {
  return std::all_of(operation.parameters.begin(), operation.parameters.end(),
                     [](const Parameter& each) { return each.kind->inJava != nullptr; });
}

void writePythonCall(const Operation& operation, std::ostream& out) {
  std::string function = "library." + operation.cName();
  if (const Parameter* element = operation.element()) {
    const Parameter& first = operation.parameters.front();
    out << "    _number = exact_number(" << element->name << ", " << spelled(first.kind->fromPython, first.name)
        << ")\n";
    function = "getattr(library, \"" + operation.cName() + "\" + FORMS[type(_number)])";
  }
  out << "    check(" << function << '(' << operation.list(&Kind::fromPython) << "))\n";
}

std::string snakeCase(const std::string& name) {
  std::string text;
  for (const char next : name) {
    if (std::isupper(next) != 0) text += '_';
    text += static_cast<char>(std::tolower(next));
  }
  return text;
}

}  // namespace

void writeJava(const Operations& all, std::ostream& out) {
  out << "// Generated from ops/Operations.h.\npackage ndarray;\n\n"
         "/** The operations. Each throws {@link NDArrayException} for a wrong type or shape. */\n"
         "public final class Ops {\n  private Ops() {}\n";
  for (const Operation& operation : formsOf(all))
    for (size_t count = 0; isInJava(operation) && count <= operation.parameters.size(); ++count)
      if (count == operation.parameters.size() || operation.parameters[count].byDefault)
        writeJavaOverload(operation, count, out);
  out << "}\n";
}

void writePython(const Operations& all, std::ostream& out) {
  out << "\"\"\"The operations. Generated from ops/Operations.h.\"\"\"\n\nfrom collections.abc import Sequence\n"
         "from ctypes import c_bool, c_double\n\nfrom .array import NDArray, handle_of\n"
         "from .native import check, library\nfrom .values import FORMS, exact_number, long, longs\n";
  for (Operation operation : all) {
    Strings parameters;
    std::string docs;
    for (Parameter& each : operation.parameters) {
      each.name = snakeCase(each.name);
      parameters.push_back(spelled(each.kind->inPython, each.name) +
                           (each.byDefault ? " = " + each.byDefault->python : ""));
      docs += "    " + each.name + ": " + each.doc + '\n';
    }
    out << "\n\ndef " << snakeCase(operation.name) << '(' << joined(parameters) << ") -> None:\n    \"\"\""
        << operation.doc << ' ' << operation.typesText() << "\n\n"
        << docs << "    \"\"\"\n";
    writePythonCall(operation, out);
  }
}

}  // namespace sd::generator
