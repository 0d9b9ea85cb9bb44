# ndmigrate's settings for this project. The folder of this file is the project's root.
# 'ndmigrate doctor' shows whether the settings fit the code.
version: 2

# The built-in profile of the array library, and where the code differs from it. 'nd4j' reads that from the code at
# each run; the others are nd4j-2024, nd4j-m2.1, nd4j-2021, lib-ndarray, dlpack and generic.
%PROFILE%

# Paths that are out of scope: not parsed, not edited, and holding nothing back.
# exclude: [tests, "*.cu"]

# Other people's code is parsed, but never edited. Submodules count as such, unless 'own' lists them.
# vendored: [third_party]
# own: [modules/ours]

# Changes to every compile command.
# flags:
#   add: [-DFOR_ANALYSIS]
#   remove: ["-fplugin-arg-*"]

# Headers that callers in other languages see. Every extern "C" function is on the boundary too.
# boundary: ["**/NativeOps.h"]

# Functions that take a data pointer and a shape with no offset, and should convert all the same.
# convert: ["kernels::copy*"]

# Functions that rightly take an array in pieces.
# keep: ["createOpaqueNDArray*"]

# Macros that no build defines. Code that needs one holds nothing back, and is not edited.
# neverDefined: [HAVE_OLD_BACKEND]

# Where the library differs from that profile, say what it calls these. A field is written ".name".
# array:
#   class: sd::NDArray
#   header: <array/NDArray.h>
#   handle: OpaqueNDArray
#   data: buffer()
#   typedData: bufferAsT()
#   shape: shapeInfo()
#   offset: offset()
#   storage: dataBuffer()
# storage:
#   class: sd::DataBuffer
#   base: primary()
# shape:
#   integer: sd::LongType
