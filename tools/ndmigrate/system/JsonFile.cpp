#include "tools/ndmigrate/system/JsonFile.h"

#include "checkers/source/TextFile.h"
#include "tools/ndmigrate/system/ReplaceFile.h"

namespace ndmigrate {

namespace json = llvm::json;

llvm::Expected<json::Value> parseJson(llvm::StringRef Text) {
  if (llvm::Error Bad = requireShallow(Text))
    return llvm::createStringError("cannot be read: " + llvm::toString(std::move(Bad)));
  llvm::Expected<json::Value> Content = json::parse(Text);
  if (!Content)
    return llvm::createStringError("is not valid JSON: " + llvm::toString(Content.takeError()));
  return Content;
}

llvm::Error writeJsonFile(llvm::StringRef Path, const json::Value &Content) {
  return replaceFile(Path, [&](llvm::raw_ostream &Out) {
    json::OStream(Out, 2).value(Content);
    Out << '\n';
  });
}

llvm::Error readJsonFile(llvm::StringRef Path, llvm::StringRef Kind, int Version,
                         llvm::function_ref<bool(json::ObjectMapper &)> Read) {
  const auto Broken = [&](const llvm::Twine &Why) {
    return llvm::createStringError("the " + Kind + " " + Path + " " + Why);
  };
  llvm::Expected<std::string> Text = readTextFile(Path, DatabaseLimit);
  if (!Text)
    return Broken("cannot be read: " + llvm::toString(Text.takeError()));
  llvm::Expected<json::Value> Content = parseJson(*Text);
  if (!Content)
    return Broken(llvm::toString(Content.takeError()));
  json::Path::Root Top;
  json::ObjectMapper Keys(*Content, Top);
  int Own = 0;
  if (Keys && Keys.map("version", Own) && Own != Version)
    return Broken("has version " + llvm::Twine(Own) + ", and this release reads " +
                  llvm::Twine(Version));
  if (Own != Version || !Read(Keys))
    return Broken("is damaged: " + llvm::toString(Top.getError()));
  return llvm::Error::success();
}

} // namespace ndmigrate
