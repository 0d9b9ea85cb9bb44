// Lets a loop use the wide vectors of a newer x86 processor, in a library that runs on any.
#ifndef NDARRAY_SRC_VECTORIZED_H
#define NDARRAY_SRC_VECTORIZED_H

namespace sd {

#if defined(__x86_64__) && !defined(__AVX2__) && defined(__OPTIMIZE__)

template <typename Loop>
[[gnu::target("avx2"), gnu::flatten]] auto withAvx2(Loop loop) {
  return loop();
}

template <typename Loop>
auto vectorized(Loop loop) {
  return __builtin_cpu_supports("avx2") ? withAvx2(loop) : loop();
}

#else

template <typename Loop>
auto vectorized(Loop loop) {
  return loop();
}

#endif

}  // namespace sd

#endif
