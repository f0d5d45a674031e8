package liege.editor.help;

import static liege.editor.widget.EditorWords.say;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.swing.ImageIcon;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.text.TextContentRenderer;

/**
 * One page of the manual, which is the folder {@code docs} as the build put it among the classes.
 *
 * @param file its name there, such as {@code editor.md}
 */
record ManualPage(String file, String markdown) {
    private static final String FOLDER = "/liege/manual/";
    private static final Pattern LISTED = Pattern.compile("\\(docs/([\\w-]+\\.md)\\)");
    private static final List<Extension> TABLES = List.of(TablesExtension.create());

    /** A heading with the text under it. The address is the page's file and the heading's anchor, as in a link. */
    record Topic(String address, String title, String text) {
        @Override
        public String toString() {
            return title;
        }
    }

    /** In the order of the README's table of contents. */
    static List<ManualPage> all() throws IOException {
        List<String> files = read("/liege/readme/README.md")
                .lines()
                .filter(line -> line.startsWith("|"))
                .flatMap(line -> LISTED.matcher(line).results())
                .map(link -> link.group(1))
                .distinct()
                .toList();
        List<ManualPage> pages = new ArrayList<>();
        for (String file : files) {
            pages.add(new ManualPage(file, read(FOLDER + file)));
        }
        return pages;
    }

    private static URL resource(String path) throws IOException {
        return Optional.ofNullable(ManualPage.class.getResource(path))
                .orElseThrow(() -> new IOException(say("This copy of Liege lacks {0}.", path)));
    }

    private static String read(String path) throws IOException {
        try (InputStream in = resource(path).openStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    String title() {
        return markdown.lines().findFirst().orElse(file).replaceFirst("^#+ ", "");
    }

    List<Topic> topics() {
        List<Topic> topics = new ArrayList<>();
        for (Node node = parse().getFirstChild(); node != null; ) {
            String heading = words(node);
            StringBuilder text = new StringBuilder(heading);
            for (node = node.getNext(); node != null && !(node instanceof Heading); node = node.getNext()) {
                text.append(' ').append(words(node));
            }
            topics.add(new Topic(
                    file + "#" + anchor(heading),
                    topics.isEmpty() ? title() : heading + " · " + title(),
                    text.toString()));
        }
        return topics;
    }

    /** Its pictures are the program's own, none wider than given. Each heading has its anchor for an id. */
    String html(int widest) {
        return HtmlRenderer.builder()
                .extensions(TABLES)
                .escapeHtml(true)
                .attributeProviderFactory(context -> (node, tag, attributes) -> {
                    if (node instanceof Heading) {
                        attributes.put("id", anchor(words(node)));
                    } else if (node instanceof Image image) {
                        attributes.putAll(picture(image.getDestination(), widest));
                    } else if (node instanceof Link link
                            && !link.getDestination().matches("([\\w-]+\\.md)?(#.*)?")) {
                        attributes.put("class", "outside");
                        attributes.remove("href");
                    }
                })
                .build()
                .render(parse());
    }

    private static Map<String, String> picture(String path, int widest) {
        try {
            URL url = resource(FOLDER + path);
            ImageIcon image = new ImageIcon(url);
            int width = Math.min(widest, image.getIconWidth());
            int height = width * image.getIconHeight() / image.getIconWidth();
            return Map.of("src", url.toString(), "width", String.valueOf(width), "height", String.valueOf(height));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Node parse() {
        return Parser.builder().extensions(TABLES).build().parse(markdown);
    }

    private static String words(Node node) {
        return TextContentRenderer.builder()
                .extensions(TABLES)
                .build()
                .render(node)
                .replace("\"", "")
                .strip();
    }

    private static String anchor(String heading) {
        return heading.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N} _-]", "")
                .replace(' ', '-');
    }
}
