// --report gives every function's outcome, with places from the project's root.
// RUN: %migrate %s %t > /dev/null
// RUN: tr -d ' \n' < %t/report.json | FileCheck %s
//--- src/ops.cpp
#include <array/NDArray.h>

extern "C" float last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}
float absent(void* y, const sd::LongType* yShapeInfo, sd::LongType yOffset);

void run(sd::NDArray& a) {
  last(a.dataBuffer()->primary(), a.shapeInfo(), a.offset());
  while (last(a.buffer(), a.shapeInfo(), a.offset()) > 0) continue;
}
// CHECK:      {"apiAddedTo":null,"apiTrouble":null,"batches":[],"changedFiles":["src/ArrayViews.h","src/ops.cpp"],"complete":true,"functions":[
// CHECK-SAME: {"arrays":{{\[\[}}"x","xShapeInfo","xOffset"]],"batch":null,"boundary":true,"calls":2,
// CHECK-SAME:  "file":"src/ops.cpp","javaCalls":0,"leftInPieces":[],"leftOnShim":[],"line":3,"name":"last","obstacles":[],"outcome":"converted","shim":"none",
// CHECK-SAME:  "suspects":[{"column":10,"file":"src/ops.cpp","line":10,"message":"thearray'soffsetisaddedtwice"}],
// CHECK-SAME:  "views":1,"viewsInLoops":[{"column":10,"file":"src/ops.cpp","line":10}]},
// CHECK-SAME:  "name":"absent","obstacles":[{"advice":"addthebuild
// CHECK-SAME:  "line":6,"message":"nocompilecommandcoversitsdefinition","reason":"no-definition"}],"outcome":"held-back"
// CHECK-SAME: "hazards":[]
// CHECK-SAME: "units":{"parsed":1,"total":1,"verified":1},"unitsWithErrors":[],"version":1,"written":true}
