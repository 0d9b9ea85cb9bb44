// A definition as plain values, which is all that the writers of each language see.
#ifndef NDARRAY_OPS_GENERATOR_DESCRIPTION_H
#define NDARRAY_OPS_GENERATOR_DESCRIPTION_H

#include <cstdint>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

namespace sd::generator {

using Strings = std::vector<std::string>;

/// How each language declares and passes one kind of parameter. "$" stands for its name. Null where it has none.
struct Kind {
  const char* name;
  const char *inCpp, *toKernel;
  const char *inC, *fromC;
  const char *inJava, *fromJava;
  const char *inPython, *fromPython;
};

/// A default, in each language.
struct Literal {
  std::string cpp, java, python, json;
};

struct Parameter {
  std::string name, doc;
  const Kind* kind;
  /// For an array whose type is not the first input's.
  std::string ownType;
  std::optional<Literal> byDefault;
};

struct Operation {
  std::string name, doc;
  Strings types;
  std::vector<Parameter> parameters;
  /// Ends the C name of one of forms().
  std::string suffix;

  /// Null if it takes no Element.
  const Parameter* element() const;
  /// No type of C or Java holds every number, so there an Element makes one function for each. The first takes a
  /// double.
  std::vector<Operation> forms() const;
  std::string cName() const;
  std::string typesText() const;
  /// One column of Kind for the first `count` parameters, with commas.
  std::string list(const char* Kind::* column, size_t count = SIZE_MAX) const;
};

using Operations = std::vector<Operation>;

Operations describeAll();
Operations formsOf(const Operations& all);

std::string spelled(const char* pattern, const std::string& name);
std::string joined(const Strings& items);

void writeCppHeader(const Operations& all, std::ostream& out);
void writeCppSource(const Operations& all, std::ostream& out);
void writeCHeader(const Operations& all, std::ostream& out);
void writeCSource(const Operations& all, std::ostream& out);
void writeJava(const Operations& all, std::ostream& out);
void writePython(const Operations& all, std::ostream& out);
void writeReference(const Operations& all, std::ostream& out);
void writeJson(const Operations& all, std::ostream& out);

}  // namespace sd::generator

#endif
