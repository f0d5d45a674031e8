package liege.seat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import liege.model.Accents;
import liege.model.Module;
import liege.rulebook.Rulebook;
import liege.table.Translation;
import liege.text.Words;
import liege.yaml.ModuleFiles;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/**
 * A rulebook's Markdown as HTML in which nothing is the author's own markup, and every link leads to the same page.
 *
 * @param html each rule's paragraph has its number for an id
 */
public record RulebookHtml(String html, List<Section> sections) {
    public static final Pattern CITATION = Pattern.compile("§[ \u00a0]?(\\d{1,4}(?:\\.\\d{1,4}){0,4})");

    private static final Pattern NUMBER = Pattern.compile("(\\d{1,4}(?:\\.\\d{1,4}){0,4})\\b.*", Pattern.DOTALL);
    private static final int DEEPEST = 16;
    private static final int MOST_PARTS = 50_000;
    private static final Words WORDS = Words.of(RulebookHtml.class);

    /** A heading, and the id that it has in the page. */
    public record Section(String id, String title, int level) {
        @Override
        public String toString() {
            return "    ".repeat(Math.max(0, level - 2)) + title;
        }
    }

    /** The numbers of the rules that a text cites. */
    public static List<String> cited(String text) {
        return CITATION.matcher(text)
                .results()
                .map(found -> found.group(1))
                .distinct()
                .toList();
    }

    /** The book that a module's players read. */
    public static RulebookHtml read(Module module, ModuleFiles files, Translation words) throws IOException {
        return of(Rulebook.forPlayers(module, files, words));
    }

    /** Refuses a book that would hold the window up. */
    public static RulebookHtml of(String markdown) throws IOException {
        List<Extension> tables = List.of(TablesExtension.create());
        Node page = Parser.builder()
                .extensions(tables)
                .maxOpenBlockParsers(DEEPEST)
                .maxInlineNesting(DEEPEST)
                .build()
                .parse(Accents.composed(markdown));
        if (weight(page) > MOST_PARTS) {
            throw new IOException(
                    WORDS.say("It has more than {0} paragraphs, cells, links and other parts.", MOST_PARTS));
        }
        Marking marking = new Marking();
        page.accept(marking);
        String html = HtmlRenderer.builder()
                .extensions(tables)
                .escapeHtml(true)
                .attributeProviderFactory(context -> (node, tag, attributes) -> {
                    if (marking.ids.containsKey(node)) {
                        attributes.put("id", marking.ids.get(node));
                    }
                })
                .build()
                .render(page);
        return new RulebookHtml(html, List.copyOf(marking.sections));
    }

    /** The parts that Swing makes a view of. A long address counts as many, since references repeat it. */
    private static long weight(Node node) {
        long weight = node instanceof Text text
                ? text.getLiteral().chars().filter(letter -> letter == '§').count()
                : node instanceof Link link
                        ? 1 + (link.getDestination() + link.getTitle()).length() / 100
                        : node instanceof Image image
                                ? 10 + (image.getDestination() + image.getTitle()).length() / 100
                                : 1;
        for (Node child = node.getFirstChild(); child != null && weight <= MOST_PARTS; child = child.getNext()) {
            weight += weight(child);
        }
        return weight;
    }

    private static final class Marking extends AbstractVisitor {
        final IdentityHashMap<Node, String> ids = new IdentityHashMap<>();
        final List<Section> sections = new ArrayList<>();

        @Override
        public void visit(Heading heading) {
            String title = words(heading);
            Matcher number = NUMBER.matcher(title);
            String id = number.matches()
                    ? number.group(1)
                    : title.toLowerCase(Locale.ROOT)
                            .replaceAll("[^\\p{L}\\p{N} -]", "")
                            .replace(' ', '-');
            ids.put(heading, id);
            sections.add(new Section(id, title, heading.getLevel()));
            visitChildren(heading);
        }

        @Override
        public void visit(Paragraph paragraph) {
            if (paragraph.getFirstChild() instanceof StrongEmphasis bold) {
                Matcher number = NUMBER.matcher(words(bold));
                if (number.matches()) {
                    // An item of a tight list has no paragraph of its own in the page.
                    ids.put(
                            paragraph.getParent() instanceof org.commonmark.node.ListItem item ? item : paragraph,
                            number.group(1));
                }
            }
            visitChildren(paragraph);
        }

        /** A link to anywhere else keeps only its words. */
        @Override
        public void visit(Link link) {
            if (!link.getDestination().startsWith("#")) {
                link.insertBefore(new Text(words(link)));
                link.unlink();
            }
        }

        @Override
        public void visit(Text text) {
            String all = text.getLiteral();
            int from = 0;
            for (MatchResult found : CITATION.matcher(all).results().toList()) {
                text.insertBefore(new Text(all.substring(from, found.start())));
                Link link = new Link("#" + found.group(1), null);
                link.appendChild(new Text(found.group()));
                text.insertBefore(link);
                from = found.end();
            }
            text.setLiteral(all.substring(from));
        }

        private static String words(Node parent) {
            StringBuilder words = new StringBuilder();
            for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
                words.append(
                        node instanceof Text text
                                ? text.getLiteral()
                                : node instanceof Code code ? code.getLiteral() : words(node));
            }
            return words.toString();
        }
    }
}
