#include <array/NDArrayFactory.h>
#include <array/dense.h>

#include <iostream>
#include <ndarray/operations.hpp>

int main() {
  const sd::NDArray x = sd::NDArrayFactory::create<float>('c', {2, 3}, {1, 2, 3, 4, 5, 6});
  const sd::NDArray right = x.slice(1, 1, 3);
  sd::NDArray product('c', {2, 2}, sd::FLOAT32);
  sd::ops::matmul(right, right.transpose(), product);
  std::cout << product.index(0, 1) << '\n';
}
