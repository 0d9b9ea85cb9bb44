// Writes the C++ functions and the C entry points.
#include "generator/Description.h"

namespace sd::generator {
namespace {

constexpr const char* kNotice = "/* Generated from ops/Operations.h. */\n";

void writeComment(const Operation& operation, std::ostream& out) {
  out << "\n/**\n * " << operation.doc << ' ' << operation.typesText() << '\n';
  for (const Parameter& each : operation.parameters) out << " * @param " << each.name << ' ' << each.doc << '\n';
  out << " */\n";
}

}  // namespace

void writeCppHeader(const Operations& all, std::ostream& out) {
  out << kNotice << "#ifndef NDARRAY_OPERATIONS_HPP\n#define NDARRAY_OPERATIONS_HPP\n\n"
      << "#include <array/Element.h>\n#include <array/Errors.h>\n#include <array/NDArray.h>\n\nnamespace sd "
         "{\nnamespace ops {\n";
  for (const Operation& operation : all) {
    Strings parameters;
    for (const Parameter& each : operation.parameters)
      parameters.push_back(spelled(each.kind->inCpp, each.name) + (each.byDefault ? " = " + each.byDefault->cpp : ""));
    writeComment(operation, out);
    out << "void " << operation.name << '(' << joined(parameters) << ");\n";
  }
  out << "\n}  // namespace ops\n}  // namespace sd\n\n#endif\n";
}

void writeCppSource(const Operations& all, std::ostream& out) {
  out << kNotice
      << "#include <ndarray/operations.hpp>\n\n#include \"Operations.h\"\n#include \"dsl/Run.h\"\n\nnamespace sd::ops "
         "{\n";
  for (size_t i = 0; i < all.size(); ++i)
    out << "\nvoid " << all[i].name << '(' << all[i].list(&Kind::inCpp) << ") {\n  dsl::run(std::get<" << i
        << ">(dsl::kOperations), " << all[i].list(&Kind::toKernel) << ");\n}\n";
  out << "\n}  // namespace sd::ops\n";
}

void writeCHeader(const Operations& all, std::ostream& out) {
  out << kNotice << "#ifndef NDARRAY_OPERATIONS_H\n#define NDARRAY_OPERATIONS_H\n\n#include <ndarray/ndarray.h>\n\n"
      << "#ifdef __cplusplus\nextern \"C\" {\n#endif\n";
  for (const Operation& operation : formsOf(all)) {
    writeComment(operation, out);
    out << "NDARRAY_EXPORT int " << operation.cName() << '(' << operation.list(&Kind::inC) << ");\n";
  }
  out << "\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n";
}

void writeCSource(const Operations& all, std::ostream& out) {
  out << kNotice
      << "#include <ndarray/operations.h>\n\n#include <ndarray/operations.hpp>\n\n#include \"Boundary.h\"\n\n"
      << "using namespace sd::boundary;\n";
  for (const Operation& operation : formsOf(all))
    out << "\nint " << operation.cName() << '(' << operation.list(&Kind::inC)
        << ") {\n  return statusOf(__func__, [&] { sd::ops::" << operation.name << '(' << operation.list(&Kind::fromC)
        << "); });\n}\n";
}

}  // namespace sd::generator
