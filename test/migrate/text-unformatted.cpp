// With formatting off, the author's layout stays, and new lines copy its indentation.
// RUN: %migrate %s %t | FileCheck %s --strict-whitespace --match-full-lines
//--- .clang-format
DisableFormat: true
//--- ops.cpp
#include <array/NDArray.h>

void scale( void *data,
            const sd::LongType *shapeInfo,
            sd::LongType offset,
            float factor )
{
	float *values = (float *) data + offset;
	for( int i=0; i<shape::length( shapeInfo ); i++ )
		values[i] *= factor;
}
//      CHECK:void scale( OpaqueNDArray array,
// CHECK-NEXT:            float factor )
// CHECK-NEXT:{
// CHECK-NEXT:	const sd::LongType *shapeInfo = array->shapeInfo();
// CHECK-NEXT:	float *values = array->bufferAsT<float>();
// CHECK-NEXT:	for( int i=0; i<shape::length( shapeInfo ); i++ )

void twice( sd::NDArray &a ) { scale( a.dataBuffer()->primary(), a.shapeInfo(), a.offset(), 2 ); }
// CHECK:void twice( sd::NDArray &a ) { scale( &a, 2 ); }
