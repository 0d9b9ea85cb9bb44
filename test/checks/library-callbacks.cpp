// Structs that a callback fills and another releases, and deleters that are called in lambdas.
// DEFINE: %{expect} = FileCheck %s --implicit-check-not=warning:
// DEFINE: %{flags} = -- -std=c++17 -isystem %S/Inputs/libraries
// RUN: clang-tidy -load %plugin --config='{}' --checks='-*,nd4j-*' %s %{flags} 2>/dev/null | %{expect}
// RUN: rm -rf %t && mkdir %t && cp %s %t/case.cpp && cd %t && touch .ndmigrate.yaml
// RUN: %exits 1 ndmigrate check case.cpp %{flags} | %{expect}
#include <dlpack/dlpack.h>
#include <others.h>

void adopt(ArrowSchema* schema, ArrowArray* batch);
void require(int code);
struct Guard {
  explicit Guard(ArrowSchema* schema);
  ~Guard();
};

char kind(ArrowArrayStream* from) {
  ArrowSchema schema;
  if (from->get_schema(from, &schema) != 0) return 0;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: handle 'schema' is not deleted on every path{{.*}}'release'
  return schema.format[0];
}
char kindRight(ArrowArrayStream* from) {
  ArrowSchema schema;
  const int code = from->get_schema(from, &schema);
  if (code) return 0;
  const char first = schema.format[0];
  schema.release(&schema);
  return first;
}
char kindAfterRelease(ArrowArrayStream* from) {
  ArrowSchema schema;
  require(from->get_schema(from, &schema));
  schema.release(&schema);
  return schema.format[0];
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: handle 'schema' is used after it is deleted
}
char kindGuarded(ArrowArrayStream* from) {
  ArrowSchema schema;
  Guard guard(&schema);
  return from->get_schema(from, &schema) == 0 ? schema.format[0] : 0;
}
char kindByOtherName(ArrowArrayStream* from) {
  ArrowSchema schema;
  ArrowSchema* same = &schema;
  from->get_schema(from, &schema);
  same->release(same);
  return 0;
}

void pull(ArrowArrayStream* from) {
  ArrowArray batch;
  ArrowSchema schema;
  int code;
  if ((code = from->get_next(from, &batch)) != 0 || !batch.release) return;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: handle 'batch' is not deleted on every path
  if (from->get_schema(from, &schema)) throw code;
  adopt(&schema, &batch);
}
int64_t rows(ArrowArrayStream* from) {
  int64_t total = 0;
  ArrowArray batch;
  while (!from->get_next(from, &batch) && batch.release) total += batch.length;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: handle 'batch' is not deleted on every path
  return total;
}
int64_t rowsRight(ArrowArrayStream* from) {
  for (int64_t total = 0;;) {
    ArrowArray batch = {};
    if (from->get_next(from, &batch) || batch.release == nullptr) return total;
    total += batch.length;
    batch.release(&batch);
    if (batch.release) batch.release(&batch);
  }
}
int codeTestedTwice(ArrowArrayStream* from) {
  for (ArrowArray batch;;) {
    const int code = from->get_next(from, &batch);
    if (code == 0 && !batch.release) return 0;
    if (code != 0) return code;
    batch.release(&batch);
  }
}
int work(int64_t rows);
int codeReused(ArrowArrayStream* from) {
  ArrowSchema schema;
  __builtin_memset(&schema, 0, sizeof schema);
  int code = from->get_schema(from, &schema);
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: handle 'schema' is not deleted on every path
  if (code) return code;
  code = work(1);
  if (code) return code;
  schema.release(&schema);
  return 0;
}
int codeMapped(ArrowArrayStream* from) {
  ArrowSchema schema;
  const int code = from->get_schema(from, &schema);
  const int status = code ? 5 : 0;
  if (status) return status;
  schema.release(&schema);
  return 0;
}
void ownedByFlag(ArrowArrayStream* from) {
  ArrowSchema schema;
  int have = 0;
  if (from->get_schema(from, &schema) == 0) have = 1;
  if (have) schema.release(&schema);
}
void endInFlag(ArrowArrayStream* from) {
  ArrowArray batch;
  if (from->get_next(from, &batch)) return;
  const bool ended = batch.release == nullptr;
  if (!ended) batch.release(&batch);
}
void moveOut(ArrowArrayStream* from, ArrowArray* out) {
  ArrowArray batch;
  if (from->get_next(from, &batch) == 0) *out = batch;
}
void releaseTwice(ArrowArray moved) {
  moved.release(&moved);
  moved.release(&moved);
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: handle 'moved' is deleted twice
}
void releaseAndFree(ArrowArray* batch) {
  batch->release(batch);
  delete batch;
}

auto freeLater(DLManagedTensor* x) {
  return [x] {
    if (x->deleter) x->deleter(x);
    delete x;
    // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: handle 'x' is deleted twice
  };
}
auto freeLaterRight(DLManagedTensor* x) {
  return [x] {
    if (x->deleter) x->deleter(x);
  };
}
