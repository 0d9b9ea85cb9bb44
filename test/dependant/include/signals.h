// Ops on sensor signals. A signal is a vector of floats, and a recording has one in each row.
#ifndef SIGNALS_SIGNALS_H
#define SIGNALS_SIGNALS_H

#include <array/InteropDataBuffer.h>
#include <array/NDArray.h>

namespace signals {

/// Subtracts from each row its mean.
void removeDrift(sd::NDArray& recording);

/// Multiplies a signal by a window of its length. Neither may be a view.
void applyWindow(sd::NDArray& signal, sd::NDArray& window, sd::NDArray& result);

/// Reverses a signal, and silences what then comes first.
void playBackwards(sd::NDArray& signal, sd::LongType silent);

sd::LongType countSpikes(sd::NDArray& signal, float threshold);

// These take pieces, as the library's own callers expect, and an upgrade leaves them so.

float level(const void* samples, const sd::LongType* shapeInfo, sd::LongType offset);
float energy(OpaqueDataBuffer* samples, const sd::LongType* shapeInfo, const sd::LongType* deviceShapeInfo);

}  // namespace signals

#endif
