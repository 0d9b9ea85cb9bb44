#include "tools/ndmigrate/parse/Cache.h"
#include "test/unit/InScratchFolder.h"

#include <fcntl.h>
#include <sys/stat.h>

namespace ndmigrate {
namespace {

using CacheFolder = InScratchFolder;

void age(const std::string &Key, std::chrono::hours By) {
  const std::string Path = "cache/llvmcache-" + Key;
  const std::array<timespec, 2> Times = {
      timespec{time(nullptr) - std::chrono::seconds(By).count(), 0}, timespec{0, UTIME_OMIT}};
  ASSERT_EQ(utimensat(AT_FDCWD, Path.c_str(), Times.data(), 0), 0);
}

TEST_F(CacheFolder, DropsWhatWasUsedLongestAgo) {
  write("cache/notes.txt", std::string(5000, 'x'));
  {
    Cache Kept("cache", 2500);
    for (const char *Key : {"old", "used", "new"})
      Kept.keep(Key, std::string(1000, 'x'));
    age("old", std::chrono::hours(2));
    age("used", std::chrono::hours(3));
    EXPECT_TRUE(Kept.find("used"));
  }
  const Cache Kept("cache");
  EXPECT_FALSE(Kept.find("old"));
  EXPECT_TRUE(Kept.find("used"));
  EXPECT_TRUE(Kept.find("new"));
  EXPECT_TRUE(files::exists("cache/notes.txt"));
}

TEST_F(CacheFolder, TakesNoDamagedEntry) {
  Cache Kept("cache");
  Kept.keep("one", "value");
  EXPECT_EQ(Kept.find("one"), "value");
  files::copy_file("cache/llvmcache-one", "cache/llvmcache-other");
  EXPECT_FALSE(Kept.find("other"));
  for (const unsigned Size : {35, 10, 0}) {
    files::resize_file("cache/llvmcache-one", Size);
    EXPECT_FALSE(Kept.find("one"));
  }
}

} // namespace
} // namespace ndmigrate
