// Every operation, defined once. The build makes the C, C++, Java and Python functions, the reference page and the
// JSON description from this list.
#ifndef NDARRAY_OPS_OPERATIONS_H
#define NDARRAY_OPS_OPERATIONS_H

#include "dsl/Definition.h"
#include "kernels/Arithmetic.h"
#include "kernels/Elementwise.h"
#include "kernels/MatrixProduct.h"
#include "kernels/Reductions.h"

namespace sd::dsl {

using namespace kernels;

inline constexpr auto kOperand = input("x", "the operand, broadcast to the shape of z");
inline constexpr auto kLeft = input("x", "the left operand, broadcast to the shape of z");
inline constexpr auto kRight = input("y", "the right operand, broadcast to the shape of z");
inline constexpr auto kResult = output("z", "the result");
inline constexpr auto kScalar =
    argument<Element>("scalar", "the right operand, which an integer type must hold exactly");

inline constexpr auto kFolded = input("x", "the array to reduce");
inline constexpr auto kReduced = output("z", "the result, with the shape of x less the axes");
inline constexpr auto kAxes =
    argument<LongSpan>("axes", "the axes to reduce; all if there are none").byDefault(LongSpan());
inline constexpr auto kKeepDims =
    argument<bool>("keepDims", "whether z has those axes too, with size 1").byDefault(false);

inline constexpr auto kOperations = operations(
    operation<Pairwise<Add>, Numbers>("add", "Adds y to x.", kLeft, kRight, kResult),
    operation<Pairwise<Subtract>, Numbers>("subtract", "Subtracts y from x.", kLeft, kRight, kResult),
    operation<Pairwise<Multiply>, Numbers>("multiply", "Multiplies x by y, element by element.", kLeft, kRight,
                                           kResult),
    operation<Pairwise<Divide>, Floats>("divide", "Divides x by y.", kLeft, kRight, kResult),
    operation<Pairwise<Maximum>, Numbers>("maximum", "Takes the larger of x and y, or NaN.", kLeft, kRight, kResult),
    operation<Pairwise<Minimum>, Numbers>("minimum", "Takes the smaller of x and y, or NaN.", kLeft, kRight, kResult),
    operation<Pairwise<Greater>, Numbers>("greater", "Tells where x is greater than y.", kLeft, kRight,
                                          output<bool>("z", "the result")),

    operation<WithScalar<Add>, Numbers>("addScalar", "Adds a number to x.", kOperand, kResult, kScalar),
    operation<WithScalar<Subtract>, Numbers>("subtractScalar", "Subtracts a number from x.", kOperand, kResult,
                                             kScalar),
    operation<WithScalar<Multiply>, Numbers>("multiplyScalar", "Multiplies x by a number.", kOperand, kResult, kScalar),
    operation<WithScalar<Divide>, Floats>("divideScalar", "Divides x by a number.", kOperand, kResult, kScalar),

    operation<Transform<Negate>, SignedNumbers>("negate", "Changes the sign of x.", kOperand, kResult),
    operation<Transform<Abs>, SignedNumbers>("abs", "Takes the absolute value of x.", kOperand, kResult),
    operation<Transform<Sqrt>, Floats>("sqrt", "Takes the square root of x.", kOperand, kResult),
    operation<Transform<Exp>, Floats>("exp", "Raises e to the power x.", kOperand, kResult),
    operation<Transform<Tanh>, Floats>("tanh", "Takes the hyperbolic tangent of x.", kOperand, kResult),
    operation<LeakyRelu, Floats>("leakyRelu", "Scales the negative elements of x, and keeps the others.", kOperand,
                                 kResult,
                                 argument<double>("alpha", "the factor for negative elements").byDefault(0.01)),

    operation<Reduce<Add>, Numbers>("reduceSum", "Adds up x along some axes.", kFolded, kReduced, kAxes, kKeepDims),
    operation<Reduce<Maximum>, Numbers>("reduceMax", "Finds the largest element along some axes, or NaN.", kFolded,
                                        kReduced, kAxes, kKeepDims),
    operation<Reduce<Minimum>, Numbers>("reduceMin", "Finds the smallest element along some axes, or NaN.", kFolded,
                                        kReduced, kAxes, kKeepDims),
    operation<Mean, Floats>("reduceMean", "Averages x along some axes.", kFolded, kReduced, kAxes, kKeepDims),

    operation<MatrixProduct, Floats>(
        "matmul", "Sets c to alpha times the matrix product of a and b, plus beta times c.",
        input("a", "a matrix of m by k"), input("b", "a matrix of k by n"), output("c", "a matrix of m by n"),
        argument<double>("alpha", "the factor for the product").byDefault(1.0),
        argument<double>("beta", "the factor for what c holds; with 0 that is not read").byDefault(0.0)));

}  // namespace sd::dsl

#endif
