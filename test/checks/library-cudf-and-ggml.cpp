// DEFINE: %{expect} = FileCheck %s --implicit-check-not=warning:
// DEFINE: %{flags} = -- -std=c++17 -isystem %S/Inputs/libraries
// RUN: clang-tidy -load %plugin --config='{}' --checks='-*,nd4j-*' %s %{flags} 2>/dev/null | %{expect}
// RUN: rm -rf %t && mkdir %t && cp %s %t/case.cpp && cd %t && touch .ndmigrate.yaml
// RUN: %exits 1 ndmigrate check case.cpp %{flags} | %{expect}
// Several profiles apply to one unit.
#include <others.h>

void scan(const int* values, int count);
struct Chunk {
  const int* values;
  const uint32_t* mask;
  int rows;
};

void head(const cudf::column_view& x) { scan(x.head<int>(), x.size()); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'x'{{.*}}data<T>()
void bounds(const cudf::column_view& x) { scan(x.child(0).data<int>(), x.size()); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: '{{.*}}' is read at the rows of its parent 'x'
void boundsRight(const cudf::column_view& x) { scan(x.child(0).data<int>() + x.offset(), x.size()); }
void items(const cudf::column_view& x) { scan(x.child(1).data<int>(), x.child(1).size()); }
Chunk chunk(const cudf::column_view& x) { return {x.data<int>(), x.null_mask(), x.size()}; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'x'

struct Placement {
  void* memory;
};
void run(void* memory, size_t offset, int64_t count);

void placed(const ggml_tensor* x) { run(static_cast<Placement*>(x->extra)->memory, 0, 1); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'x'{{.*}}'view_offs'
void placedRight(const ggml_tensor* x) { run(static_cast<Placement*>(x->extra)->memory, x->view_offs, 1); }
char* twice(const ggml_tensor* x) { return static_cast<char*>(x->data) + x->view_offs; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' is added to a pointer that already
char* once(const ggml_tensor* x) { return static_cast<char*>(x->view_src->data) + x->view_offs; }
float* row(const ggml_tensor* x, int64_t i) { return static_cast<float*>(x->data) + i * x->nb[1]; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: stride of 'x' counts bytes
char* rowRight(const ggml_tensor* x, int64_t i) { return static_cast<char*>(x->data) + i * x->nb[1]; }
ggml_tensor* second(ggml_tensor* x) { return ggml_view_1d(nullptr, x, x->ne[0], x->ne[0]); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: a number of elements of 'x' is used as an offset in bytes
ggml_tensor* secondRight(ggml_tensor* x) { return ggml_view_1d(nullptr, x, x->ne[0], x->nb[1]); }
