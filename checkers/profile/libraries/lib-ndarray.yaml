# The reference library. Its array keeps its fields to itself, so views copy their shape.
version: 2
extends: nd4j-2024

dialect:
  shapeBuffer: false
  isEmpty: isEmpty
