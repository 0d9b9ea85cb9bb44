package ndarray;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class NDArrayTest {
  /** Each element is its own position. */
  private static NDArray counting(DataType type, long... sizes) {
    NDArray array = NDArray.zeros(type, sizes);
    long[] index = new long[sizes.length];
    do {
      array.set(index, array.positionOf(index));
    } while (array.nextIndex(index));
    return array;
  }

  @Test
  void aViewWritesThroughAndOutlivesItsArray() {
    NDArray matrix = counting(DataType.INT32, 3, 4);
    try (NDArray row = matrix.index(0, 1);
        NDArray backwards = row.slice(0, 3, -1, -2)) {
      assertEquals(7, backwards.offset());
      backwards.increment(new long[] {1}, 100);
      assertEquals(105L, matrix.get(1, 1));
      matrix.close();
      assertEquals("[7, 105]", backwards.toString());
    }
  }

  @Test
  void viewsHaveTheirShapes() {
    try (NDArray cube = counting(DataType.FLOAT64, 2, 3, 4);
        NDArray turned = cube.permute(2, 0, 1);
        NDArray flat = cube.reshape(-1, 4);
        NDArray line = cube.subTensor(5, 1);
        NDArray repeated = line.broadcastTo(2, 3)) {
      assertArrayEquals(new long[] {4, 2, 3}, turned.shape());
      assertFalse(turned.isContiguous('c'));
      assertEquals(23.0, flat.get(5, 3));
      assertEquals(8, cube.subTensorCount(1));
      assertEquals("[[13, 17, 21],\n [13, 17, 21]]", repeated.toString());
    }
  }

  @Test
  void operationsTakeViewsAndDefaults() {
    try (NDArray x = counting(DataType.FLOAT32, 3, 2);
        NDArray lower = x.slice(0, 1, 3, 1);
        NDArray turned = lower.permute(1, 0);
        NDArray z = NDArray.zerosInOrder(DataType.FLOAT32, 'f', 2, 2);
        NDArray columns = NDArray.zeros(DataType.FLOAT32, 2);
        NDArray total = NDArray.zeros(DataType.FLOAT32)) {
      Ops.add(lower, turned, z);
      assertEquals("[[4, 7],\n [7, 10]]", z.toString());
      Ops.matmul(lower, turned, z);
      assertEquals("[[13, 23],\n [23, 41]]", z.toString());
      Ops.reduceSum(lower, columns, new long[] {0});
      assertEquals("[6, 8]", columns.toString());
      Ops.reduceSum(lower, total);
      assertEquals(14.0, total.get());
    }
  }

  @Test
  void denseOperationsWorkOnAView() {
    try (NDArray whole = NDArray.zeros(DataType.FLOAT64, 4, 3);
        NDArray view = whole.slice(0, 1, 4, 2);
        NDArray copy = view.copy('f')) {
      view.fillRow(1, 2);
      view.fillRange(0, 1, 0.5);
      view.copyRange(1, view, 0, 2);
      assertEquals("[[0.5, 0.5, 0],\n [2, 2, 2]]", view.toString());
      assertEquals(5, whole.countNonZero());
      assertEquals(2, view.countNonZeroInRow(0));
      assertEquals(1, view.countNonZeroInRange(2, 4));
      assertEquals(7.0, view.kahanSum());
      assertTrue(view.equalWithin(copy, 2));
      copy.reset(new long[] {2}, Double.NaN);
      assertTrue(copy.contains(Double.NaN));
    }
  }

  @Test
  void everyKindOfElementComesBack() {
    BigInteger largest = BigInteger.TWO.pow(64).subtract(BigInteger.ONE);
    DataType[] types = {
      DataType.BOOL, DataType.INT64, DataType.UINT64, DataType.STRING, DataType.STRING
    };
    Object[] elements = {true, Long.MIN_VALUE + 1, largest, "Zürich\0☃", ""};
    for (int i = 0; i < types.length; i++) {
      try (NDArray array = NDArray.zeros(types[i], 2)) {
        array.fill(elements[i]);
        assertEquals(elements[i], array.get(1));
      }
    }
  }

  @Test
  void noNumberIsRoundedIntoAnIntegerType() {
    long noDouble = (1L << 53) + 1;
    BigInteger tooLow = BigInteger.valueOf(Long.MIN_VALUE).subtract(BigInteger.ONE);
    try (NDArray x = NDArray.zeros(DataType.INT64);
        NDArray real = NDArray.zeros(DataType.FLOAT64)) {
      Ops.addScalar(x, x, noDouble);
      assertEquals(noDouble, x.get());
      for (Number each : List.of(new BigDecimal(noDouble + ".00"), new AtomicLong(noDouble))) {
        x.fill(each);
        assertEquals(noDouble, x.get());
      }
      for (Number each : List.of(tooLow, new BigDecimal(noDouble + ".5"))) {
        assertThrows(NDArrayException.class, () -> x.fill(each));
        real.fill(each);
        assertEquals(each.doubleValue(), real.get());
      }
    }
  }

  @Test
  void errorsBecomeExceptions() {
    NDArray closed = NDArray.zeros(DataType.INT8, 2);
    closed.close();
    closed.close();
    assertThrows(IllegalStateException.class, closed::length);
    try (NDArray x = NDArray.zeros(DataType.INT8, 2);
        NDArray z = NDArray.zeros(DataType.INT8, 3)) {
      NDArrayException error = assertThrows(NDArrayException.class, () -> Ops.add(x, x, z));
      assertEquals(Natives.NDARRAY_BAD_SHAPE, error.code());
      assertEquals(
          "ndarrayAdd: an array of shape [2] cannot be broadcast to [3]", error.getMessage());
      assertEquals(
          Natives.NDARRAY_WRONG_TYPE,
          assertThrows(NDArrayException.class, () -> Ops.sqrt(x, x)).code());
      assertEquals(
          Natives.NDARRAY_OUT_OF_RANGE,
          assertThrows(NDArrayException.class, () -> x.fill(128)).code());
      assertThrows(NDArrayException.class, () -> x.index(0, 2));
    }
  }

  @Test
  void blocksStartAtTheViewAndHoldWholeRows() {
    try (NDArray matrix = counting(DataType.INT32, 6, 3);
        NDArray lower = matrix.slice(0, 1, 6, 1);
        NDArray column = matrix.index(1, 0)) {
      List<ByteBuffer> blocks = Blocks.of(lower, 30);
      assertArrayEquals(
          new int[] {24, 24, 12}, blocks.stream().mapToInt(ByteBuffer::remaining).toArray());
      assertArrayEquals(
          new int[] {3, 9, 15}, blocks.stream().mapToInt(block -> block.getInt(0)).toArray());
      assertEquals(8, Blocks.of(lower, 11).get(0).remaining());
      assertThrows(IllegalStateException.class, column::blocks);
    }
  }

  @Test
  void anArrayPastTwoToThe31HasSeveralBlocks() {
    try (NDArray large = NDArray.zeros(DataType.UINT8, 2200, 1_000_000)) {
      assertEquals(2_200_000_000L, large.length());
      List<ByteBuffer> blocks = large.blocks();
      assertArrayEquals(
          new int[] {2_147_000_000, 53_000_000},
          blocks.stream().mapToInt(ByteBuffer::remaining).toArray());
      blocks.get(1).put(52_999_999, (byte) 9);
      assertEquals(9L, large.get(2199, 999_999));
    }
  }
}
