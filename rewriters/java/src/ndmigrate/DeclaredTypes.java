package ndmigrate;

import com.sun.source.util.TreePath;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import ndmigrate.Protocol.NativeFunction;
import ndmigrate.Uses.Use;

/**
 * The types that a call's method declares. JavaCPP adds a pointer's position in elements of the
 * declared class, whatever class the argument has, and for its class Pointer in bytes.
 */
final class DeclaredTypes {
  static final String POINTER = "Pointer";

  /** JavaCPP's pointer classes, with the text for the size of an element; none if it is a byte. */
  static final Map<String, String> WIDTHS =
      Map.of(
          POINTER,
          "",
          "BytePointer",
          "",
          "BoolPointer",
          "",
          "BooleanPointer",
          "",
          "CharPointer",
          "Character.BYTES",
          "ShortPointer",
          "Short.BYTES",
          "IntPointer",
          "Integer.BYTES",
          "LongPointer",
          "Long.BYTES",
          "FloatPointer",
          "Float.BYTES",
          "DoublePointer",
          "Double.BYTES");

  private final Unit unit;
  private final List<TreePath> arguments;
  private final List<ExecutableElement> overloads;

  /** Without a class path javac's own choice of an overload means nothing. */
  DeclaredTypes(Use<NativeFunction> call) {
    unit = call.unit();
    arguments = Syntax.arguments(call.path());
    List<Integer> parts =
        call.function().groups().stream().flatMap(group -> group.parts().stream()).toList();
    overloads =
        Uses.methodsOf(new Typing(unit).ownersOf(call.path()), call.function())
            .filter(method -> parts.stream().allMatch(param -> mayTake(method, param)))
            .toList();
  }

  /** The simple name. Where no declaration is in sight, what is usual must fit the argument. */
  String of(int param, String usual) throws Refusal {
    String given = Typing.simpleName(typeOfArgument(param));
    Set<String> declared =
        overloads.stream().map(method -> nameAt(method, param)).collect(Collectors.toSet());
    if (declared.size() == 1) {
      return declared.iterator().next();
    }
    if (declared.contains(given)) {
      return given;
    }
    if (declared.isEmpty() && !(usual.equals(POINTER) && isTypedOrUnknown(given, param))) {
      return isCopied(given) ? given : usual;
    }
    throw new Refusal(
        "the type that the method declares for "
            + Syntax.quoted(arguments.get(param))
            + " is unknown; pass --java-classpath");
  }

  private boolean isTypedOrUnknown(String given, int param) {
    String source = Syntax.calleeOf(arguments.get(param));
    return given.isEmpty() ? !unit.profile().lists("hostPointer", source) : !given.equals(POINTER);
  }

  /** Whether it names a Java array or an NIO buffer, which has no lasting native address. */
  static boolean isCopied(String type) {
    return type.endsWith("[]")
        || WIDTHS.containsKey(type.replace("Buffer", POINTER)) && !WIDTHS.containsKey(type);
  }

  private TypeMirror typeOfArgument(int param) {
    return new Typing(unit).typeOf(arguments.get(param));
  }

  private static String nameAt(ExecutableElement method, int param) {
    return Typing.simpleName(method.getParameters().get(param).asType());
  }

  /** False only if the argument surely does not fit. */
  private boolean mayTake(ExecutableElement method, int param) {
    TypeMirror type = typeOfArgument(param);
    String given = Typing.simpleName(type);
    String declared = nameAt(method, param);
    if (type == null
        || type.getKind() == TypeKind.NULL
        || given.equals(declared)
        || method.getParameters().get(param).asType().getKind().isPrimitive()) {
      return true;
    }
    if (isCopied(given) || isCopied(declared)) {
      return false;
    }
    List<TypeElement> lineage = Typing.lineage(type);
    return declared.equals(POINTER)
        || Typing.hasName(lineage, List.of(declared))
        || lineage.stream()
            .anyMatch(
                each ->
                    !Typing.isResolved(each.asType())
                        && !WIDTHS.containsKey(Typing.simpleName(each.asType())));
  }
}
