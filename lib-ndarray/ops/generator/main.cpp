// usage: ndarray-generator FOLDER
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>

#include "generator/Description.h"

int main(int count, char** arguments) try {
  using namespace sd::generator;
  if (count != 2) throw std::invalid_argument("name the folder to write to");
  const std::map<std::string, void (*)(const Operations&, std::ostream&)> writers = {
      {"include/ndarray/operations.hpp", writeCppHeader},
      {"operations.cpp", writeCppSource},
      {"include/ndarray/operations.h", writeCHeader},
      {"entry_points.cpp", writeCSource},
      {"java/ndarray/Ops.java", writeJava},
      {"python/ndarray/ops.py", writePython},
      {"operations.md", writeReference},
      {"operations.json", writeJson}};
  const Operations all = describeAll();
  for (const auto& [name, write] : writers) {
    const std::filesystem::path path = std::filesystem::path(arguments[1]) / name;
    std::filesystem::create_directories(path.parent_path());
    std::ofstream out(path);
    write(all, out);
    if (!out.flush()) throw std::runtime_error("cannot write " + path.string());
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << "ndarray-generator: " << error.what() << '\n';
  return 1;
}
