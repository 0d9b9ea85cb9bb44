// Writes the reference page, and the same as JSON for other tools. Names and docs need no escaping: see isPlainText.
#include "generator/Description.h"

namespace sd::generator {
namespace {

std::string quoted(const std::string& text) { return '"' + text + '"'; }

std::string jsonOf(const Parameter& parameter) {
  return "\n        {\"name\": " + quoted(parameter.name) + ", \"kind\": " + quoted(parameter.kind->name) +
         ", \"doc\": " + quoted(parameter.doc) +
         (parameter.ownType.empty() ? "" : ", \"type\": " + quoted(parameter.ownType)) +
         (parameter.byDefault ? ", \"default\": " + parameter.byDefault->json : "") + "}";
}

}  // namespace

void writeReference(const Operations& all, std::ostream& out) {
  out << "# Operations\n\nThe caller makes the output. All arrays of a call have one type, unless an entry says "
         "otherwise. "
         "Any may be a view, and\nan output may overlap an input. Integers wrap around. C has no defaults, and Python "
         "spells "
         "names in snake_case.\n";
  for (const Operation& operation : all) {
    out << "\n## " << operation.name << "\n\n" << operation.doc << ' ' << operation.typesText() << "\n\n```c\n";
    for (const Operation& form : operation.forms())
      out << "int " << form.cName() << '(' << form.list(&Kind::inC) << ");\n";
    out << "```\n\n| Parameter | Kind | Default | Meaning |\n|---|---|---|---|\n";
    for (const Parameter& each : operation.parameters)
      out << "| `" << each.name << "` | " << each.kind->name << " | "
          << (each.byDefault ? '`' + each.byDefault->json + '`' : "") << " | " << each.doc << " |\n";
  }
}

void writeJson(const Operations& all, std::ostream& out) {
  Strings entries;
  for (const Operation& defined : all) {
    const Operation operation = defined.forms().front();
    Strings types;
    Strings parameters;
    for (const std::string& type : operation.types) types.push_back(quoted(type));
    for (const Parameter& each : operation.parameters) parameters.push_back(jsonOf(each));
    entries.push_back("\n    {\n      \"name\": " + quoted(operation.name) +
                      ",\n      \"symbol\": " + quoted(operation.cName()) +
                      ",\n      \"doc\": " + quoted(operation.doc) + ",\n      \"types\": [" + joined(types) +
                      "],\n      \"parameters\": [" + joined(parameters) + "\n      ]\n    }");
  }
  out << "{\n  \"version\": 1,\n  \"operations\": [" << joined(entries) << "\n  ]\n}\n";
}

}  // namespace sd::generator
