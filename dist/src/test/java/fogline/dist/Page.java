package fogline.dist;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/** A Markdown file of the manual. */
record Page(Node document) {

    static Page read(Path file) throws IOException {
        return new Page(Parser.builder().build().parse(Files.readString(file)));
    }

    List<FencedCodeBlock> codeBlocks() {
        return all(FencedCodeBlock.class).toList();
    }

    /** Where its links and pictures lead, as written. */
    List<String> destinations() {
        return Stream.concat(
                        all(Link.class).map(Link::getDestination),
                        all(Image.class).map(Image::getDestination))
                .toList();
    }

    /** The anchors that GitHub gives its headings. */
    Set<String> anchors() {
        Map<String, Integer> uses = new HashMap<>();
        Set<String> anchors = new HashSet<>();
        for (Heading heading : all(Heading.class).toList()) {
            String anchor = within(heading)
                    .map(Page::words)
                    .collect(Collectors.joining())
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N} _-]", "")
                    .replace(' ', '-');
            int earlier = uses.merge(anchor, 1, Integer::sum) - 1;
            anchors.add(earlier == 0 ? anchor : anchor + "-" + earlier);
        }
        return anchors;
    }

    private <T extends Node> Stream<T> all(Class<T> kind) {
        return within(document).filter(kind::isInstance).map(kind::cast);
    }

    private static Stream<Node> within(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .flatMap(child -> Stream.concat(Stream.of(child), within(child)));
    }

    private static String words(Node node) {
        if (node instanceof Code code) {
            return code.getLiteral();
        }
        return node instanceof Text text ? text.getLiteral() : "";
    }
}
