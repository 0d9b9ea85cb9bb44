#pragma once
namespace sd {
typedef long long LongType;
class NDArray {};
}
