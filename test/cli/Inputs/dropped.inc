#include <array/NDArray.h>
inline void clear(sd::NDArray &x) { x.dataBuffer()->primaryAsT<float>()[0] = 0; }
