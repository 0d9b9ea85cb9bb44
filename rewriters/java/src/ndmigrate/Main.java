package ndmigrate;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.IOException;
import ndmigrate.Protocol.Request;

/** Answers one request from ndmigrate, on the standard streams. */
public final class Main {
  private static final int BAD_INPUT = 2;

  private Main() {}

  public static void main(String[] arguments) throws IOException {
    Gson gson = new Gson();
    Request request = gson.fromJson(new String(System.in.readAllBytes(), UTF_8), Request.class);
    try {
      reply(gson.toJson(answer(request)));
    } catch (BadInput trouble) {
      reply(trouble.getMessage());
      System.exit(BAD_INPUT);
    }
  }

  /** Between null bytes, since the JVM may print notices there too. */
  private static void reply(String text) {
    System.out.writeBytes(("\0" + text + "\0").getBytes(UTF_8));
    System.out.flush();
  }

  private static Jars newJarsOf(Request request) {
    return new Jars(Project.expand(request.newClassPath(), "--to-classpath"));
  }

  private static Object answer(Request request) {
    if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
      throw new BadInput(
          "--java needs a JDK, and " + System.getProperty("java.home") + " has no compiler");
    }
    Project project = Project.open(request);
    return switch (request.command()) {
      case "survey" -> Migration.survey(project, request.functions());
      case "rewrite" -> Migration.rewrite(project, request.functions());
      case "dropShims" -> Migration.dropShims(project, request.functions());
      case "moveOffsets" -> KeptViews.run(project, request.factories(), request.takers());
      case "moveOffsetsToArrays" -> ArrayOffsets.run(project);
      case "compare" ->
          Natives.compare(
              project, new Jars(project.classPath()), newJarsOf(request), request.shimSuffix());
      case "upgrade" -> Upgrade.run(project, newJarsOf(request), request.functions());
      case "check" -> Checks.run(project, request.checks());
      default -> throw new IllegalArgumentException(request.command());
    };
  }
}
