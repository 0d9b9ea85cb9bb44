package ndmigrate;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** A Maven module's name and dependencies. The file is read when it is first asked about. */
final class Pom {
  private static final String FILE = "pom.xml";

  private final Path path;

  /** Its own project element, and then those of its parents in the folders above. */
  private List<Element> lineage;

  private String failure = "";

  private Pom(Path path) {
    this.path = path;
  }

  static Optional<Pom> in(String folder) {
    try {
      return Optional.of(Project.fileAt(folder + "/" + FILE)).filter(Files::exists).map(Pom::new);
    } catch (URISyntaxException failure) {
      throw new BadInput("cannot read " + folder + ": " + failure);
    }
  }

  void requireReadable() {
    if (lineage().isEmpty()) {
      throw new BadInput("cannot read " + path + ": " + failure);
    }
  }

  /** Empty if the file cannot be read. */
  String artifact() {
    return lineage().isEmpty() ? "" : textOf(lineage().get(0), "artifactId");
  }

  /** The artifacts of those scopes. One that only a Maven profile adds is not always there. */
  List<String> dependencies(List<String> scopes) {
    return lineage().stream()
        .flatMap(project -> children(project, "dependencies"))
        .flatMap(list -> children(list, "dependency"))
        .filter(each -> textOf(each, "scope").isEmpty() || scopes.contains(textOf(each, "scope")))
        .map(each -> resolved(textOf(each, "artifactId")))
        .toList();
  }

  private String resolved(String name) {
    return lineage().stream()
        .flatMap(project -> children(project, "properties"))
        .flatMap(Pom::children)
        .filter(property -> name.equals("${" + property.getTagName() + "}"))
        .map(property -> property.getTextContent().strip())
        .findFirst()
        .orElse(name);
  }

  private List<Element> lineage() {
    if (lineage == null) {
      lineage = new ArrayList<>();
      try {
        lineage.add(read());
      } catch (IOException | ParserConfigurationException | SAXException trouble) {
        failure = trouble.getMessage();
        return lineage;
      }
      Optional<String> parent =
          children(lineage.get(0), "parent").findFirst().map(named -> textOf(named, "artifactId"));
      Optional.ofNullable(path.getParent().getParent())
          .map(above -> new Pom(above.resolve(FILE)))
          .filter(above -> parent.isPresent() && parent.get().equals(above.artifact()))
          .ifPresent(above -> lineage.addAll(above.lineage()));
    }
    return lineage;
  }

  private Element read() throws IOException, ParserConfigurationException, SAXException {
    DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
    factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
    factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
    factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
    DocumentBuilder reader = factory.newDocumentBuilder();
    reader.setErrorHandler(new DefaultHandler());
    try (var bytes = Files.newInputStream(path)) {
      return reader.parse(bytes).getDocumentElement();
    }
  }

  private static String textOf(Element parent, String name) {
    return children(parent, name).map(each -> each.getTextContent().strip()).findFirst().orElse("");
  }

  private static Stream<Element> children(Element parent, String name) {
    return children(parent).filter(child -> child.getTagName().equals(name));
  }

  private static Stream<Element> children(Element parent) {
    NodeList nodes = parent.getChildNodes();
    return IntStream.range(0, nodes.getLength())
        .mapToObj(nodes::item)
        .filter(Element.class::isInstance)
        .map(Element.class::cast);
  }
}
