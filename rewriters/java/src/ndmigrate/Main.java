package ndmigrate;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import ndmigrate.Protocol.Request;

/**
 * Answers one request from ndmigrate. The answer replaces the request in the file that is named.
 */
public final class Main {
  private static final int BAD_INPUT = 2;

  private Main() {}

  public static void main(String[] arguments) throws IOException {
    Path exchange = Path.of(arguments[0]);
    Gson gson = new Gson();
    Request request = gson.fromJson(Files.readString(exchange), Request.class);
    try {
      Files.writeString(exchange, gson.toJson(answer(request)));
    } catch (BadInput trouble) {
      Files.writeString(exchange, trouble.getMessage());
      System.exit(BAD_INPUT);
    }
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
      case "moveOffsets" -> OffsetMove.run(project, request.factories());
      case "check" -> Checks.run(project, request.checks());
      default -> throw new IllegalArgumentException(request.command());
    };
  }
}
