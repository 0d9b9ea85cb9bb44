version: 2
pairings:
  - "sd::ops::mean(buffer + shapeInfo + offset:elements)"
  - "sd::ops::center(buffer + shapeInfo + offset:elements)"
